import { keySlot } from 'redisson-ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectAdmin } from './support/admin.ts';
import { startApp } from './support/app.ts';
import { type RedisCluster, SlotMigration, startCluster } from './support/redis-cluster.ts';
import { until } from './support/until.ts';

let cluster: RedisCluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stop());

// The hash tags b, c and a fall on the first, second and third master.

test.each([
  ['AUTO', 'ssubscribe', 'smessage'],
  ['OFF', 'subscribe', 'message'],
])(
  "in mode %s an unlock publishes 0 on Java's channel, heard by %s",
  async (shardedSubscriptionMode, subscribe, event) => {
    const listener = connectAdmin(cluster.masters[0].port);
    const heard = new Promise((resolve) => listener.on(event, (...args) => resolve(args)));
    await listener[subscribe]('redisson_lock__channel:{b}');
    const { redisson } = await startApp({ cluster: cluster.urls, shardedSubscriptionMode });
    await redisson.getLock('b').withLock(() => {});
    expect(await heard).toEqual(['redisson_lock__channel:{b}', '0']);
    listener.disconnect();
  },
);

test('client fault: a lock is re-entered and released in a half-moved slot, before and after its key moves', async () => {
  const [, source, target] = cluster.masters;
  const { redisson, seen } = await startApp({ cluster: cluster.urls, retryAttempts: 0 });
  const [staying, moving] = [redisson.getLock('{c}:staying'), redisson.getLock('{c}:moving')];
  const [stayingHold, movingHold] = [await staying.lock(), await moving.lock()];
  const migration = new SlotMigration(keySlot('c'), source, target);

  await migration.begin();
  await stayingHold.unlock();
  await migration.moveKeys();
  await (await moving.lock({ owner: movingHold.owner })).unlock();
  await movingHold.unlock();

  expect([await staying.isLocked(), await moving.isLocked()]).toEqual([false, false]);
  expect(seen('slotmap.changed')).toEqual([]);
  await migration.finish();
});

test("a reader's unlock fails in a half-moved slot, where it could take a live reader for dead", async () => {
  const [source, target] = [cluster.masters[0], cluster.masters[1]];
  const { redisson } = await startApp({ cluster: cluster.urls, retryAttempts: 0 });
  const lock = redisson.getReadWriteLock('{readers}:x').readLock();
  const [leaving, staying] = [await lock.lock(), await lock.lock()];
  const migration = new SlotMigration(keySlot('readers'), source, target);
  await migration.begin();
  await migration.moveKeys();
  await expect(leaving.unlock()).rejects.toMatchObject({ code: 'TRYAGAIN' });
  await migration.finish();
  expect(await lock.isHeldBy(staying.owner)).toBe(true);
});

test('without a slot cache, locks still work by following MOVED', async () => {
  const { redisson, seen } = await startApp({ cluster: cluster.urls, slotCache: false });
  await until('a guess was wrong', async () => {
    await redisson.getLock('{a}:uncached').withLock(() => {});
    return seen('request.routed', { route: 'moved' }).length > 0;
  });
  expect([...seen('slotmap.loaded'), ...seen('request.routed', { route: 'slot-map' })]).toEqual([]);
});

test("a holder and a waiter carry on when the lock's master dies and its replica takes over", async () => {
  const [master, replica] = [cluster.masters[2], cluster.replicas[2]];
  const holder = await startApp({ cluster: cluster.urls, lockWatchdogTimeout: 9000 });
  const waiter = await startApp({ cluster: cluster.urls });
  const hold = await holder.redisson.getLock('{a}:failover').lock();
  const waiting = waiter.redisson.getLock('{a}:failover').lock();
  await waiter.sees('lock.woken');

  await master.stop();
  await replica.admin.cluster('FAILOVER', 'TAKEOVER');
  const renewalCount = holder.seen('lock.renewed').length;
  await until('the lock is renewed on the new master', () => holder.seen('lock.renewed').length > renewalCount);
  await waiter.sees('request.routed', { address: replica.address, use: 'subscriber' });

  await hold.unlock();
  const { owner } = await waiting;
  expect(await replica.admin.hkeys('{a}:failover')).toEqual([owner]);
});
