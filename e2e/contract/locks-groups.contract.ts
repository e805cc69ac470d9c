import { expect } from 'vitest';
import { type Contract, contract } from './support/backend.ts';
import { until } from './support/helpers.ts';
import { lockClients, lossOf, SHORT_TTL_MS } from './support/lock-helpers.ts';

/** Three names stand in for a RedLock's three masters. */
async function groupClients(on: Contract, options = {}) {
  return (await lockClients(on, 2, options)).map((client) => {
    const { redisson } = client;
    const locks = [redisson.getLock(on.name('x')), redisson.getFairLock(on.name('y')), redisson.getLock(on.name('z'))];
    const locked = () => Promise.all(locks.map((lock) => lock.isLocked()));
    return { ...client, locks, locked, multi: redisson.getMultiLock(...locks), red: redisson.getRedLock(...locks) };
  });
}

contract('a MultiLock holds nothing while it waits, and then all under one owner', async (on) => {
  const [a, b] = await groupClients(on);
  const blocking = await b.locks[2].lock();
  expect([await a.multi.tryLock(), await a.multi.tryLock({ waitTime: 50 })]).toEqual([null, null]);
  const waiting = a.multi.lock({ owner: 'all' });
  await a.sees('lock.waiting', 1, { owner: 'all', lock: on.name('z') });
  expect(await b.locked()).toEqual([false, false, true]);

  await blocking.unlock();
  const hold = await waiting;
  expect(await Promise.all(b.locks.map((lock) => lock.isHeldBy('all')))).toEqual([true, true, true]);
  await hold.unlock();
  expect(await b.locked()).toEqual([false, false, false]);
});

contract('a MultiLock does not deadlock with one who locks in the opposite order', async (on) => {
  const [a, b] = await groupClients(on);
  const last = await b.locks[2].lock();
  const waiting = a.multi.lock();
  await a.sees('lock.waiting');
  await b.locks[0].withLock(() => last.unlock());
  await (await waiting).unlock();
});

contract('a MultiLock gives back what it took after an error or an abort', async (on) => {
  const [a, b] = await groupClients(on);
  await b.command('SET', on.name('z'), 'text');
  await expect(a.multi.lock()).rejects.toMatchObject({ code: 'WRONGTYPE' });
  await b.command('DEL', on.name('z'));
  expect(await b.locked()).toEqual([false, false, false]);

  const stop = new AbortController();
  const redisson = await on.connect({ onEvent: ({ type }) => type === 'lock.acquired' && stop.abort('enough') });
  const multi = redisson.getMultiLock(...['x', 'z'].map((suffix) => redisson.getLock(on.name(suffix))));
  await expect(multi.lock({ signal: stop.signal })).rejects.toBe('enough');
  await until(on, async () => !(await b.locked()).includes(true));
});

contract('a MultiLock is lost with any member, and its unlock still frees the others', async (on) => {
  const [a, b] = await groupClients(on, { lockWatchdogTimeout: SHORT_TTL_MS });
  const hold = await a.multi.lock();
  await b.locks[1].forceUnlock();
  expect(await lossOf(hold)).toMatchObject({ name: 'LockLostError', lock: on.name('y') });
  await expect(hold.unlock()).rejects.toBe(hold.signal.reason);
  expect(await b.locked()).toEqual([false, false, false]);
});

contract('a RedLock needs a majority, and keeps no minority', async (on) => {
  const [a, b] = await groupClients(on);
  const [first, second] = [await b.locks[0].lock(), await b.locks[1].lock()];
  expect([await a.red.tryLock(), await a.red.tryLock({ waitTime: 500 })]).toEqual([null, null]);
  await until(on, async () => !(await b.locks[2].isLocked()));
  const waiting = a.red.lock();
  await second.unlock();
  await (await waiting).unlock();
  await first.unlock();
  expect(await b.locked()).toEqual([false, false, false]);
});

contract('a RedLock outlives the loss of a minority, and is lost with its majority', async (on) => {
  const [a] = await groupClients(on);
  const hold = await a.red.lock();
  await a.sees('lock.acquired', 3);
  await a.locks[0].forceUnlock();
  expect(hold.signal.aborted).toBe(false);
  await a.locks[2].forceUnlock();
  expect(hold.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'gone' });
  await expect(hold.unlock()).rejects.toBe(hold.signal.reason);
  await until(on, async () => !(await a.locks[1].isLocked()));
});

contract("a RedLock's unlock finds that its majority is gone", async (on) => {
  const [a, b] = await groupClients(on);
  const hold = await a.red.lock();
  await a.sees('lock.acquired', 3);
  for (const lock of b.locks.slice(1)) await lock.forceUnlock();
  await expect(hold.unlock()).rejects.toMatchObject({ name: 'LockLostError', reason: 'gone' });
  expect(hold.signal.aborted).toBe(true);
});

for (const kind of ['multi', 'red']) {
  contract(`tasks that contend for a ${kind} lock all enter, one at a time`, async (on) => {
    const clients = await groupClients(on);
    let total = 0;
    const increment = async () => {
      const before = total;
      await on.sleep(2);
      total = before + 1;
    };
    await Promise.all(clients.flatMap((client) => [1, 2, 3].map(() => client[kind].withLock(increment))));
    expect(total).toBe(6);
  });
}

contract('a group refuses no members, a list, another group and a repeated lock', async (on) => {
  const [{ redisson, locks, multi }] = await groupClients(on);
  for (const members of [[], [locks], [multi], [locks[0], redisson.getLock(on.name('x'))]]) {
    const invalid = expect.objectContaining({ name: 'InvalidArgumentError' });
    expect(() => redisson.getMultiLock(...members)).toThrow(invalid);
    expect(() => redisson.getRedLock(...members)).toThrow(invalid);
  }
});
