// docs/performance.md says what each measure means.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { startServer, startSlotscope } from './servers.mjs';

const MAIN = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const PIPELINED = ['-P', '16'];
const [FEW_KEYS, MANY_KEYS] = [10_000, 100_000];
const ROUNDS = 3;
const ANY = '__rand_int__';
/** Each type has a fifth of the keys. The first command of each makes its keys, and none adds or removes one later. */
const COMMANDS_BY_TYPE = [
  [`SET s:${ANY} 1`, `GET s:${ANY}`, `INCR s:${ANY}`, `EXPIRE s:${ANY} 9999`],
  [`HSET h:${ANY} field 1`, `HGET h:${ANY} field`, `HINCRBY h:${ANY} field 1`],
  [`RPUSH l:${ANY} item`, `LINDEX l:${ANY} 0`, `LSET l:${ANY} 0 item`],
  [`SADD t:${ANY} member`, `SISMEMBER t:${ANY} member`, `SRANDMEMBER t:${ANY}`],
  [`ZADD z:${ANY} 1 member`, `ZINCRBY z:${ANY} 1 member`, `ZRANK z:${ANY} member`],
];
const KEYSPACE_COMMANDS = ['RANDOMKEY', 'DBSIZE', 'SCAN 0'];

export async function measureServer({ REDIS_SERVER, REDIS_BENCHMARK }) {
  /** Requests a second, by the name of each test. */
  const rates = async ({ port }, args) => {
    const { stdout } = await promisify(execFile)(REDIS_BENCHMARK, ['-h', '127.0.0.1', '-p', port, '--csv', ...args]);
    const rows = [...stdout.matchAll(/^"(.+?)","([\d.]+)"/gm)];
    return new Map(rows.map(([, test, rate]) => [test.replace(/ \(.*/, ''), Number(rate)]));
  };
  const folder = await mkdtemp(join(tmpdir(), 'slotscope-bench-'));
  try {
    const cluster = join(folder, 'cluster.yaml');
    await writeFile(cluster, 'topology: { kind: cluster, masters: 1, replicas: 1 }');
    return [
      ...(await besideRedis(rates, REDIS_SERVER, folder)),
      ...(await growth(rates, 'one node', ['--topology', 'standalone'])),
      ...(await growth(rates, 'cluster', [cluster])),
    ];
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function besideRedis(rates, redisServer, folder) {
  const argsFor = (port) => ['--bind', '127.0.0.1', '--port', port, '--dir', folder];
  const real = await startServer(redisServer, argsFor, /Ready to accept/);
  const served = await startSlotscope(MAIN, ['--topology', 'standalone']);
  const compare = async (suffix, args, target) => {
    const [ours, theirs] = [await rates(served, args), await rates(real, args)];
    return [...ours].map(([test, rate]) => ({
      name: `${test}${suffix}, share of Redis's rate`,
      figure: (100 * rate) / theirs.get(test),
      unit: '%',
      target,
      baseline: `${Math.round(rate)} against ${Math.round(theirs.get(test))} a second`,
    }));
  };
  try {
    return [
      ...(await compare('', [], { atLeast: 50 })),
      ...(await compare(' pipelined', [...PIPELINED, '-n', '500000', '-t', 'set,get,incr,lpush,lpop,sadd,hset,zadd'])),
    ];
  } finally {
    await Promise.all([real.stop(), served.stop()]);
  }
}

/** Two servers take turns, so that a slow spell of the machine falls on both. */
async function growth(rates, label, args) {
  const sizes = [];
  try {
    for (const keys of [FEW_KEYS, MANY_KEYS]) {
      const size = { server: await startSlotscope(MAIN, args), keysPerType: keys / COMMANDS_BY_TYPE.length };
      sizes.push(size);
      await fill(size);
    }
    const measures = [];
    for (const command of [...COMMANDS_BY_TYPE.flat(), ...KEYSPACE_COMMANDS]) {
      const bestUs = [Infinity, Infinity];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, { server, keysPerType }] of sizes.entries()) {
          const [rate] = (await rates(server, [...PIPELINED, '-r', keysPerType, ...command.split(' ')])).values();
          bestUs[index] = Math.min(bestUs[index], 1e6 / rate);
        }
      }
      measures.push({
        name: `${command.split(' ')[0]} on ${label}, time at 100,000 keys over 10,000`,
        figure: bestUs[1] / bestUs[0],
        unit: '×',
        target: { atMost: 2 },
        baseline: `${bestUs[0].toFixed(1)} µs, then ${bestUs[1].toFixed(1)} µs`,
      });
    }
    return measures;
  } finally {
    await Promise.all(sizes.map(({ server }) => server.stop()));
  }
}

async function fill({ server, keysPerType }) {
  const redis = new Redis({ host: '127.0.0.1', port: server.port });
  for (const [command] of COMMANDS_BY_TYPE) {
    const numbers = Array.from({ length: keysPerType }, (_, number) => `${number}`.padStart(ANY.length, '0'));
    await Promise.all(numbers.map((number) => redis.call(...command.replace(ANY, number).split(' '))));
  }
  redis.disconnect();
}
