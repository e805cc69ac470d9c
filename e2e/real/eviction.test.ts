import { expect, test } from 'vitest';
import type { Argv, Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { EVICTION_POLICIES } from '../../packages/sim-core/src/store/settings.ts';
import { STANDALONE, splitLine, World } from '../../packages/sim-core/test/support/world.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

/** Sends commands together, and gives the reply to the last. */
type Call = (...commands: Argv[]) => Promise<Reply>;

const redis = useModelledRedis();
const GROUP_SIZE = 400;
const VALUE = 'v'.repeat(2000);
/** No two policies of one kind would choose the same group. */
const GROUPS = {
  idle: { ttlSeconds: 9000, idleSeconds: 5000, frequency: 100 },
  rare: { ttlSeconds: 8000, idleSeconds: 100, frequency: 10 },
  soon: { ttlSeconds: 1000, idleSeconds: 200, frequency: 90 },
  lasting: { ttlSeconds: 0, idleSeconds: 9000, frequency: 2 },
};

/** Runs the same conversation on an empty real server and on a simulated one. */
async function onBoth<Result>(converse: (call: Call) => Promise<Result>): Promise<[real: Result, simulated: Result]> {
  const [connection, world] = [redis.connect(), new World(STANDALONE)];
  await connection.call(
    splitLine('CONFIG SET maxmemory 0 maxmemory-policy noeviction maxmemory-eviction-tenacity 100'),
  );
  await connection.call(['FLUSHALL']);
  return [
    await converse(async (...commands) => (await connection.callAll(commands)).at(-1)),
    await converse(async (...commands) => commands.map((argv) => world.send('M', argv)).at(-1)),
  ];
}

test.each(EVICTION_POLICIES)('%s spares the keys that it spares in Redis', async (policy) => {
  const [real, simulated] = await onBoth(async (call) => {
    await call(['CONFIG', 'SET', 'maxmemory-policy', policy]);
    await call(['SET', 'model', VALUE]);
    const payload = String(await call(['DUMP', 'model']));
    const keyBytes = Number(await call(['MEMORY', 'USAGE', 'model']));
    for (const [group, { ttlSeconds, idleSeconds, frequency }] of Object.entries(GROUPS)) {
      const past = policy.endsWith('lfu') ? ['FREQ', `${frequency}`] : ['IDLETIME', `${idleSeconds}`];
      const restore = (i: number) => ['RESTORE', `${group}:${i}`, `${ttlSeconds * 1000}`, payload, ...past];
      await call(...Array.from({ length: GROUP_SIZE }, (_, i) => restore(i)));
    }
    const usedBytes = Number(/used_memory:(\d+)/.exec(String(await call(['INFO', 'memory'])))?.[1]);
    await call(['CONFIG', 'SET', 'maxmemory', `${usedBytes - GROUP_SIZE * keyBytes}`]);
    const shares: number[] = [];
    for (const group of Object.keys(GROUPS))
      shares.push(((await call(['KEYS', `${group}:*`])) as Argv).length / GROUP_SIZE);
    return shares;
  });
  const gaps = real.map((share, i) => Math.abs(share - (simulated[i] ?? 0)));
  expect(Math.max(...gaps), `real ${real}, simulated ${simulated}`).toBeLessThan(0.2);
});

test.each([
  String.raw`SET k v; CONFIG SET maxmemory 1; SET k w; GET k; EXPIRE k 99; COPY k c; RENAME k j; DEL j
    MULTI; GET k; EXEC; MULTI; SET k v; DISCARD; EVAL "return redis.call('set','k','v')" 0
    EVAL "return redis.pcall('set','k','v')" 0; EVAL "redis.call('del','k') return redis.call('set','k','v')" 0
    EVAL "#!lua\nreturn 1" 0; EVAL "#!lua flags=no-writes\nreturn 1" 0; EVAL_RO "#!lua\nreturn 1" 0
    EVAL "#!lua flags=allow-oom\nreturn redis.call('set','k','w')" 0
    CONFIG SET maxmemory-policy volatile-lru; SET k v; DBSIZE; CONFIG SET maxmemory-policy allkeys-random; SET k v; DBSIZE`,
  `SET n 9999; SET m 10000; OBJECT REFCOUNT n; OBJECT REFCOUNT m; OBJECT REFCOUNT absent; OBJECT FREQ m
    CONFIG SET maxmemory 1gb maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 0; SET k 1; OBJECT REFCOUNT k
    OBJECT IDLETIME k; OBJECT FREQ k; GET k; SET k 2; INCR k; EXISTS k; OBJECT FREQ k; RENAME k j; MOVE j 1; SELECT 1
    OBJECT FREQ j; MEMORY USAGE j; CONFIG SET maxmemory-policy junk; CONFIG SET maxmemory-samples 0`,
  ['KEA', 'AKEmn', 'nmEKxg$', 'g$lshzxetd', 'Q', '""']
    .map((letters) => `CONFIG SET notify-keyspace-events ${letters}; CONFIG GET notify-keyspace-events`)
    .join('\n'),
])('memory limits, OBJECT and their settings are answered as in Redis, %#', async (lines) => {
  const [real, simulated] = await onBoth(async (call) => {
    const answers: [string, Reply][] = [];
    for (const line of lines.split(/\s*[;\n]\s*/)) answers.push([line, await call(splitLine(line))]);
    return answers;
  });
  expect(simulated).toEqual(real);
});
