import { expect } from 'vitest';
import { type Contract, contract } from './support/backend.ts';
import { until } from './support/helpers.ts';
import { lockClients } from './support/lock-helpers.ts';

async function fairClients(on: Contract, count: number) {
  const clients = await lockClients(on, count);
  const [queue, deadlines] = ['queue', 'timeout'].map((part) => `redisson_lock_${part}:{${on.name()}}`);
  const [{ command }] = clients;
  const serverMs = async () => {
    const script = "local time = redis.call('time') return time[1] * 1000 + math.floor(time[2] / 1000)";
    return Number(await command('EVAL', script, 1, queue));
  };
  return {
    clients: clients.map((client) => ({ ...client, lock: client.redisson.getFairLock(on.name()) })),
    waiting: () => command('LRANGE', queue, 0, -1),
    keysLeft: () => command('EXISTS', queue, deadlines),
    placeLeftMs: async (owner: string) => Number(await command('ZSCORE', deadlines, owner)) - (await serverMs()),
    /** Queues an owner as a Java client would. */
    async enqueue(owner: string, lastsMs: number) {
      await command('ZADD', deadlines, (await serverMs()) + lastsMs, owner);
      await command('RPUSH', queue, owner);
    },
  };
}

contract('fair waiters enter in order of arrival, each woken by a message of its own', async (on) => {
  const { clients, waiting, keysLeft } = await fairClients(on, 2);
  const hold = await clients[0].lock.lock();
  const [owners, entered, tasks] = [['w1', 'w2', 'w3', 'w4'], [], []];
  for (const [index, owner] of owners.entries()) {
    const { lock, sees } = clients[index % 2];
    tasks.push(lock.withLock(() => entered.push(owner), { owner }));
    await sees('lock.waiting', 2, { owner });
  }
  expect(await clients[1].lock.tryLock()).toBeNull();
  expect(await waiting()).toEqual(owners);
  await hold.unlock();
  await Promise.all(tasks);
  expect([entered, await keysLeft()]).toEqual([owners, 0]);
  expect(clients.flatMap(({ seen }) => seen('lock.woken', { reason: 'message' })).length).toBeGreaterThanOrEqual(3);
});

contract('a fair waiter that gives up leaves the queue, by its waitTime or its signal', async (on) => {
  const { clients, waiting, keysLeft } = await fairClients(on, 1);
  const [{ lock, sees }] = clients;
  await lock.lock();
  expect([await lock.tryLock({ waitTime: 30 }), await keysLeft()]).toEqual([null, 0]);

  const stop = new AbortController();
  const stopped = lock.lock({ owner: 'leaver', signal: stop.signal }).catch(() => {});
  await sees('lock.waiting', 1, { owner: 'leaver' });
  expect(await waiting()).toEqual(['leaver']);
  stop.abort();
  await stopped;
  await until(on, async () => (await keysLeft()) === 0);
});

contract('a free fair lock waits for the head of the queue until its place lapses, without spinning', async (on) => {
  const { clients, enqueue, keysLeft } = await fairClients(on, 1);
  const [{ lock, seen }] = clients;
  const startMs = on.now();
  await enqueue('java:1', 1500);
  expect(await lock.tryLock()).toBeNull();
  await lock.lock();
  expect(on.now() - startMs).toBeGreaterThan(1450);
  expect(seen('lock.waiting').length).toBeLessThan(5);
  expect(await keysLeft()).toBe(0);
});

contract('a place behind a Java waiter outlasts the five minutes that Java takes off it', async (on) => {
  const { clients, enqueue, placeLeftMs } = await fairClients(on, 1);
  const [{ lock, sees }] = clients;
  await lock.lock();
  for (const owner of ['ahead', 'java:1', 'behind', 'last']) {
    if (owner === 'java:1') await enqueue(owner, 305_000);
    else {
      lock.lock({ owner }).catch(() => {});
      await sees('lock.waiting', 1, { owner });
    }
  }
  expect(await placeLeftMs('ahead')).toBeLessThanOrEqual(5000);
  for (const owner of ['behind', 'last']) expect(await placeLeftMs(owner)).toBeCloseTo(303_000, -4);
});
