import { expect, type TestContext, test } from 'vitest';
import { SdsLab } from '../../packages/sim-core/src/internals/sds/lab.ts';
import { Workbench } from '../../packages/sim-core/src/internals/workbench.ts';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import type { Argv } from '../../packages/sim-core/src/resp/reply.ts';
import { pick } from './commands/pools.ts';
import { skipWithoutJemalloc, useModelledRedis } from './support/modelled-redis.ts';

const OBJECT_BYTES = 16;
/** Redis's own jemalloc has these sizes, as the simulator does. A system's, such as Debian's, takes the next. */
const FINE_SIZES = [24, 40, 56];

const redis = useModelledRedis({ 'enable-debug-command': 'local' });
const text = (length: number) => 'x'.repeat(length);

async function bothSides(skip: TestContext['skip']) {
  const connection = redis.connect();
  await skipWithoutJemalloc(connection, skip);
  const lab = new SdsLab({ workbench: new Workbench() });
  const usage = async () => Number(await connection.call(['MEMORY', 'USAGE', 'k']));
  await connection.call(['SET', 'k', '10000']);
  const keyBytes = (await usage()) - OBJECT_BYTES;
  await connection.call(['SET', 'k', 'x']);
  const hasFineSizes = (await usage()) - keyBytes === 24;

  async function send(command: Argv) {
    lab.act({ command });
    await connection.call(command);
  }

  /** Says whether the two can still be compared. */
  async function expectSameAfter(command: Argv): Promise<boolean> {
    await send(command);
    const { string } = lab.picture(undefined);
    if (!string) return true;
    const { encoding, sds, memoryBytes } = string;
    const where = command.map((word) => (word.length > 20 ? `<${word.length} bytes>` : word)).join(' ');
    expect(encoding, where).toBe(await connection.call(['OBJECT', 'ENCODING', 'k']));
    const isRoundedUp = !hasFineSizes && FINE_SIZES.includes(sds?.allocatedBytes ?? 0);
    expect(memoryBytes + (isRoundedUp ? 8 : 0), where).toBe((await usage()) - keyBytes);
    if (!sds) return true;
    const report = JSON.stringify(await connection.call(['DEBUG', 'SDSLEN', 'k']));
    const [, length, free] = /val_sds_len:(\d+), val_sds_avail:(\d+)/.exec(report)?.map(Number) ?? [];
    expect(sds.length, where).toBe(length);
    if (isRoundedUp && encoding === 'raw' && sds.headerBits !== 5) return false;
    expect(sds.alloc - sds.length, where).toBe(free);
    // The raw copy that the next write makes of this one would be rounded up too.
    return !(isRoundedUp && sds.length >= 32);
  }
  return { lab, send, expectSameAfter };
}

test('a string of any length starts with the free space that Redis gives it, and outgrows it alike', async ({
  skip,
}) => {
  const { expectSameAfter } = await bothSides(skip);
  for (const length of [...Array(330).keys(), 1000, 5000, 20_000]) {
    if (await expectSameAfter(['SET', 'k', text(length)])) await expectSameAfter(['APPEND', 'k', 'y']);
  }
});

test('a string that keeps outgrowing its room grows as in Redis, to 8 MB', async ({ skip }) => {
  const { lab, expectSameAfter } = await bothSides(skip);
  await expectSameAfter(['SET', 'k', text(60)]);
  for (let alloc = 60; alloc < 2 ** 23; alloc = lab.picture(undefined).string?.sds?.alloc ?? Infinity) {
    expect(await expectSameAfter(['SETRANGE', 'k', `${alloc - 1}`, 'y'])).toBe(true);
    expect(await expectSameAfter(['APPEND', 'k', 'z'])).toBe(true);
  }
  expect(lab.picture(undefined).string?.history.reallocations).toBeGreaterThan(12);
});

test('after random writes, encoding, length, free space and memory are those of Redis', async ({ skip }) => {
  const { send, expectSameAfter } = await bothSides(skip);
  const random = new Random(1, 'sds');
  const size = () => random.below(pick(random, [4, 50, 300, 3000]));
  const writes: (() => Argv)[] = [
    () => ['APPEND', 'k', text(size())],
    () => ['APPEND', 'k', `${size()}`],
    () => ['SETRANGE', 'k', `${size() * pick(random, [1, 40])}`, text(size())],
    () => ['SETBIT', 'k', `${size() * 8}`, '1'],
    () => ['SET', 'k', pick(random, [text(size()), `${size()}`])],
    () =>
      pick(random, [
        ['INCR', 'k'],
        ['INCRBYFLOAT', 'k', '0.5'],
        ['BITOP', 'NOT', 'k', 'k'],
        ['DEL', 'k'],
      ]),
  ];
  await send(['DEL', 'k']);
  for (let step = 0; step < 1000; step++) {
    if (!(await expectSameAfter(pick(random, writes)()))) await send(['DEL', 'k']);
  }
});
