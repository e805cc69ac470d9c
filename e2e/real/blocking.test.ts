import { expect, onTestFinished, test } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import type { Argv } from '../../packages/sim-core/src/resp/reply.ts';
import type { Family } from './commands/family.ts';
import { RealSide, SimulatedSide } from './commands/sides.ts';
import { familySteps } from './commands/steps.ts';
import { useModelledRedis } from './support/modelled-redis.ts';

const WAITER_COUNT = 6;
const ROUNDS = Number(process.env.ROUNDS ?? 60);
const words = { key: ['a', 'b', 'c'], end: ['LEFT', 'right'], extreme: ['MIN', 'MAX'], count: ['1', '2', '9'] };

const WAITS: Family = {
  words,
  shapes: `
    BLPOP key*2 0 | BRPOP key*2 0 | BLMOVE key key end end 0 | BLMOVE key key end end 0 | BRPOPLPUSH key key 0
    BLMPOP 0 2 key key end COUNT count | BZPOPMIN key*2 0 | BZPOPMAX key 0 | BZMPOP 0 2 key key extreme COUNT count`,
};
const WRITES: Family = {
  words,
  shapes: `
    RPUSH key value*4 | LPUSH key value | ZADD key 1 x 2.5 y 3 z | SET key value | DEL key
    MULTI ; RPUSH key value*2 ; RPUSH key value ; EXEC | MULTI ; RPUSH key value ; DEL key ; ZADD key 1 x ; EXEC
    RPUSH t value*3 ; RENAME t key | ZADD u 1 x ; COPY u key | RPUSH t value*3 ; DEL a ; SORT t ALPHA STORE a
    SELECT 1 ; RPUSH key value*2 ; MOVE key 0 ; SELECT 0 | SELECT 1 ; RPUSH key value ; SELECT 0`,
};

const redis = useModelledRedis({
  'enable-debug-command': 'local',
  'repl-diskless-sync': 'no',
  'repl-ping-replica-period': '3600',
});

test('random waiters are served as Redis serves them, with its effects and notifications', async () => {
  const [real, simulated] = [new RealSide(redis.connect), new SimulatedSide()];
  await real.open();
  onTestFinished(() => real.close());
  const random = new Random(1, 'blocking');
  const [nextWait, nextWrite] = [familySteps(WAITS, random), familySteps(WRITES, random)];
  const waiters = [];
  for (let i = 0; i < WAITER_COUNT; i++) {
    const [there, here] = [redis.connect(), simulated.world.connect('M')];
    const select = ['SELECT', i === 0 ? '1' : '0'];
    expect(here.send(select)).toEqual(await there.call(select));
    waiters.push({ there, here, ids: [await there.call(['CLIENT', 'ID']), here.send('CLIENT ID')] });
  }

  for (let round = 0; round < ROUNDS; round++) {
    const history: Argv[] = [];
    const sendToBoth = async (commands: Argv[]) => {
      history.push(...commands);
      expect(await simulated.send(commands), history.join('\n')).toEqual(await real.send(commands));
    };
    await sendToBoth([['CONFIG', 'SET', 'notify-keyspace-events', 'EAn'], ['FLUSHALL']]);
    for (const { there, here } of waiters) {
      const wait = nextWait().commands.map(({ argv }) => argv);
      history.push(...wait);
      // Redis has run both by the time that it sends the PONG.
      for (const connection of [there, here]) connection.write(['PING'], ...wait);
      expect(here.read()).toEqual(await there.read());
    }
    for (let i = 0; i < 4; i++) await sendToBoth(nextWrite().commands.map(({ argv }) => argv));
    for (const { there, here, ids } of waiters) {
      const [realUnblock = [], unblock = []] = ids.map((id) => ['CLIENT', 'UNBLOCK', `${id}`]);
      expect((await simulated.send([unblock])).replies).toEqual((await real.send([realUnblock])).replies);
      expect(here.read(), history.join('\n')).toEqual(await there.read());
    }
  }
});
