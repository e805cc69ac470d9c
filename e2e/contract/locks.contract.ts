import type { Redisson } from 'redisson-ts';
import { expect } from 'vitest';
import { contract } from './support/backend.ts';
import { LONG_MS, lockClient, lockClients, lossOf, SHORT_TTL_MS } from './support/lock-helpers.ts';

const KINDS = {
  reentrant: (redisson: Redisson, name: string) => redisson.getLock(name),
  fair: (redisson: Redisson, name: string) => redisson.getFairLock(name),
  fenced: (redisson: Redisson, name: string) => redisson.getFencedLock(name),
  spin: (redisson: Redisson, name: string) => redisson.getSpinLock(name),
  write: (redisson: Redisson, name: string) => redisson.getReadWriteLock(name).writeLock(),
  read: (redisson: Redisson, name: string) => redisson.getReadWriteLock(name).readLock(),
};

for (const [kind, lockOf] of Object.entries(KINDS)) {
  const rivalOf = kind === 'read' ? KINDS.write : lockOf;
  const each = (title: string, body: Parameters<typeof contract>[1]) =>
    contract(`${kind} lock: ${title}`, body, { mock: kind === 'reentrant' });

  each('client fault: nested holds count 1, 2, 1, gone, and a waiter enters only at the end', async (on) => {
    const [a, b] = await lockClients(on, 2);
    const lock = lockOf(a.redisson, on.name());
    const outer = await lock.lock();
    const { owner } = outer;
    const counts = [await lock.getHoldCount(owner)];
    const inner = await lock.lock({ owner });
    counts.push(await lock.getHoldCount(owner));
    expect([await lock.isLocked(), await lock.isHeldBy(owner), await lock.isHeldBy('x')]).toEqual([true, true, false]);
    expect(await lock.remainTimeToLive()).toBeGreaterThan(LONG_MS - 60_000);
    const waiting = rivalOf(b.redisson, on.name()).lock();
    await b.sees('lock.waiting', 2);

    await inner.unlock();
    counts.push(await lock.getHoldCount(owner));
    expect(b.seen('lock.acquired')).toEqual([]);
    await outer.unlock();
    await (await waiting).unlock();
    expect([...counts, await lock.getHoldCount(owner)]).toEqual([1, 2, 1, 0]);
    expect([await lock.isLocked(), await lock.remainTimeToLive(), outer.signal.aborted]).toEqual([false, -2, false]);
    expect(a.seen('lock.released', { kind: kind === 'reentrant' ? undefined : kind })).toHaveLength(2);
  });

  each('a wait ends at its waitTime or its signal, and forceUnlock lets a waiter in', async (on) => {
    const [a, b] = await lockClients(on, 2);
    const [lock, rival] = [lockOf(a.redisson, on.name()), rivalOf(b.redisson, on.name())];
    const hold = await lock.lock();
    expect(await rival.tryLock()).toBeNull();
    const startMs = on.now();
    await expect(rival.lock({ waitTime: 100 })).rejects.toMatchObject({ name: 'LockTimeoutError' });
    expect(on.now() - startMs).toBeGreaterThanOrEqual(95);
    const stop = new AbortController();
    const stopped = rival.lock({ signal: stop.signal }).catch((reason) => reason);
    await on.sleep(30);
    stop.abort('enough');
    expect(await stopped).toBe('enough');

    const waiting = rival.lock();
    await on.sleep(30);
    expect(await lock.forceUnlock()).toBe(true);
    expect(hold.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'gone' });
    await (await waiting).unlock();
    expect(await lock.forceUnlock()).toBe(false);
  });

  each('a lease ends with its holder told first, while the watchdog keeps a lock until it is deleted', async (on) => {
    const [a, b] = await lockClients(on, 2, { lockWatchdogTimeout: SHORT_TTL_MS });
    const watched = lockOf(a.redisson, on.name('watched'));
    const kept = await watched.lock();
    const leased = await lockOf(a.redisson, on.name()).lock({ leaseTime: 3000 });
    await rivalOf(b.redisson, on.name()).lock();
    expect(leased.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'deadline' });
    await expect(leased.unlock()).rejects.toMatchObject({ name: 'LockLostError' });

    await a.sees('lock.renewed', 3);
    await on.sleep(100);
    expect(await watched.isHeldBy(kept.owner)).toBe(true);
    await a.command('DEL', on.name('watched'));
    expect(await lossOf(kept)).toMatchObject({ reason: 'gone' });
  });

  contract(`${kind} lock: a key of another type is an error, and is left alone`, async (on) => {
    const { redisson, command } = await lockClient(on);
    await command('SET', on.name(), 'precious');
    await expect(lockOf(redisson, on.name()).tryLock()).rejects.toMatchObject({ code: 'WRONGTYPE' });
    await expect(lockOf(redisson, on.name()).forceUnlock()).rejects.toMatchObject({ code: 'WRONGTYPE' });
    expect(await command('GET', on.name())).toBe('precious');
  });

  each(
    'client fault: a name with its own hash tag works, and one with stray braces is refused in a cluster',
    async (on) => {
      const { redisson, sees } = await lockClient(on);
      for (const name of [`{t}:${on.name()}`, `a{b}${on.name()}`]) {
        const hold = await lockOf(redisson, name).lock();
        const waiting = rivalOf(redisson, name).lock();
        await sees('lock.waiting', 1, { lock: name });
        await hold.unlock();
        await (await waiting).unlock();
      }
      const strays = on.backend === 'sim' || on.backend === 'cluster' ? ['a{b', 'a{}b', 'a}b'] : [];
      for (const name of ['', ...strays]) expect(() => lockOf(redisson, name)).toThrow(/name/);
    },
  );

  if (kind === 'read') continue;
  each('client fault: tasks that share a lock object exclude each other, and those of another client', async (on) => {
    const clients = await lockClients(on, 2);
    let total = 0;
    const increment = async () => {
      const before = total;
      await on.sleep(2);
      total = before + 1;
    };
    const locks = clients.map(({ redisson }) => lockOf(redisson, on.name()));
    await Promise.all(locks.flatMap((lock) => Array.from({ length: 6 }, () => lock.withLock(increment))));
    expect(total).toBe(12);
  });
}

contract('a spin lock neither subscribes nor polls faster than it backs off', async (on) => {
  const { redisson, seen } = await lockClient(on);
  await redisson.getSpinLock(on.name()).lock();
  expect(await redisson.getSpinLock(on.name()).tryLock({ waitTime: 500 })).toBeNull();
  expect(seen('request.started', { operation: 'subscribe' })).toEqual([]);
  expect(seen('lock.woken', { reason: 'poll' }).length).toBeLessThan(17);
});

contract("fencing tokens rise with every hold, exactly, in Java's counter", async (on) => {
  const [a, b] = await lockClients(on, 2);
  const [lock, other] = [a.redisson.getFencedLock(on.name()), b.redisson.getFencedLock(on.name())];
  expect(await lock.getToken()).toBe(0n);
  const first = await lock.lock();
  const again = await lock.lock({ owner: first.owner });
  expect(await other.tryLock()).toBeNull();
  await other.forceUnlock();
  expect([first.token, again.token, await other.withLock(({ token }) => token)]).toEqual([1n, 2n, 3n]);

  await a.command('SET', `redisson_lock_token:{${on.name()}}`, '9007199254740992');
  expect([(await other.lock()).token, await lock.getToken()]).toEqual([9007199254740993n, 9007199254740993n]);
  expect(b.seen('lock.acquired').at(-1)).toMatchObject({ kind: 'fenced', token: '9007199254740993' });
});
