import { expect, test } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import { NO_STREAM_PINGS } from '../../packages/sim-core/test/node/masks.ts';
import { MASTER_AND_REPLICAS, World } from '../../packages/sim-core/test/support/world.ts';
import { skipWithoutJemalloc, useModelledRedis } from './support/modelled-redis.ts';

const redis = useModelledRedis({ ...NO_STREAM_PINGS, 'repl-diskless-sync': 'no' });

const extentIn = (info: unknown) => String(info).match(/^repl_backlog_\w+:\d+/gm);

test('the backlog is trimmed to the same byte as a real one, whatever the sizes of it and of the writes', async ({
  skip,
}) => {
  const real = redis.connect();
  await skipWithoutJemalloc(real, skip);
  await redis.connect().followStream();
  const world = new World(MASTER_AND_REPLICAS, { config: NO_STREAM_PINGS });
  for (const replica of ['R1', 'R2']) world.crash(replica);
  const expectSameAfter = async (argv: string[]) => {
    await real.call(argv);
    world.send('M', argv);
    expect(extentIn(world.send('M', 'INFO replication'))).toEqual(extentIn(await real.call(['INFO', 'replication'])));
  };

  await expectSameAfter(['CLIENT', 'KILL', 'TYPE', 'replica']);
  const random = new Random(1, 'sizes');
  for (const size of ['16kb', '1mb', '100', '500k']) {
    await expectSameAfter(['CONFIG', 'SET', 'repl-backlog-size', size]);
    for (let count = 0; count < 80; count++) {
      const value = () => 'x'.repeat(Math.floor(2 ** (8 + 9 * random.fraction())));
      await expectSameAfter(['MSET', 'a', value(), 'b', value()]);
    }
  }
  expect(world.eventsOf('backlog.changed').length).toBeGreaterThan(100);
});
