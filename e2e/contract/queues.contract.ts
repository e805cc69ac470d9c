import { CodecError, jsonCodec, numberCodec, ShutdownError } from 'redisson-ts';
import { describe, expect } from 'vitest';
import { contract } from './support/backend.ts';
import { observed, range } from './support/helpers.ts';

describe('a queue', () => {
  contract('is a list, first in and first out', async ({ connect, name }) => {
    const redisson = await connect();
    const queue = redisson.getQueue(name());
    expect([await queue.add('a'), await queue.offer('b')]).toEqual([true, true]);
    expect(await redisson.command(['LRANGE', name(), 0, -1])).toEqual(['a', 'b']);
    expect([await queue.peek(), await queue.size(), await queue.readAll()]).toEqual(['a', 2, ['a', 'b']]);
    expect([await queue.poll(), await queue.poll(), await queue.poll()]).toEqual(['a', 'b', null]);
  });

  contract('hands over in its error an element that it cannot decode', async ({ connect, name }) => {
    const redisson = await connect();
    await redisson.getQueue(name()).add('hunter2');
    const error = await redisson
      .getBlockingQueue(name(), jsonCodec())
      .take()
      .catch((cause) => cause);
    expect(error).toBeInstanceOf(CodecError);
    expect(error.message).not.toContain('hunter2');
    expect(Buffer.from(error.bytes).toString()).toBe('hunter2');
  });
});

describe('a blocking queue', () => {
  contract('serves more takers than the pool has connections, in order', async (world) => {
    const { redisson, sees } = await observed(world, { connectionPoolSize: 1 });
    const queue = redisson.getBlockingQueue(world.name(), numberCodec);
    const takes = Promise.all(range(10).map(() => queue.take()));
    await sees('request.routed', 1, { use: 'leased' });
    await (await world.connect()).command(['RPUSH', world.name(), ...range(12)]);
    expect([await takes, await queue.readAll()]).toEqual([range(10), [10, 11]]);
  });

  contract('gives each element to one of several clients', async ({ connect, name }) => {
    const queues = (await Promise.all(range(3).map(() => connect()))).map((each) =>
      each.getBlockingQueue(name(), numberCodec),
    );
    const takes = Promise.all(range(15).map((index) => queues[index % 3].take()));
    for (const element of range(15)) await queues[0].put(element);
    expect((await takes).sort((one, other) => one - other)).toEqual(range(15));
  });

  contract('polls for as long as it is told, to the millisecond', async ({ connect, name, now }) => {
    const queue = (await connect()).getBlockingQueue(name());
    const startMs = now();
    expect(await queue.poll({ waitTime: 150 })).toBeNull();
    expect(now() - startMs).toBeGreaterThanOrEqual(148);
    await queue.put('a');
    expect([await queue.poll({ waitTime: 0.01 }), await queue.poll()]).toEqual(['a', null]);
  });

  contract('loses and reorders nothing, whenever a take is aborted', async ({ connect, name, sleep }) => {
    const producer = (await connect()).getBlockingQueue(name(), numberCodec);
    const consumer = (await connect()).getBlockingQueue(name(), numberCodec);
    const taken = [];
    for (const element of range(16)) {
      const controller = new AbortController();
      const take = consumer.take({ signal: controller.signal }).then(
        (value) => taken.push(value),
        (reason) => expect(reason).toBe('enough'),
      );
      const put = producer.put(element);
      if (element > 0) await sleep(element % 8);
      controller.abort('enough');
      await Promise.all([take, put]);
    }
    expect(taken.length).toBeLessThan(16);
    expect([...taken, ...(await producer.readAll())]).toEqual(range(16));
  });

  contract('ends a take at shutdown, or on a key of another type', async ({ connect, name }) => {
    const redisson = await connect();
    await redisson.getBucket(name('text')).set('a');
    await expect(redisson.getBlockingQueue(name('text')).take()).rejects.toThrow('WRONGTYPE');
    const take = redisson
      .getBlockingQueue(name())
      .take()
      .catch((error) => error);
    await redisson.shutdown();
    expect(await take).toBeInstanceOf(ShutdownError);
  });
});

describe('a delayed queue', () => {
  contract('delivers by due time, and not before', async ({ connect, name, now }) => {
    const redisson = await connect();
    const queue = redisson.getBlockingQueue(name());
    const delayed = redisson.getDelayedQueue(queue);
    const startMs = now();
    await Promise.all([delayed.offer('never', 2 ** 40), delayed.offer('late', 600), delayed.offer('soon', 100)]);
    expect([await queue.take(), await queue.take()]).toEqual(['soon', 'late']);
    expect(now() - startMs).toBeGreaterThanOrEqual(595);
    expect(await delayed.readAll()).toEqual(['never']);
  });

  contract("keeps Java's list and sorted set, and withdraws from both", async ({ connect, name }) => {
    const redisson = await connect();
    const delayed = redisson.getDelayedQueue(redisson.getQueue(name()));
    const members = async () => [
      await redisson.rawCommand(['LRANGE', `redisson_delay_queue:{${name()}}`, 0, -1]),
      await redisson.rawCommand(['ZRANGE', `redisson_delay_queue_timeout:{${name()}}`, 0, -1]),
    ];
    await delayed.offer('ab', 60_000);
    await delayed.offer('ab', 60_000);
    expect([await delayed.size(), await delayed.remove('ab'), await delayed.remove('b')]).toEqual([2, true, false]);
    const [list, set] = await members();
    expect(set).toEqual(list);
    expect([list[0][0], ...list[0].slice(9)]).toEqual([8, 2, 0, 0, 0, 0, 0, 0, 0, 97, 98]);
    expect([await delayed.delete(), await members()]).toEqual([true, [[], []]]);
  });

  contract('leaves its elements after destroy, for another client to move', async ({ connect, name, sleep }) => {
    const [one, other] = [await connect(), await connect()];
    const destroyed = one.getDelayedQueue(one.getQueue(name(), numberCodec));
    destroyed.destroy();
    await Promise.all(range(120).map((element) => destroyed.offer(element, 0)));
    await sleep(100);
    expect(await destroyed.size()).toBe(120);

    const queue = other.getBlockingQueue(name(), numberCodec);
    const [twin] = [other.getDelayedQueue(queue), other.getDelayedQueue(queue)];
    twin.destroy();
    twin.destroy();
    expect(new Set(await Promise.all(range(120).map(() => queue.take()))).size).toBe(120);
    await destroyed.offer(-1, 50);
    expect(await queue.poll({ waitTime: 20_000 })).toBe(-1);
  });

  contract('reports a destination of another type, and loses nothing to it', async (world) => {
    const { redisson, seen, sees } = await observed(world);
    const queue = redisson.getBlockingQueue(world.name());
    await redisson.getBucket(world.name()).set('in the way');
    await redisson.getDelayedQueue(queue).offer('a', 0);
    await sees('transfer.failed');
    expect(seen('transfer.failed')[0].error).toContain('WRONGTYPE');
    await queue.delete();
    expect(await queue.take()).toBe('a');
  });
});
