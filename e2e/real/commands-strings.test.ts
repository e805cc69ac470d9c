import { expect, test } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import { TestStore } from '../../packages/sim-core/test/store/test-store.ts';
import { skipWithoutJemalloc, useModelledRedis } from './support/modelled-redis.ts';

const redis = useModelledRedis();

function bothSides() {
  const [connection, store] = [redis.connect(), new TestStore()];
  const expectSameReply = async (...argv: string[]) =>
    expect(store.call(argv), argv.join(' ').slice(0, 80)).toEqual(await connection.call(argv));
  return { connection, store, expectSameReply };
}

test('a HyperLogLog has the bytes and the count of Redis all the way to 200,000 elements', async () => {
  const { expectSameReply } = bothSides();
  for (let added = 0; added < 200_000; ) {
    const elements = Array.from({ length: 1 + (added >> 2) }, () => `visitor:${added++}`);
    await expectSameReply('PFADD', 'visitors', ...elements);
    await expectSameReply('PFCOUNT', 'visitors');
    await expectSameReply('GET', 'visitors');
  }
});

test('forged HyperLogLog registers give the count that they give in Redis', async () => {
  const { expectSameReply } = bothSides();
  const random = new Random(1, 'registers');
  const header = `HYLL${'\0'.repeat(11)}\x80`;
  const noise = Array.from({ length: 12_288 }, () => String.fromCharCode(random.below(256))).join('');
  // All at 63, at 51 (the highest that a hash gives), half at 51, and any.
  for (const registers of ['\xff', '\xf3\x3c\xcf', '\xf3\x3c\xcf\0\0\0', noise]) {
    await expectSameReply('SET', 'forged', header.padEnd(12_304, registers));
    await expectSameReply('PFCOUNT', 'forged');
    await expectSameReply('GET', 'forged');
  }
});

test('a string takes the memory that it takes in Redis as it grows', async ({ skip }) => {
  const { connection, store, expectSameReply } = bothSides();
  await skipWithoutJemalloc(connection, skip);
  await connection.call(['SET', 'k', '1']);
  // An integer takes its 16-byte object and no more.
  const keyBytes = Number(await connection.call(['MEMORY', 'USAGE', 'k'])) - 16;
  // Up to 64 bytes, a system's jemalloc has other sizes than the one that comes with Redis.
  for (const startLength of [44, 60, 250, 300]) {
    await expectSameReply('SET', 'k', 'x'.repeat(startLength));
    for (let length = 1; length < 2_000_000; length = Math.ceil(length * 1.7)) {
      const usedBytes = Number(await connection.call(['MEMORY', 'USAGE', 'k'])) - keyBytes;
      expect(store.keyspace.get('k')?.memoryBytes, `from ${startLength}, before ${length} more`).toBe(usedBytes);
      await expectSameReply('APPEND', 'k', 'x'.repeat(length));
    }
  }
});
