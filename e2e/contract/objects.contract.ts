import { bytesCodec, CodecError, InvalidArgumentError, jsonCodec, numberCodec } from 'redisson-ts';
import { describe, expect } from 'vitest';
import { contract } from './support/backend.ts';
import { observed, range, until } from './support/helpers.ts';

describe('a bucket', () => {
  contract('is one string, which null deletes', async ({ connect, name }) => {
    const redisson = await connect();
    const bucket = redisson.getBucket(name());
    expect([await bucket.get(), await bucket.isExists()]).toEqual([null, false]);
    await bucket.set('锁 🔒');
    expect(await redisson.command(['GET', name()])).toBe('锁 🔒');
    expect(await bucket.setIfAbsent('other')).toBe(false);
    expect(await bucket.getAndSet('')).toBe('锁 🔒');
    expect([await bucket.getAndDelete(), await bucket.getAndDelete()]).toEqual(['', null]);
    expect(await bucket.setIfAbsent('first')).toBe(true);
    await bucket.set(null);
    expect(await bucket.isExists()).toBe(false);
  });

  contract('compares and sets, and tells an empty value from none', async ({ connect, name }) => {
    const bucket = (await connect()).getBucket(name());
    const swaps = [
      ['', 'x'],
      [null, null],
      [null, ''],
      [null, 'x'],
      ['', 'a'],
      ['b', 'x'],
      ['a', null],
    ];
    const results = [];
    for (const [expected, update] of swaps)
      results.push([await bucket.compareAndSet(expected, update), await bucket.get()]);
    expect(results).toEqual([
      [false, null],
      [true, null],
      [true, ''],
      [false, ''],
      [true, 'a'],
      [false, 'a'],
      [true, null],
    ]);
  });

  contract('has a time to live that can be set, read and cleared', async (world) => {
    const bucket = (await world.connect()).getBucket(world.name());
    expect([await bucket.remainTimeToLive(), await bucket.expire(1000), await bucket.delete()]).toEqual([
      -2,
      false,
      false,
    ]);
    await bucket.setIfAbsent('a', { timeToLive: 60_000 });
    expect(await bucket.remainTimeToLive()).toBeGreaterThan(30_000);
    expect([await bucket.clearExpire(), await bucket.remainTimeToLive()]).toEqual([true, -1]);
    expect([await bucket.expire(60_000), await bucket.delete()]).toEqual([true, true]);
    await bucket.set('b', { timeToLive: 50 });
    await until(world, async () => (await bucket.get()) === null);
  });

  contract('round-trips under each codec, in the form that Java reads', async ({ connect, name }) => {
    const redisson = await connect();
    for (const [codec, value, stored] of [
      [jsonCodec(), { id: 1, tags: ['a'] }, Buffer.from('{"id":1,"tags":["a"]}')],
      [numberCodec, -1.5, Buffer.from('-1.5')],
      [bytesCodec, Uint8Array.of(0, 255, 128), [0, 255, 128]],
    ]) {
      await redisson.getBucket(name(), codec).set(value);
      expect([...(await redisson.rawCommand(['GET', name()]))]).toEqual([...stored]);
      expect(await redisson.getBucket(name(), codec).get()).toStrictEqual(value);
    }
  });
});

contract('buckets are split by slot and merged in the order asked for', async (world) => {
  const { redisson, seen } = await observed(world);
  const names = [...range(30).map((index) => world.name(`${index}`)), `{${world.name()}}a`, `{${world.name()}}b`];
  const entries = names.map((name, index) => [name, index]);
  const buckets = redisson.getBuckets(numberCodec);
  const before = seen('request.routed').length;
  await buckets.set(entries);
  expect(seen('request.routed').length - before).toBeLessThanOrEqual(3);
  expect([...(await buckets.get(world.name('absent'), names.toReversed()))]).toEqual(entries.toReversed());
  await buckets.set({ [names[0]]: 7 });
  expect(await redisson.getBucket(names[0]).get()).toBe('7');
  expect((await buckets.get()).size).toBe(0);
});

contract('an atomic long is exact in all 64 bits, and 0 when absent', async ({ connect, name }) => {
  const counter = (await connect()).getAtomicLong(name());
  const most = 2n ** 63n - 1n;
  expect([await counter.get(), await counter.compareAndSet(0, most - 2n)]).toEqual([0n, true]);
  expect(await counter.compareAndSet(most - 1n, 0)).toBe(false);
  expect([await counter.getAndIncrement(), await counter.incrementAndGet()]).toEqual([most - 2n, most]);
  await expect(counter.incrementAndGet()).rejects.toThrow('overflow');
  expect([await counter.getAndSet(-5), await counter.getAndAdd(7n)]).toEqual([most, -5n]);
  expect([await counter.getAndDecrement(), await counter.decrementAndGet()]).toEqual([2n, 0n]);
  await counter.set(10);
  await Promise.all(range(20).map(() => counter.addAndGet(2)));
  expect([await counter.getAndDelete(), await counter.isExists()]).toEqual([50n, false]);
});

describe('a map', () => {
  contract('returns the old value from each change', async ({ connect, name }) => {
    const redisson = await connect();
    const map = redisson.getMap(name(), numberCodec);
    expect([await map.put('a', 1), await map.put('a', 2)]).toEqual([null, 1]);
    expect([await map.putIfAbsent('a', 3), await map.putIfAbsent('b', 4)]).toEqual([2, null]);
    expect([await map.fastPut('b', 5), await map.fastPut('c', 6)]).toEqual([false, true]);
    expect([await map.addAndGet('a', 0.5), await map.addAndGet('d', -1)]).toEqual([2.5, -1]);
    expect([await map.remove('c'), await map.remove('c'), await map.containsKey('c')]).toEqual([6, null, false]);
    expect([await map.get('b'), await map.get('c'), await map.size()]).toEqual([5, null, 3]);
    expect(await redisson.command(['HGET', name(), 'a'])).toBe('2.5');
  });

  contract('is written, read and iterated in bulk, with keys of its own codec', async ({ connect, name }) => {
    const map = (await connect()).getMap(name(), jsonCodec(), numberCodec);
    await map.putAll([]);
    expect([(await map.getAll([])).size, await map.isExists()]).toEqual([0, false]);
    const entries = new Map(range(600).map((key) => [key, { key }]));
    await map.putAll(entries);
    expect([...(await map.getAll([9, -1, 0]))]).toEqual([
      [9, { key: 9 }],
      [0, { key: 0 }],
    ]);
    const iterated = new Map();
    for await (const [key, value] of map) iterated.set(key, value);
    for (const copy of [iterated, await map.readAllMap()]) {
      expect([...copy].sort(([one], [other]) => one - other)).toEqual([...entries]);
    }
  });
});

describe('a topic', () => {
  contract('reaches each listener in order until it is removed', async (world) => {
    const [topic, publisher] = [await world.connect(), await world.connect()].map((each) =>
      each.getTopic(world.name(), numberCodec),
    );
    const [first, second] = [[], []];
    const removeFirst = await topic.addListener((message) => first.push(message));
    const removeSecond = await topic.addListener((message) => second.push(message));
    expect([await publisher.publish(1), await publisher.publish(2)]).toEqual([1, 1]);
    await until(world, () => first.length === 2);
    removeFirst();
    removeFirst();
    await publisher.publish(3);
    await until(world, () => second.length === 3);
    expect([first, second]).toEqual([
      [1, 2],
      [1, 2, 3],
    ]);
    removeSecond();
    await until(world, async () => (await publisher.publish(4)) === 0);
  });

  contract('reports a listener that throws or rejects, and a message that it cannot decode', async (world) => {
    const { redisson, seen } = await observed(world);
    const topic = redisson.getTopic(world.name(), numberCodec);
    const heard = [];
    await topic.addListener(() => {
      throw Object.create(null);
    });
    await topic.addListener(() => Promise.reject(new Error('rejected')));
    await topic.addListener((message) => heard.push(message));
    await redisson.getTopic(world.name()).publish('one');
    await topic.publish(2);
    await until(world, () => seen('listener.failed').length === 5);
    expect(heard).toEqual([2]);
    expect(seen('listener.failed').map(({ error }) => error)).toEqual([
      ...Array(3).fill(expect.stringContaining('could not decode')),
      'a thrown object',
      'rejected',
    ]);
  });
});

contract('listeners hear that their own key expired or was deleted, on any master', async (world) => {
  const redisson = await world.connect();
  const heard = [];
  // These tags fall on three different masters.
  const buckets = ['{a}', '{b}', '{c}'].map((tag) => redisson.getBucket(world.name(tag)));
  const removers = [];
  for (const bucket of buckets) {
    for (const event of ['expired', 'deleted'])
      removers.push(await bucket.addListener(event, (name) => heard.push(`${event} ${name}`)));
    await bucket.set('a');
    await bucket.delete();
    await bucket.set('b', { timeToLive: 20 });
  }
  await until(
    world,
    async () => (await redisson.getBuckets().get(buckets.map(({ name }) => name))) && heard.length >= 6,
  );
  for (const remove of removers) remove();
  await buckets[0].set('c');
  await buckets[0].delete();
  await world.sleep(50);
  expect(heard.sort()).toEqual(
    ['deleted', 'expired'].flatMap((event) => buckets.map(({ name }) => `${event} ${name}`)),
  );
});

describe('a batch', () => {
  contract('gives its results in order, and each call its own', async ({ connect, name }) => {
    const batch = (await connect()).createBatch();
    const map = batch.getMap(name('{a}'), jsonCodec());
    map.put('k', [1]);
    batch.getBucket(name('{b}')).set('text');
    const count = batch.getAtomicLong(name('{c}')).addAndGet(5);
    map.put('k', [2]);
    map.getAll([]);
    batch.getQueue(name('queue')).add('x');
    batch.getTopic(name()).publish('x');
    batch.getBucket(name('{b}')).get();
    expect(await batch.execute()).toEqual([null, undefined, 5n, [1], new Map(), true, 0, 'text']);
    expect(await count).toBe(5n);
    await expect(batch.execute()).rejects.toThrow('already executed');
    expect(() => map.size()).toThrow('already executed');
  });

  contract('rejects with the error of a call that failed, while the others run', async ({ connect, name }) => {
    const batch = (await connect()).createBatch();
    batch.getBucket(name()).set('text');
    batch.getQueue(name()).add('x');
    const read = batch.getBucket(name()).get();
    await expect(batch.execute([read])).rejects.toThrow('WRONGTYPE');
    expect(await read).toBe('text');
  });

  contract('keeps the order of a key even with no slot cache', async ({ connect, name }) => {
    const batch = (await connect({ slotCache: false })).createBatch();
    const counts = range(30).map((index) => batch.getAtomicLong(name(`${index % 6}`)).getAndIncrement());
    expect(await batch.execute(counts)).toEqual(range(30).map((index) => BigInt(Math.floor(index / 6))));
  });
});

contract('bad input to an object is refused before any request', async (world) => {
  const { redisson, seen } = await observed(world);
  const name = world.name();
  const [bucket, map, queue] = [redisson.getBucket(name), redisson.getMap(name), redisson.getBlockingQueue(name)];
  const delayed = redisson.getDelayedQueue(queue);
  delayed.destroy();
  const batch = redisson.createBatch();
  batch.getBucket(name).set('fine');
  batch.getBucket(name).set(1);
  const invalid = [
    () => redisson.getBucket(''),
    () => redisson.getBucket(name, jsonCodec),
    () => redisson.getDelayedQueue(name),
    () => bucket.set('a', { ttl: 1 }),
    () => bucket.set('a', 1000),
    () => bucket.set('a', { timeToLive: 0 }),
    () => bucket.expire(-1),
    () => bucket.addListener('changed', () => {}),
    () => redisson.getTopic(name).addListener(),
    () => redisson.getAtomicLong(name).set(2n ** 63n),
    () => redisson.getAtomicLong(name).addAndGet(0.5),
    () => redisson.getBuckets().get(name, ''),
    () => map.getAll('key'),
    () => map.putAll(['ab']),
    () => queue.poll({ waitTime: -1 }),
    () => queue.take({ signal: {} }),
    () => delayed.offer('a', -1),
  ];
  if (['sim', 'cluster'].includes(world.backend))
    invalid.push(() => redisson.getDelayedQueue(redisson.getQueue('a{b')));
  const unencodable = [
    () => bucket.set(undefined),
    () => bucket.set({}),
    () => queue.add(null),
    () => map.putAll({ a: 'fine', b: 1 }),
    () => map.addAndGet('a', Number.NaN),
    () => redisson.getBuckets().set({ [name]: 'fine', other: 1 }),
    () => batch.execute(),
  ];
  for (const call of invalid) await expect(async () => call(), `${call}`).rejects.toThrow(InvalidArgumentError);
  for (const call of unencodable) await expect(call(), `${call}`).rejects.toThrow(CodecError);
  expect(seen('request.started').filter(({ operation }) => operation === 'command')).toEqual([]);
});
