// docs/performance.md says what each measure means.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { Redisson } from 'redisson-ts';
import { HOST, openBare, openOurs, PEERS } from './client-contenders.mjs';
import { startServer } from './servers.mjs';

const OURS = 'redisson-ts';
const KEY_COUNTS = [1, 64];
const WARM_UP_MS = 700;
const ROUNDS = 15;
const ROUND_MS = 200;
const HANDOFFS = 41;
const HELD_COUNT = 10_000;
const TAKEN_AT_ONCE = 100;
const HELD_TTL_MS = 3000;
const HELD_FOR_MS = 10_000;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const keysOf = (name, count) => Array.from({ length: count }, (_, index) => `${name}:${index}`);
const labelOf = (keyCount) => (keyCount === 1 ? '1 key' : `${keyCount} keys`);

export async function measureClient(redisServer) {
  const folder = await mkdtemp(join(tmpdir(), 'slotscope-bench-'));
  const servers = [];
  const start = async (...args) => {
    const settings = ['--bind', HOST, '--dir', folder, '--save', '', '--repl-diskless-sync', 'no', ...args];
    servers.push(await startServer(redisServer, (port) => ['--port', port, ...settings], /Ready to accept/));
    return servers.at(-1).port;
  };
  try {
    const port = await start();
    const alone = [...(await throughput(port)), ...(await handoff(port)), await renewal(port)];
    await start('--replicaof', HOST, `${port}`, '--dbfilename', 'replica.rdb');
    return [...alone, ...(await costOfWait(port))];
  } finally {
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await rm(folder, { recursive: true });
  }
}

/** One task for each key locks and unlocks it as fast as it can. */
async function runPairs({ acquire }, keys, durationMs) {
  const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
  let pairs = 0;
  await Promise.all(
    keys.map(async (key) => {
      for (; performance.now() - startMs < durationMs; pairs++) await (await acquire(key))();
    }),
  );
  const { user, system } = process.cpuUsage(startCpu);
  return { rate: (1000 * pairs) / (performance.now() - startMs), cpuUs: (user + system) / pairs };
}

/** By name, the result of each round. Every round has a turn for each client, and another of them goes first. */
async function race(openers, port, keyCount, roundCount) {
  const entries = [];
  for (const [name, open] of Object.entries(openers)) {
    const entry = { name, client: await open(port), keys: keysOf(name, keyCount), rounds: [] };
    await runPairs(entry.client, entry.keys, WARM_UP_MS);
    entries.push(entry);
  }
  for (let round = 0; round < roundCount; round++) {
    for (const { client, keys, rounds } of entries) rounds.push(await runPairs(client, keys, ROUND_MS));
    entries.push(entries.shift());
  }
  await Promise.all(entries.map(({ client }) => client.close()));
  return Object.fromEntries(entries.map(({ name, rounds }) => [name, rounds]));
}

/** Compares within a round, so that a slow spell of the machine falls on both sides. */
const percentOf = (rounds, others) => 100 * median(rounds.map(({ rate }, index) => rate / others[index].rate));

function summaryOf(rounds) {
  const [rate, cpuUs] = ['rate', 'cpuUs'].map((field) => Math.round(median(rounds.map((round) => round[field]))));
  return `${rate} pairs/s, ${cpuUs} µs of CPU each`;
}

async function throughput(port) {
  const measures = [];
  for (const keyCount of KEY_COUNTS) {
    const openers = { [OURS]: openOurs, bare: openBare, ...PEERS };
    const results = await race(openers, port, keyCount, ROUNDS);
    const ours = results[OURS];
    measures.push({
      name: `${labelOf(keyCount)}: ${OURS}`,
      figure: median(ours.map(({ rate }) => rate)),
      unit: 'pairs/s',
      baseline: summaryOf(ours),
    });
    for (const name of ['bare', ...Object.keys(PEERS)]) {
      measures.push({
        name: `${labelOf(keyCount)}: share of ${name}`,
        figure: percentOf(ours, results[name]),
        unit: '%',
        target: { atLeast: name === 'bare' ? 90 : 100 },
        baseline: summaryOf(results[name]),
      });
    }
  }
  return measures;
}

/** From one client's call to release until another's waiting acquire resolves. */
async function handOver(holder, waiter, key, holdMs) {
  const release = await holder.acquire(key);
  const waiting = waiter.acquire(key);
  await sleep(holdMs);
  const startMs = performance.now();
  const [, elapsedMs] = await Promise.all([release(), waiting.then(() => performance.now() - startMs)]);
  await (await waiting)();
  return elapsedMs;
}

async function handoff(port) {
  const entries = [];
  for (const [name, open] of Object.entries({ [OURS]: openOurs, ...PEERS })) {
    entries.push({ name, clients: [await open(port), await open(port)], timesMs: [] });
  }
  for (let sample = 0; sample < HANDOFFS; sample++) {
    // The holds differ in length, so that none is in step with a client that polls.
    for (const { name, clients, timesMs } of entries) timesMs.push(await handOver(...clients, name, 10 + sample));
  }
  await Promise.all(entries.flatMap(({ clients }) => clients.map((client) => client.close())));
  const measures = entries.map(({ name, timesMs }) => ({
    name: `handoff: ${name}`,
    figure: Math.round(1000 * median(timesMs)),
    unit: 'µs',
    baseline: `the worst is ${Math.round(1000 * Math.max(...timesMs))} µs`,
  }));
  const [ours, ...peers] = measures;
  return [{ ...ours, target: { atMost: Math.min(...peers.map(({ figure }) => figure)) } }, ...peers];
}

async function renewal(port) {
  let renewalCount = 0;
  const onEvent = ({ type }) => type === 'lock.renewed' && renewalCount++;
  const redisson = await Redisson.connect({
    url: `redis://${HOST}:${port}`,
    lockWatchdogTimeout: HELD_TTL_MS,
    onEvent,
  });
  const holds = [];
  for (const keys = keysOf('held', HELD_COUNT); keys.length > 0; ) {
    holds.push(...(await Promise.all(keys.splice(0, TAKEN_AT_ONCE).map((key) => redisson.getLock(key).lock()))));
  }
  const startCpu = process.cpuUsage();
  await sleep(HELD_FOR_MS);
  const { user, system } = process.cpuUsage(startCpu);
  // An unlock fails if the client gave the lock up, or the server no longer has it.
  const unlocks = await Promise.allSettled(holds.map((hold) => hold.unlock()));
  await redisson.shutdown();
  return {
    name: `lost of ${HELD_COUNT} held`,
    figure: unlocks.filter(({ status }) => status === 'rejected').length,
    unit: 'locks',
    target: { atMost: 0 },
    baseline: `${renewalCount} renewals in ${HELD_FOR_MS / 1000} s, on ${Math.round((user + system) / HELD_FOR_MS / 10)}% of a core`,
  };
}

async function costOfWait(port) {
  const admin = new Redis(port, HOST);
  while (!(await admin.info('replication')).includes('state=online')) await sleep(50);
  await admin.quit();
  const openers = { checked: openOurs, unchecked: () => openOurs(port, { checkLockSyncedSlaves: false }) };
  const measures = [];
  for (const keyCount of KEY_COUNTS) {
    const { checked, unchecked } = await race(openers, port, keyCount, 5);
    measures.push({
      name: `${labelOf(keyCount)}, a replica: with WAIT, share of without`,
      figure: percentOf(checked, unchecked),
      unit: '%',
      baseline: summaryOf(checked),
    });
  }
  return measures;
}
