// Never run: the compiler checks it along with the source.
import { expectTypeOf } from 'vitest';
import { bytesCodec, jsonCodec, numberCodec, type Redisson } from '../../src/core.ts';

interface Order {
  id: number;
}

declare const redisson: Redisson;
const orders = jsonCodec<Order>();

expectTypeOf(await redisson.getBucket('a').get()).toEqualTypeOf<string | null>();
expectTypeOf(await redisson.getBucket('a', bytesCodec).get()).toEqualTypeOf<Uint8Array | null>();
expectTypeOf(await redisson.getBucket('a', jsonCodec()).get()).toBeUnknown();
expectTypeOf(await redisson.getBuckets(orders).get('a')).toEqualTypeOf<Map<string, Order>>();
expectTypeOf(await redisson.getBlockingQueue('a', orders).take()).toEqualTypeOf<Order>();
expectTypeOf(await redisson.getDelayedQueue(redisson.getBlockingQueue('a', orders)).readAll()).toEqualTypeOf<Order[]>();
await redisson.getTopic('a', orders).addListener((order) => expectTypeOf(order).toEqualTypeOf<Order>());
for await (const entry of redisson.getMap('a', orders, numberCodec)) {
  expectTypeOf(entry).toEqualTypeOf<[number, Order]>();
}
await redisson.getMap('a', orders).putAll({ first: { id: 1 } });

const batch = redisson.createBatch();
const results = await batch.execute([batch.getAtomicLong('a').get(), batch.getQueue('b', orders).poll()]);
expectTypeOf(results).toEqualTypeOf<[bigint, Order | null]>();

// @ts-expect-error The default codec takes strings.
await redisson.getBucket('a').set(1);
// @ts-expect-error An order has an id.
await redisson.getQueue('a', orders).add({});
// @ts-expect-error A plain object's keys are not numbers.
await redisson.getMap('a', orders, numberCodec).putAll({ 1: { id: 1 } });
