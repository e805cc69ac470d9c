import { expect } from 'vitest';
import { type Contract, contract } from './support/backend.ts';
import { LONG_MS, lockClients, SHORT_TTL_MS } from './support/lock-helpers.ts';

async function readWriteClients(on: Contract, count: number, options = {}) {
  return (await lockClients(on, count, options)).map((client) => {
    const lock = client.redisson.getReadWriteLock(on.name());
    const timeoutTtl = (owner: string, n: number) =>
      client.command('PTTL', `{${on.name()}}:${owner}:rwlock_timeout:${n}`);
    return { ...client, read: lock.readLock(), write: lock.writeLock(), timeoutTtl };
  });
}

contract("readers share Java's hash, with a timeout key for each hold", async (on) => {
  const [a, b] = await readWriteClients(on, 2);
  const holds = [
    await a.read.lock({ owner: 'a' }),
    await a.read.lock({ owner: 'a' }),
    await b.read.lock({ owner: 'b' }),
  ];
  expect(await a.command('HMGET', on.name(), 'mode', 'a', 'b')).toEqual(['read', '2', '1']);
  expect(await a.timeoutTtl('a', 2)).toBeGreaterThan(LONG_MS / 2);
  expect([await a.read.isLocked(), await a.write.isLocked(), await a.write.forceUnlock()]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await a.write.tryLock({ owner: 'a' })).toBeNull();

  for (const hold of holds) await hold.unlock();
  const ttls = [await a.timeoutTtl('a', 1), await a.timeoutTtl('a', 2), await a.timeoutTtl('b', 1)];
  expect([...ttls, await a.read.remainTimeToLive()]).toEqual([-2, -2, -2, -2]);
});

contract('one unlock of the writer wakes every reader', async (on) => {
  const [a, b] = await readWriteClients(on, 2);
  const writing = await a.write.lock({ owner: 'a' });
  expect(await a.command('HMGET', on.name(), 'mode', 'a:write')).toEqual(['write', '1']);
  const reading = ['r1', 'r2', 'r3'].map((owner) => b.read.lock({ owner }));
  await b.sees('lock.waiting', 6);
  await writing.unlock();
  await Promise.all(reading);
  expect(await a.command('HLEN', on.name())).toBe(4);
});

contract('a writer that also reads is downgraded, which lets readers in and keeps writers out', async (on) => {
  const [a, b] = await readWriteClients(on, 2);
  const writing = await a.write.lock();
  await (await a.read.lock({ owner: writing.owner, leaseTime: 60_000 })).unlock();
  expect(await a.write.remainTimeToLive()).toBeGreaterThan(60_000);
  const reading = await a.read.lock({ owner: writing.owner });
  const [otherWriter, otherReader] = [b.write.lock(), b.read.lock()];
  await b.sees('lock.waiting', 4);

  await writing.unlock();
  await (await otherReader).unlock();
  expect([await a.command('HGET', on.name(), 'mode'), b.seen('lock.acquired', { kind: 'write' })]).toEqual([
    'read',
    [],
  ]);
  await reading.unlock();
  await otherWriter;
});

contract('client fault: every timeout key is renewed, so a writer waits for the second reader', async (on) => {
  const [a, b] = await readWriteClients(on, 2, { lockWatchdogTimeout: SHORT_TTL_MS });
  const first = await a.read.lock();
  const second = [await b.read.lock({ owner: 'b' }), await b.read.lock({ owner: 'b' })];
  await b.sees('lock.renewed', 4);
  await first.unlock();
  expect(Math.min(Number(await b.timeoutTtl('b', 1)), Number(await b.timeoutTtl('b', 2)))).toBeGreaterThan(0);
  expect(await a.write.tryLock()).toBeNull();
  for (const hold of second) await hold.unlock();
  expect(await a.write.tryLock()).not.toBeNull();
});

contract(
  'a dead reader does not outlast the live ones, and a long hold outlasts a short one of its owner',
  async (on) => {
    const [a, b] = await readWriteClients(on, 2);
    await b.read.lock({ leaseTime: 1000 });
    const short = await a.read.lock({ leaseTime: 1000 });
    const long = await a.read.lock({ owner: short.owner });
    await short.unlock();
    await on.sleep(1100);
    await b.read.withLock(() => {});
    expect(await b.write.tryLock()).toBeNull();
    await long.unlock();
    expect(await b.write.tryLock()).not.toBeNull();
  },
);

contract('an owner that would pass for the mode or a writer is refused before any write', async (on) => {
  const [{ read, write, seen }] = await readWriteClients(on, 1);
  for (const lock of [read, write]) {
    for (const owner of ['mode', 'x:write']) {
      await expect(lock.lock({ owner })).rejects.toMatchObject({ name: 'InvalidArgumentError' });
    }
  }
  expect(seen('request.started', { operation: 'lock.acquire' })).toEqual([]);
});
