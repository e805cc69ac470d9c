import { expect } from 'vitest';
import { contract } from './support/backend.ts';
import { until } from './support/helpers.ts';

/** Less than a waiter's poll, so a wait that ends within it was woken by a message or a deadline. */
const WOKEN = { waitTime: 4000 };
const LONG_MS = 60_000;
/** Too soon for anything to have expired by itself. */
const SOON_MS = 4000;

const failure = (name: string) => ({ name });

/** A promise's state, to read later. */
function track<Value>(promise: Promise<Value>) {
  const state = { isDone: false, promise };
  const end = () => Object.assign(state, { isDone: true });
  promise.then(end, end);
  return state;
}

/** Options for a client that aborts `signal` as soon as the reply to `operation` is on its way to the caller. */
function abortingAt(operation: string) {
  const controller = new AbortController();
  let request: number;
  const onEvent = (event) => {
    if (event.type === 'request.started' && event.operation === operation) request = event.request;
    if (event.type === 'request.finished' && event.request === request) controller.abort(new Error('changed my mind'));
  };
  return { onEvent, signal: controller.signal };
}

contract("a semaphore is Java's decimal count, set once and taken all or none", async ({ connect, name }) => {
  const redisson = await connect();
  const semaphore = redisson.getSemaphore(name());
  expect([await semaphore.tryAcquire(), await semaphore.drainPermits()]).toEqual([false, 0]);
  expect([await semaphore.trySetPermits(3), await semaphore.trySetPermits(9)]).toEqual([true, false]);
  expect([await semaphore.tryAcquire(2), await semaphore.tryAcquire(2)]).toEqual([true, false]);
  expect(await redisson.command(['GET', name()])).toBe('1');
  await semaphore.release(4);
  await semaphore.addPermits(-7);
  expect([await semaphore.availablePermits(), await semaphore.tryAcquire()]).toEqual([-2, false]);
  await semaphore.addPermits(6);
  expect([await semaphore.drainPermits(), await semaphore.availablePermits()]).toEqual([4, 0]);
  await expect(semaphore.acquire(1, { waitTime: 50 })).rejects.toMatchObject(failure('WaitTimeoutError'));
});

contract('a release lets in the waiters that it satisfies, past one that wants more', async (c) => {
  const [mine, theirs] = [await c.connect(), await c.connect()].map((client) => client.getSemaphore(c.name()));
  const greedy = track(mine.acquire(5));
  await c.sleep(50);
  const modest = [mine.acquire(1, WOKEN), mine.acquire(2, WOKEN)];
  await c.sleep(100);
  await theirs.release(3);
  await Promise.all(modest);
  expect([greedy.isDone, await theirs.availablePermits()]).toEqual([false, 0]);
  await theirs.release(5);
  await greedy.promise;
  expect(await theirs.availablePermits()).toBe(0);
});

contract('eighteen tasks in three clients never outnumber the permits of either semaphore', async (c) => {
  const clients = [await c.connect(), await c.connect(), await c.connect()];
  const kinds = {
    getSemaphore: (semaphore) => semaphore.acquire().then(() => () => semaphore.release()),
    getPermitExpirableSemaphore: (semaphore) => semaphore.acquire().then((id) => () => semaphore.release(id)),
  };
  for (const [get, enter] of Object.entries(kinds)) {
    const semaphores = clients.map((client) => client[get](c.name(get)));
    await semaphores[0].trySetPermits(3);
    let [inside, most] = [0, 0];
    const task = async (_, index) => {
      const leave = await enter(semaphores[index % 3]);
      most = Math.max(most, ++inside);
      await c.sleep(20);
      inside--;
      await leave();
    };
    await Promise.all(Array.from({ length: 18 }, task));
    expect(most).toBeLessThanOrEqual(3);
    expect(await semaphores[0].availablePermits()).toBe(3);
  }
});

contract("an expirable permit is its id's 16 bytes, scored with its expiry or Java's never", async (c) => {
  const redisson = await c.connect();
  const semaphore = redisson.getPermitExpirableSemaphore(c.name());
  const leases = `{${c.name()}}:timeout`;
  await semaphore.trySetPermits(2);
  await redisson.command(['PEXPIRE', c.name(), LONG_MS]);
  const [leased, lasting] = [await semaphore.acquire({ leaseTime: LONG_MS }), await semaphore.acquire()];
  const [first, expiry, second, never] = await redisson.rawCommand(['ZRANGE', leases, 0, -1, 'WITHSCORES']);
  expect([first, second].map((member) => Buffer.from(member).toString('hex'))).toEqual([leased, lasting]);
  expect(Buffer.from(never).toString()).toBe('922337203685477');
  const [nowSeconds] = await redisson.command(['TIME']);
  expect(Math.abs(Number(Buffer.from(expiry).toString()) - nowSeconds * 1000 - LONG_MS)).toBeLessThan(10_000);
  expect(await redisson.command(['PTTL', leases])).toBeGreaterThan(0);

  expect(await semaphore.tryAcquire()).toBeNull();
  await semaphore.release(leased.toUpperCase());
  expect([await semaphore.tryRelease(leased), await semaphore.availablePermits()]).toEqual([false, 1]);
  await expect(semaphore.release(leased)).rejects.toMatchObject(failure('PermitLostError'));
});

contract('a waiter enters when a lease ends, and the late holder frees nothing', async ({ connect, name, now }) => {
  const [mine, theirs] = [await connect(), await connect()].map((c) => c.getPermitExpirableSemaphore(name()));
  await mine.trySetPermits(1);
  const startMs = now();
  const expired = await mine.acquire({ leaseTime: 300 });
  await theirs.acquire(WOKEN);
  expect(now() - startMs).toBeGreaterThan(295);
  expect([await mine.tryRelease(expired), await mine.updateLeaseTime(expired, 100)]).toEqual([false, false]);
  expect(await mine.availablePermits()).toBe(0);
});

contract('setPermits counts held permits, and updateLeaseTime moves an expiry', async ({ connect, name, sleep }) => {
  const semaphore = (await connect()).getPermitExpirableSemaphore(name());
  await semaphore.setPermits(2);
  const [first] = [await semaphore.acquire(), await semaphore.acquire()];
  await semaphore.setPermits(1);
  expect(await semaphore.availablePermits()).toBe(-1);
  expect(await semaphore.updateLeaseTime(first, 20)).toBe(true);
  await sleep(40);
  expect(await semaphore.availablePermits()).toBe(0);
  const waiting = semaphore.acquire(WOKEN);
  await sleep(50);
  await semaphore.setPermits(4);
  await waiting;
  expect(await semaphore.availablePermits()).toBe(2);
});

contract('a latch opens for every waiter at zero, and can then be set again', async ({ connect, name, sleep }) => {
  const redisson = await connect();
  const [mine, theirs] = [redisson, await connect()].map((client) => client.getCountDownLatch(name()));
  expect(await mine.await()).toBe(true);
  expect([await mine.trySetCount(2), await mine.trySetCount(5)]).toEqual([true, false]);
  const waiting = track(Promise.all([mine, mine, mine, theirs].map((latch) => latch.await(WOKEN))));
  await theirs.countDown();
  expect([await mine.await({ waitTime: 100 }), await mine.getCount(), waiting.isDone]).toEqual([false, 1, false]);
  await theirs.countDown();
  expect(await waiting.promise).toEqual([true, true, true, true]);
  await theirs.countDown();
  expect([await redisson.command(['EXISTS', name()]), await mine.trySetCount(1)]).toEqual([0, true]);

  const again = mine.await(WOKEN);
  await sleep(50);
  expect([await theirs.delete(), await again, await theirs.delete()]).toEqual([true, true, false]);
});

contract("each change is published with Java's channel and message", async (c) => {
  const { connect, name } = c;
  const redisson = await connect({ shardedSubscriptionMode: 'OFF' });
  const channels = { semaphore: `redisson_sc:{${name('s')}}`, latch: `redisson_countdownlatch__channel__{${name()}}` };
  const heard = { semaphore: [], latch: [] };
  for (const [kind, channel] of Object.entries(channels)) {
    await redisson.getTopic(channel).addListener((message) => void heard[kind].push(message));
  }
  const [semaphore, latch] = [redisson.getSemaphore(name('s')), redisson.getCountDownLatch(name())];
  await semaphore.trySetPermits(3);
  await semaphore.acquire(2);
  await semaphore.release();
  await latch.trySetCount(2);
  for (let count = 0; count < 3; count++) await latch.countDown();
  await until(c, () => heard.semaphore.length >= 2 && heard.latch.length >= 2, { withinMs: SOON_MS });
  expect(heard).toEqual({ semaphore: ['3', '2'], latch: ['1', '0'] });
});

contract("a rate limiter has Java's hash, free count and 21-byte grants", async ({ connect, name }) => {
  const redisson = await connect();
  const limiter = redisson.getRateLimiter(name());
  await expect(limiter.acquire()).rejects.toMatchObject(failure('RateNotSetError'));
  expect(await limiter.trySetRate('OVERALL', 300, LONG_MS)).toBe(true);
  expect(await limiter.trySetRate('PER_CLIENT', 1, 1)).toBe(false);
  const fields = ['rate', 'interval', 'type', 'keepAliveTime'];
  expect(await redisson.command(['HMGET', name(), ...fields])).toEqual(['300', '60000', '0', '0']);
  expect([await limiter.tryAcquire(258), await limiter.tryAcquire(43)]).toEqual([true, false]);
  const [grant] = await redisson.rawCommand(['ZRANGE', `{${name()}}:permits`, 0, -1]);
  expect([grant.length, grant[0], ...grant.slice(17)]).toEqual([21, 16, 2, 1, 0, 0]);
  expect(await redisson.command(['GET', `{${name()}}:value`])).toBe('42');
  await expect(limiter.acquire(301)).rejects.toThrow('permits must be at most 300');
  await limiter.setRate('OVERALL', 7, LONG_MS);
  expect(await limiter.availablePermits()).toBe(7);
});

contract("a limiter reads an older Java's shorter ids, and rebuilds a lost count from its log", async (c) => {
  const redisson = await c.connect();
  const limiter = redisson.getRateLimiter(c.name());
  const [value, log] = [`{${c.name()}}:value`, `{${c.name()}}:permits`];
  await limiter.setRate('OVERALL', 10, LONG_MS);
  await limiter.acquire(2);
  await redisson.command(['ZADD', log, 1, Uint8Array.of(8, 1, 2, 3, 4, 5, 6, 7, 8, 5, 0, 0, 0)]);
  await redisson.command(['SET', value, 3]);
  expect(await limiter.availablePermits()).toBe(8);
  await redisson.command(['DEL', value]);
  expect(await limiter.availablePermits()).toBe(8);
  await redisson.command(['DEL', log]);
  expect(await limiter.tryAcquire(10)).toBe(true);
});

contract('waiters in two clients pass at the rate, and no faster', async ({ connect, name, now }) => {
  const limiters = [await connect(), await connect()].map((client) => client.getRateLimiter(name()));
  await limiters[0].setRate('OVERALL', 3, 200);
  const startMs = now();
  const pass = (_, index) => limiters[index % 2].acquire(1, WOKEN).then(() => now() - startMs);
  const times = (await Promise.all(Array.from({ length: 9 }, pass))).sort((a, b) => a - b);
  expect(times.filter((atMs, index) => atMs < Math.floor(index / 3) * 200 - 5)).toEqual([]);
});

contract('a per-client rate is whole for each client, and keepAliveTime expires every key', async (c) => {
  const redisson = await c.connect();
  const [mine, theirs] = [redisson, await c.connect()].map((client) => client.getRateLimiter(c.name()));
  await mine.setRate('PER_CLIENT', 2, LONG_MS, { keepAliveTime: LONG_MS });
  expect([await mine.tryAcquire(2), await mine.tryAcquire(), await theirs.tryAcquire(2)]).toEqual([true, false, true]);
  const [clientId] = (await redisson.getLock(c.name('lock')).lock()).owner.split(':');
  for (const key of [c.name(), `{${c.name()}}:value:${clientId}`, `{${c.name()}}:permits:${clientId}`]) {
    expect(await redisson.command(['PTTL', key])).toBeGreaterThan(0);
  }
  await mine.setRate('PER_CLIENT', 2, LONG_MS);
  expect(await redisson.command(['PTTL', c.name()])).toBe(-1);
});

contract('what is granted to a caller who has aborted is given back', async (c) => {
  const cases = {
    getSemaphore: ['semaphore.acquire', (it) => it.trySetPermits(2), [2]],
    getPermitExpirableSemaphore: ['semaphore.acquire', (it) => it.trySetPermits(2), []],
    getRateLimiter: ['rate.acquire', (it) => it.trySetRate('OVERALL', 2, LONG_MS), [2]],
  };
  for (const [get, [operation, configure, permits]] of Object.entries(cases)) {
    const { onEvent, signal } = abortingAt(operation);
    const synchronizer = (await c.connect({ onEvent }))[get](c.name(get));
    await configure(synchronizer);
    await expect(synchronizer.acquire(...permits, { signal })).rejects.toThrow('changed my mind');
    await until(c, async () => (await synchronizer.availablePermits()) === 2, {
      what: `${get} has both permits again`,
      withinMs: SOON_MS,
    });
  }
});

contract('shutdown ends every kind of wait', async ({ connect, name, sleep }) => {
  const redisson = await connect();
  const [latch, limiter] = [redisson.getCountDownLatch(name('latch')), redisson.getRateLimiter(name('rate'))];
  await latch.trySetCount(1);
  await limiter.setRate('OVERALL', 1, LONG_MS);
  await limiter.acquire();
  const waits = [latch.await(), limiter.acquire(), redisson.getPermitExpirableSemaphore(name()).acquire()];
  const ends = Promise.all(waits.map((wait) => wait.catch((error) => error.name)));
  await sleep(100);
  await redisson.shutdown();
  expect(await ends).toEqual(['ShutdownError', 'ShutdownError', 'ShutdownError']);
});

contract('a key of another type is an error, and is left alone', async ({ connect, name }) => {
  const redisson = await connect();
  await redisson.command(['RPUSH', name(), 'kept']);
  const calls = [
    () => redisson.getSemaphore(name()).trySetPermits(1),
    () => redisson.getSemaphore(name()).drainPermits(),
    () => redisson.getPermitExpirableSemaphore(name()).setPermits(1),
    () => redisson.getCountDownLatch(name()).countDown(),
    () => redisson.getCountDownLatch(name()).delete(),
    () => redisson.getRateLimiter(name()).setRate('OVERALL', 1, 1),
  ];
  for (const call of calls) await expect(call()).rejects.toThrow('WRONGTYPE');
  expect(await redisson.command(['LLEN', name()])).toBe(1);
});

contract('client fault: a waiter on the other kind of pub/sub still enters, by the TTL or its poll', async (c) => {
  const sharded = await c.connect({ shardedSubscriptionMode: 'ON' });
  const classic = await c.connect({ shardedSubscriptionMode: 'OFF' });
  const hold = await sharded.getLock(c.name('lock')).lock({ leaseTime: 4000 });
  await sharded.getCountDownLatch(c.name('latch')).trySetCount(1);
  const waits = [
    classic.getLock(c.name('lock')).lock(),
    classic.getSemaphore(c.name('semaphore')).acquire(),
    classic.getCountDownLatch(c.name('latch')).await(),
  ].map(track);
  await c.sleep(500);
  await hold.unlock();
  await sharded.getSemaphore(c.name('semaphore')).release();
  await sharded.getCountDownLatch(c.name('latch')).countDown();
  await c.sleep(100);
  // Only a cluster has two kinds, and under real time a slow first try may come after the release.
  if (c.backend === 'sim') expect(waits.map(({ isDone }) => isDone)).toEqual([false, false, false]);
  expect(await Promise.all(waits.map(({ promise }) => promise))).toMatchObject([{}, undefined, true]);
});
