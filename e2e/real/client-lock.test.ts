import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { LockLostError, LockTimeoutError, ReplyError } from 'redisson-ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp } from './support/app.ts';
import { startCluster } from './support/redis-cluster.ts';
import { startRedis } from './support/redis-server.ts';
import { until } from './support/until.ts';

const deployments = [
  {
    kind: 'a single server',
    publish: 'PUBLISH',
    async start() {
      const { url, stop } = await startRedis();
      return { options: { url }, stop };
    },
  },
  {
    kind: 'a cluster',
    publish: 'SPUBLISH',
    async start() {
      const { urls, stop } = await startCluster();
      return { options: { cluster: urls }, stop };
    },
  },
];

/** So long that a test which passes cannot have been helped by expiry. */
const LONG_MS = 600_000;

describe.each(deployments)('on $kind', ({ start, publish }) => {
  let deployment: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    deployment = await start();
  });
  afterAll(() => deployment?.stop());

  async function appWithLock(name, settings = {}) {
    const app = await startApp({ ...deployment.options, lockWatchdogTimeout: LONG_MS, ...settings });
    return { ...app, lock: app.redisson.getLock(name), command: (...args) => app.redisson.command(args) };
  }

  test('a held lock is a hash of owner and count, with the watchdog timeout as its TTL', async () => {
    const { lock, command } = await appWithLock('layout');
    const hold = await lock.lock();
    expect(hold.owner).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}:\d+$/);
    expect(await command('HGETALL', 'layout')).toEqual([hold.owner, '1']);
    expect(await lock.remainTimeToLive()).toBeGreaterThan(LONG_MS - 30_000);
    expect([await lock.isLocked(), await lock.isHeldBy(hold.owner), await lock.isHeldBy('x')]).toEqual([
      true,
      true,
      false,
    ]);

    await hold.unlock();
    expect([await lock.isLocked(), await lock.remainTimeToLive(), hold.signal.aborted]).toEqual([false, -2, false]);
  });

  test('a busy lock gives null to tryLock and LockTimeoutError to lock, also within one client', async () => {
    const { lock } = await appWithLock('busy');
    await lock.lock();
    expect(await lock.tryLock()).toBeNull();
    expect(await lock.tryLock({ waitTime: 50 })).toBeNull();
    await expect(lock.lock({ waitTime: 50 })).rejects.toThrow(LockTimeoutError);
  });

  test('re-entry counts 1, 2, 1, gone, and a waiter enters only at the end', async () => {
    const [{ lock }, other] = [await appWithLock('nested'), await appWithLock('nested')];
    const outer = await lock.lock();
    const inner = await lock.lock({ owner: outer.owner });
    const waiting = other.lock.lock();
    await other.sees('lock.woken', { reason: 'subscribed' });
    expect(await lock.getHoldCount(outer.owner)).toBe(2);

    await inner.unlock();
    expect(await lock.getHoldCount(outer.owner)).toBe(1);
    expect(other.seen('lock.acquired')).toEqual([]);

    await outer.unlock();
    await waiting;
    expect(await lock.getHoldCount(outer.owner)).toBe(0);
  });

  test('re-entry lengthens the TTL and never shortens it', async () => {
    const { lock } = await appWithLock('ttl');
    const { owner } = await lock.lock({ leaseTime: 60_000 });
    await lock.lock({ owner, leaseTime: LONG_MS });
    await lock.lock({ owner, leaseTime: 30_000 });
    expect(await lock.remainTimeToLive()).toBeGreaterThan(60_000);
  });

  test('re-entering a lock that vanished tells the earlier hold, and starts again at 1', async () => {
    const { lock, command } = await appWithLock('vanished');
    const outer = await lock.lock();
    await command('DEL', 'vanished');
    await lock.lock({ owner: outer.owner });
    expect(outer.signal.reason).toMatchObject({ reason: 'gone' });
    await expect(outer.unlock()).rejects.toThrow(LockLostError);
    expect(await lock.getHoldCount(outer.owner)).toBe(1);
  });

  test('a lease is not renewed: its holder is told, and then a waiter enters', async () => {
    const [first, second] = [await appWithLock('lease'), await appWithLock('lease')];
    const hold = await first.lock.lock({ leaseTime: 1500 });
    await second.lock.lock();
    expect(hold.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'deadline' });
    await expect(hold.unlock()).rejects.toThrow(LockLostError);
    expect(await second.lock.isLocked()).toBe(true);
  });

  test('the watchdog keeps a lock past its TTL, and reports one that was deleted', async () => {
    const { lock, seen, command } = await appWithLock('watched', { lockWatchdogTimeout: 2400 });
    const hold = await lock.lock();
    await until('four renewals are done', () => seen('lock.renewed').length >= 4);
    expect(await lock.isHeldBy(hold.owner)).toBe(true);

    await Promise.all([once(hold.signal, 'abort'), command('DEL', 'watched')]);
    expect(hold.signal.reason).toMatchObject({ reason: 'gone' });
    expect(await lock.isLocked()).toBe(false);
  });

  test("a waiter is woken by an unlock made with Java's key, channel and message", async () => {
    const { lock, command, sees, seen } = await appWithLock('from-java');
    await command('HSET', 'from-java', 'java-client:1', 1);
    const waiting = lock.lock();
    await sees('lock.woken', { reason: 'subscribed' });
    await until('the waiter sleeps', () => seen('lock.waiting').length === 2);
    await command('DEL', 'from-java');
    expect(await command(publish, 'redisson_lock__channel:{from-java}', 0)).toBe(1);
    await waiting;

    await until('nobody listens', async () => (await command(publish, 'redisson_lock__channel:{from-java}', 0)) === 0);
  });

  test('forceUnlock frees any holder and wakes a waiter', async () => {
    const [holder, waiter] = [await appWithLock('forced'), await appWithLock('forced')];
    const hold = await holder.lock.lock();
    const waiting = waiter.lock.lock();
    await waiter.sees('lock.woken');
    expect(await waiter.lock.forceUnlock()).toBe(true);
    await (await waiting).unlock();
    expect(await waiter.lock.forceUnlock()).toBe(false);
    await expect(hold.unlock()).rejects.toMatchObject({ name: 'LockLostError', reason: 'gone' });
  });

  test('withLock and `await using` unlock however the work ends', async () => {
    const { lock } = await appWithLock('scoped');
    expect(await lock.withLock(() => lock.isLocked())).toBe(true);
    await expect(lock.withLock(() => Promise.reject(new Error('mine')))).rejects.toThrow('mine');
    await (await lock.lock())[Symbol.asyncDispose]();
    expect(await lock.isLocked()).toBe(false);
  });

  test('withLock rejects with LockLostError when the loss aborts its work', async () => {
    const { lock } = await appWithLock('cut-short');
    const work = ({ signal }) => sleep(LONG_MS, undefined, { signal });
    await expect(lock.withLock(work, { leaseTime: 500 })).rejects.toThrow(LockLostError);
  });

  test('thirty tasks in three clients increment an unprotected counter exactly', async () => {
    const apps = await Promise.all([1, 2, 3].map(() => appWithLock('counter-lock')));
    const increment = async ({ lock, command }) => {
      for (let round = 0; round < 5; round++) {
        await lock.withLock(async () => command('SET', 'counter', Number(await command('GET', 'counter')) + 1));
      }
    };
    await Promise.all(apps.flatMap((app) => Array.from({ length: 10 }, () => increment(app))));
    expect(await apps[0].command('GET', 'counter')).toBe('150');
  });

  test.each(['{tag}:name', 'a{b}c', 'schlüssel 🔒'])('the lock %s can be handed over', async (name) => {
    const { lock, sees } = await appWithLock(name);
    const hold = await lock.lock();
    const waiting = lock.lock();
    await sees('lock.woken');
    await hold.unlock();
    expect(await lock.isHeldBy((await waiting).owner)).toBe(true);
  });

  test('a key of another type is an error, and is left alone', async () => {
    const { lock, command } = await appWithLock('a-string');
    await command('SET', 'a-string', 'precious');
    await expect(lock.lock()).rejects.toMatchObject({ name: 'ReplyError', code: 'WRONGTYPE' });
    await expect(lock.forceUnlock()).rejects.toMatchObject({ name: 'ReplyError', code: 'WRONGTYPE' });
    expect(await command('GET', 'a-string')).toBe('precious');
  });

  test('commands give text, bytes, nil, large integers and errors as the server sent them', async () => {
    const { redisson, command } = await appWithLock('unused');
    expect(await command('set', 'bytes', Uint8Array.of(0, 255))).toBe('OK');
    expect([...(await redisson.rawCommand(['GET', 'bytes']))]).toEqual([0, 255]);
    expect(await command('GET', 'absent')).toBeNull();
    expect(await command('INCRBY', 'large', '9007199254740993')).toBe(9007199254740993n);
    expect(await command('EVAL', "return {1, {'a'}, {err = 'NO way'}}", 0)).toEqual([1, ['a'], { error: 'NO way' }]);
    await expect(command('INCR', 'bytes')).rejects.toEqual(
      new ReplyError('ERR value is not an integer or out of range'),
    );
  });

  test('a blocking command does not hold up the commands after it', async () => {
    const { command } = await appWithLock('unused');
    const popped = command('BLPOP', 'jobs', 0);
    await command('RPUSH', 'jobs', 'first');
    expect(await popped).toEqual(['jobs', 'first']);
  });

  test('a process exits by itself after shutdown', async () => {
    const script = fileURLToPath(new URL('support/exits-after-shutdown.mjs', import.meta.url));
    const args = [script, JSON.stringify(deployment.options)];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { timeout: 25_000 });
    expect(stderr).toBe('');
    expect(JSON.parse(stdout)).toEqual({ hold: 'shutdown', waiter: 'ShutdownError', blocked: 'OutcomeUnknownError' });
  });
});
