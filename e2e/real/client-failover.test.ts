import type { RedissonOptions } from 'redisson-ts';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectAdmin } from './support/admin.ts';
import { startApp } from './support/app.ts';
import { startCluster } from './support/redis-cluster.ts';
import { startPair } from './support/redis-node.ts';
import { startSentinels } from './support/redis-sentinel.ts';
import { LOOPBACK } from './support/redis-server.ts';
import { until } from './support/until.ts';

/** On a cluster, the third master's. */
const LOCK = '{a}:failover';
/** Room for an election that has to be run again on a slow machine. The first renewal is due after a third of it. */
const TTL_MS = 45_000;

/** A holder and a waiter through `fail`, after which `replica` must become the master. */
async function ridesOut(options: RedissonOptions, replica, fail: () => unknown) {
  const settings = { ...options, lockWatchdogTimeout: TTL_MS };
  const [holder, waiter] = [await startApp(settings), await startApp(settings)];
  const hold = await holder.redisson.getLock(LOCK).lock();
  const waiting = waiter.redisson.getLock(LOCK).lock();
  await waiter.sees('lock.woken');

  await fail();
  const onReplica = { address: replica.address, use: 'subscriber' } as const;
  await until('the waiter has moved', () => waiter.seen('connection.opened', onReplica).length > 0, TTL_MS);
  const renewalCount = holder.seen('lock.renewed').length;
  await until('the lock is renewed', () => holder.seen('lock.renewed').length > renewalCount, TTL_MS);

  // A new connection, since a Sentinel closes those of a node that it promotes.
  const admin = connectAdmin(replica.port);
  onTestFinished(() => admin.disconnect());
  expect(await admin.hgetall(LOCK)).toEqual({ [hold.owner]: '1' });
  expect([hold.signal.aborted, waiter.seen('lock.acquired')]).toEqual([false, []]);
  await hold.unlock();
  const next = await waiting;
  expect(waiter.seen('lock.woken').at(-1)?.reason).toBe('message');
  expect(await admin.hgetall(LOCK)).toEqual({ [next.owner]: '1' });
  return holder;
}

describe('a holder keeps its lock, and hands it to a waiter,', { timeout: 3 * TTL_MS }, () => {
  test('when a cluster elects the replica of a master that was killed', async () => {
    const cluster = await startCluster({ 'cluster-node-timeout': '3000' });
    onTestFinished(() => cluster.stop());
    await ridesOut({ cluster: cluster.urls }, cluster.replicas[2], () => cluster.masters[2].stop());
  });

  test('client fault: when Sentinels replace a frozen master, whose sockets the client destroys', async () => {
    const { master, replica } = await startPair();
    const { seen } = await ridesOut(await startSentinels(master), replica, () => master.freeze());
    expect(seen('master.changed').map(({ address }) => address)).toEqual([master.address, replica.address]);
    const { address } = master;
    expect(seen('connection.closed', { address })).toHaveLength(seen('connection.opened', { address }).length);
  });
});

test('a cluster replica serves reads, and a lock still asks the master', { timeout: 2 * TTL_MS }, async () => {
  // A replica is listed once gossip has spread its offset, which takes up to half of this.
  const cluster = await startCluster({ 'cluster-node-timeout': '6000' });
  onTestFinished(() => cluster.stop());
  const { redisson, seen } = await startApp({ cluster: cluster.urls, readMode: 'SLAVE', scanInterval: 100 });
  await redisson.command(['SET', '{a}:k', 'v']);
  const { address, admin } = cluster.replicas[2];
  await until('the replica has served the value', async () => {
    const value = await redisson.command(['GET', '{a}:k']);
    return value === 'v' && (await admin.info('commandstats')).match(/cmdstat_get:calls=[1-9]/) !== null;
  });
  expect(seen('request.routed', { route: 'replica' }).at(-1)).toMatchObject({ address });
  await redisson.getLock(LOCK).isLocked();
  expect(await admin.info('commandstats')).not.toContain('cmdstat_exists');
});

test('a master-replica connection follows an operator who swaps the two', async () => {
  const { master, replica } = await startPair();
  const { redisson, seen } = await startApp({ master: master.url, replicas: [replica.url] });
  const hold = await redisson.getLock(LOCK).lock();
  await replica.admin.replicaof('NO', 'ONE');
  await master.admin.replicaof(LOOPBACK, replica.port);
  await hold.unlock();
  expect(seen('master.changed').at(-1)).toMatchObject({ address: replica.address });
  expect(await replica.admin.exists(LOCK)).toBe(0);
});
