import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Workbench } from '../../packages/sim-core/src/internals/workbench.ts';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import type { Argv, Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { toResp2 } from '../../packages/sim-core/src/resp/typed-reply.ts';
import type { Family } from './commands/family.ts';
import { pick } from './commands/pools.ts';
import { familySteps } from './commands/steps.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

const STEPS = Number(process.env.STEPS ?? 600);
const SWAP_EVERY = 7;
/** Either side of each width that an intset, a listpack or an RDB string has for integers. */
const INTEGERS = [0n, 7n, 12n, 15n, 23n, 31n, 63n].flatMap((bits) =>
  [(1n << bits) - 1n, 1n << bits, -(1n << bits), -(1n << bits) - 1n].map(String),
);
const text = (length: number) => 'x'.repeat(length);

const WORDS: Family['words'] = {
  key: ['a', 'b'],
  int64: INTEGERS.filter((integer) => BigInt.asIntN(64, BigInt(integer)) === BigInt(integer)),
  item: [...INTEGERS, '', 'a', 'b', '-0', '01', '1.5', '\0\xff', text(63), text(64)],
  name: ['', 'f', 'g', '7', '-4097', '\0', text(64)],
  long: (random) => text(pick(random, [125, 126, 4095, 4096]) + random.below(2)),
  small: (random) => String(random.below(12) - 4),
  score: [...INTEGERS, '-0', '0.1', '2.5', '1e17', '1e-7', '4503599627370497', 'inf', '-inf'],
  side: ['BEFORE', 'AFTER'],
};

/** Writes that keep each value in an encoding whose bytes do not depend on a random seed. */
const WRITES = {
  strings: `SET key item | SET key long | APPEND key item | SETRANGE key small item | SETBIT key small 1
    INCRBY key int64 | INCRBYFLOAT key score | BITFIELD key SET i16 small small | DEL key`,
  hashes: `HSET key name item | HSET key item item name item | HSETNX key name item | HDEL key item*6 | HDEL key name
    HINCRBY key name int64 | HINCRBYFLOAT key name 0.25 | COPY key key REPLACE`,
  lists: `RPUSH key item*5 | LPUSH key item*5 | RPUSH key long | LPOP key | RPOP key 2 | LSET key small item
    LINSERT key side item item | LREM key small item | LTRIM key 1 -2 | LMOVE key key LEFT RIGHT | COPY key key REPLACE`,
  'sorted sets': `ZADD key score item | ZADD key small item score name | ZADD key GT score name | ZINCRBY key score name
    ZREM key item*3 | ZPOPMIN key | ZREMRANGEBYRANK key 2 3 | ZUNIONSTORE key 2 key key | ZRANGESTORE key key 1 -1`,
  intsets: `SADD key small*4 | SADD key int64 | SREM key int64*9 | SREM key small*3 | SMOVE key key small | DEL key
    SUNIONSTORE key key key | SINTERSTORE key key key | SDIFFSTORE key key key | COPY key key REPLACE`,
};

const redis = useModelledRedis({ rdbcompression: 'no', 'sanitize-dump-payload': 'yes' });

/** Has a simulated node answer all that `converse` sends, and then holds a real one to the same replies. */
async function expectSameReplies(converse: (send: (argv: Argv, where?: string) => Reply) => void) {
  const [connection, node] = [redis.connect(), new Workbench()];
  const sent: { argv: Argv; where: string; reply: Reply }[] = [];
  converse((argv, where = '') => {
    const reply = toResp2(node.run(argv));
    sent.push({ argv, where, reply });
    return reply;
  });
  await connection.call(['FLUSHALL']);
  const real = await connection.callAll(sent.map(({ argv }) => argv));
  for (const [index, { argv, where, reply }] of sent.entries()) {
    if (!isDeepStrictEqual(reply, real[index]))
      expect(reply, `${argv.join(' ').slice(0, 80)} ${where}`).toEqual(real[index]);
  }
}

test.each(Object.entries(WRITES))(
  "after random writes to %s, each dump is Redis's and restores on both",
  (name, shapes) =>
    expectSameReplies((send) => {
      const nextStep = familySteps({ shapes, words: WORDS }, new Random(1, name));
      const payloads = new Set();
      for (let step = 0; step < STEPS; step++) {
        const { commands, keys } = nextStep();
        for (const { argv } of commands) send(argv);
        const where = `after step ${step}, ${JSON.stringify(commands[0]?.argv).slice(0, 200)}`;
        for (const key of keys) {
          send(['OBJECT', 'ENCODING', key], where);
          const payload = send(['DUMP', key], where);
          payloads.add(payload);
          if (typeof payload !== 'string' || step % SWAP_EVERY > 0) continue;
          // The two dumps are equal, so each side restores the other's, and later writes go to what it restored.
          expect(send(['RESTORE', key, '0', payload, 'REPLACE'], where)).toEqual({ status: 'OK' });
        }
      }
      expect(payloads.size, 'different values met').toBeGreaterThan(100);
    }),
);

const EDGES: [what: string, write: (n: number) => Argv, lastSmall: number, encodings: string[]][] = [
  ["a string's bytes", (n) => ['SET', 'k', text(n)], 44, ['embstr', 'raw']],
  ["an integer's bits", (n) => ['SET', 'k', `${2n ** BigInt(n) - 1n}`], 63, ['int', 'embstr']],
  ["a hash's fields", (n) => ['HSET', 'k', `f${n}`, 'v'], 512, ['listpack', 'hashtable']],
  ["a hash's counters", (n) => ['HINCRBY', 'k', `f${n}`, '1'], 512, ['listpack', 'hashtable']],
  ["a field's bytes", (n) => ['HSETNX', 'k', text(n), 'v'], 64, ['listpack', 'hashtable']],
  ["a hash value's bytes", (n) => ['HSET', 'k', 'f', text(n)], 64, ['listpack', 'hashtable']],
  ["a set's members", (n) => ['SADD', 'k', `${n}`], 512, ['intset', 'hashtable']],
  ["a set member's bits", (n) => ['SADD', 'k', `${-(2n ** BigInt(n))}`], 63, ['intset', 'hashtable']],
  ["a sorted set's members", (n) => ['ZADD', 'k', `${n}`, `m${n}`], 128, ['listpack', 'skiplist']],
  ["a sorted set member's bytes", (n) => ['ZINCRBY', 'k', '1', text(n)], 64, ['listpack', 'skiplist']],
  ["a list's items", (n) => ['RPUSH', 'k', text(n)], 128, ['quicklist', 'quicklist']],
];

test.each(EDGES)('as %s grow, the encoding changes where it does in Redis', (_, write, lastSmall, [small, large]) =>
  expectSameReplies((send) => {
    for (let n = 1; n <= lastSmall + 1; n++) {
      send(write(n));
      expect(send(['OBJECT', 'ENCODING', 'k']), `at ${n}`).toBe(n <= lastSmall ? small : large);
    }
  }),
);
