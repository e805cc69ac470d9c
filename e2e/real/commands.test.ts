import { expect, test } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import type { Argv, Reply } from '../../packages/sim-core/src/resp/reply.ts';
import { TestStore } from '../../packages/sim-core/test/store/test-store.ts';
import { useModelledRedis } from './support/modelled-redis.ts';
import { randomCommands } from './support/random-commands.ts';
import type { RespConnection } from './support/resp-connection.ts';

const COMMANDS_PER_SEED = 4000;
const CLOCK_TOLERANCE_MS = 60_000;
/** Where a command of the stream has its absolute time. */
const TIME_POSITIONS: Record<string, number> = { SET: 4, PEXPIREAT: 2, RESTORE: 2 };

const redis = useModelledRedis({
  'enable-debug-command': 'local',
  'repl-diskless-sync': 'no',
  'repl-ping-replica-period': '3600',
});

/** What the stream has carried since the last call, up to a marker that this sends. */
async function takeEffects(master: RespConnection, replica: RespConnection) {
  await master.call(['PUBLISH', 'marker', '']);
  const effects: Argv[] = [];
  for (;;) {
    const effect = (await replica.read()) as Argv;
    if (effect[0] === 'PUBLISH') return effects;
    if (!['SELECT', 'MULTI', 'EXEC'].includes(effect[0] ?? '')) effects.push(effect);
  }
}

/** The real clock runs while the simulated one stands still, so a time counts as the simulator's if it is near. */
function alignTime<Time>(real: Time, simulated: unknown, toleranceMs = CLOCK_TOLERANCE_MS) {
  const isNear = Number(real) > 0 && Math.abs(Number(real) - Number(simulated)) < toleranceMs;
  return isNear ? (simulated as Time) : real;
}

function alignReply(name: string, real: Reply, simulated: Reply) {
  if (name === 'KEYS') return (real as string[]).toSorted();
  if (name === 'PTTL' || name === 'PEXPIRETIME') return alignTime(real, simulated);
  return name === 'TTL' || name === 'EXPIRETIME' ? alignTime(real, simulated, CLOCK_TOLERANCE_MS / 1000) : real;
}

function alignEffect(real: Argv, simulated: Argv = []) {
  return real.map((word, index) =>
    index === TIME_POSITIONS[real[0] ?? ''] ? alignTime(word, simulated[index]) : word,
  );
}

test.each([1, 2, 3])('random commands get the replies and replication effects of Redis (seed %i)', async (seed) => {
  const [master, replica] = [redis.connect(), redis.connect()];
  // Expired keys then wait for a command to find them, on both sides.
  await master.call(['DEBUG', 'SET-ACTIVE-EXPIRE', '0']);
  await master.call(['FLUSHALL']);
  await replica.followStream();
  const store = new TestStore();
  store.nowMs = Date.now();
  const commands = randomCommands(new Random(seed, 'commands'));

  for (let step = 0; step < COMMANDS_PER_SEED; step++) {
    const argv = commands.next().value;
    const [name = ''] = argv;
    const simulated = store.call(argv);
    const effects = store.effects.splice(0);
    const reply = alignReply(name, await master.call(argv), simulated);
    const realEffects = await takeEffects(master, replica);
    expect({ reply: alignReply(name, simulated, simulated), effects }, `step ${step}: ${JSON.stringify(argv)}`).toEqual(
      {
        reply,
        effects: realEffects.map((effect, index) => alignEffect(effect, effects[index])),
      },
    );
  }
  replica.close();
});

test('Redis restores what the simulator dumps, at every size of length prefix', async () => {
  const connection = redis.connect();
  const store = new TestStore();
  for (const length of [0, 63, 64, 16_383, 16_384, 100_000]) {
    const bytes = '\xff\0ab'.repeat(length).slice(0, length);
    store.call(['SET', 'string', bytes]);
    store.call(['HSET', 'hash', `field ${length}`, bytes]);
    for (const key of ['string', 'hash']) {
      await connection.call(['RESTORE', key, '0', store.call(['DUMP', key]) as string, 'REPLACE']);
    }
    expect(await connection.call(['GET', 'string'])).toBe(bytes);
    expect(await connection.call(['HGET', 'hash', `field ${length}`])).toBe(bytes);
  }
});

test('random patterns match the keys that they match in Redis', async () => {
  const connection = redis.connect();
  const store = new TestStore();
  const random = new Random(1, 'patterns');
  const word = (alphabet: string, maxLength: number) =>
    Array.from({ length: random.below(maxLength + 1) }, () => alphabet[random.below(alphabet.length)]).join('');
  const fill = ['MSET', ...Array.from({ length: 300 }, () => [word('aabc-]^\\*', 4), 'v']).flat()];
  await connection.call(['FLUSHALL']);
  expect(store.call(fill)).toEqual(await connection.call(fill));
  for (let i = 0; i < 3000; i++) {
    const argv = ['KEYS', word('abc**?[[]]^-\\', 7)];
    const sorted = (keys: Reply) => (keys as string[]).toSorted();
    expect(sorted(store.call(argv)), argv[1]).toEqual(sorted(await connection.call(argv)));
  }
});
