import { keySlot } from 'redisson-ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startApp } from './support/app.ts';
import { type RedisCluster, SlotMigration, startCluster } from './support/redis-cluster.ts';
import { until } from './support/until.ts';

const LOCK = 'lock:stock';
const CHANNEL = 'redisson_lock__channel:{lock:stock}';
const SLOT = 5968;
const WATCHDOG_MS = 3000;

let cluster: RedisCluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stop());

test('a lock is held, renewed and handed over while its slot moves to another master', {
  timeout: 90_000,
}, async () => {
  const [, b, c] = cluster.masters;
  const options = { cluster: cluster.urls, lockWatchdogTimeout: WATCHDOG_MS };
  const [app1, app2] = [await startApp(options), await startApp(options)];

  // The lock hashes to slot 5968, on B, beside two other keys.
  expect([keySlot(LOCK), await b.admin.cluster('KEYSLOT', LOCK)]).toEqual([SLOT, SLOT]);
  await b.admin.mset(`{${LOCK}}:apples`, 3, `{${LOCK}}:pears`, 5);
  const hold = await app1.redisson.getLock(LOCK).lock();
  const routesOf = (operation) =>
    app1.seen('request.started', { operation }).map(({ request }) => {
      return app1.seen('request.routed', { request }).map(({ route, address }) => `${route} ${address}`);
    });
  expect(routesOf('lock.acquire')).toEqual([[`slot-map ${b.address}`]]);

  // App 1 holds it while app 2 waits.
  const waiting = app2.redisson.getLock(LOCK).lock();
  const listensOn = async ({ admin }) => (await admin.call('PUBSUB', 'SHARDNUMSUB', CHANNEL))[1] === 1;
  await until('app 2 listens on B', () => listensOn(b));
  expect(await b.admin.hgetall(LOCK)).toEqual({ [hold.owner]: '1' });

  // The TTL runs down and snaps back, twice.
  const ttlsMs = [];
  const snaps = () => ttlsMs.filter((ttlMs, index) => ttlMs > ttlsMs[index - 1]);
  await until(
    'the TTL has snapped back twice',
    async () => ttlsMs.push(await b.admin.pttl(LOCK)) && snaps().length === 2,
  );
  expect(Math.min(...snaps())).toBeGreaterThan((WATCHDOG_MS * 2) / 3);
  expect(Math.max(...ttlsMs)).toBeLessThanOrEqual(WATCHDOG_MS);

  // The keys move to C one by one. A renewal gets ASK, and the map does not change.
  const migration = new SlotMigration(SLOT, b, c);
  await migration.begin();
  await migration.moveKeys();
  expect(await c.admin.cluster('COUNTKEYSINSLOT', SLOT)).toBe(3);
  const renewals = (route) => routesOf('lock.renew').filter((routes) => routes.at(-1) === `${route} ${c.address}`);
  await until('two renewals were sent on by ASK', () => renewals('ask').length >= 2);
  expect(renewals('ask')[1]).toEqual([`slot-map ${b.address}`, `ask ${c.address}`]);
  expect(app1.seen('slotmap.changed')).toEqual([]);

  // After the move, MOVED changes the map, and renewals go straight to C.
  await migration.finish();
  await until('a renewal goes straight to C', () => renewals('slot-map').length > 0);
  expect(renewals('moved')).toEqual([[`slot-map ${b.address}`, `moved ${c.address}`]]);
  expect(app1.seen('slotmap.changed')).toMatchObject([{ slot: SLOT, address: c.address }]);
  expect(app1.seen('slotmap.loaded')).toHaveLength(1);

  // App 2's subscription has followed the slot. Just after a try its next is furthest off, so only a message can wake it.
  await until('app 2 listens on C', () => listensOn(c));
  const tryCount = app2.seen('lock.waiting').length;
  await until('app 2 has tried again', () => app2.seen('lock.waiting').length > tryCount);
  expect([hold.signal.aborted, app2.seen('lock.acquired')]).toEqual([false, []]);
  await hold.unlock();
  const next = await waiting;

  expect(app2.seen('lock.woken').at(-1).reason).toBe('message');
  expect(await c.admin.hgetall(LOCK)).toEqual({ [next.owner]: '1' });
});
