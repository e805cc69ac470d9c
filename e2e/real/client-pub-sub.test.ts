import { keySlot } from 'redisson-ts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from './support/app.ts';
import { type RedisCluster, SlotMigration, startCluster } from './support/redis-cluster.ts';
import { startPair } from './support/redis-node.ts';
import { startSentinels } from './support/redis-sentinel.ts';
import { startRedis } from './support/redis-server.ts';
import { until } from './support/until.ts';

/** Longer than any test, so that no waiter enters by the TTL. */
const LEASE = { leaseTime: 600_000 };

const channelOf = (lock: string) => `redisson_lock__channel:{${lock}}`;

function untilSubscribed({ admin }, kind: 'NUMSUB' | 'SHARDNUMSUB', channel: string, count = 1) {
  const holds = async () => (await admin.call('PUBSUB', kind, channel).catch(() => []))[1] === count;
  return until(`${channel} has ${count} subscribers`, holds);
}

describe('on a cluster', () => {
  let cluster: RedisCluster;
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster?.stop());

  // The names b and f fall on the first master, c on the second and a on the third.

  test('client fault: a sharded subscription follows its slot to another live node', async () => {
    const [, source, target] = cluster.masters;
    const { redisson, seen, sees } = await startApp({ cluster: cluster.urls });
    const hold = await redisson.getLock('c').lock(LEASE);
    const waiting = redisson.getLock('c').lock();
    await sees('lock.woken');

    const migration = new SlotMigration(keySlot('c'), source, target);
    await migration.begin();
    await migration.moveKeys();
    await migration.finish();
    await untilSubscribed(target, 'SHARDNUMSUB', channelOf('c'));
    await until('the waiter has tried again', () => seen('lock.woken', { reason: 'subscribed' }).length > 1);
    await hold.unlock();
    const { owner } = await waiting;
    expect(await target.admin.hkeys('c')).toEqual([owner]);
  });

  test('client fault: channels of two slots are subscribed again one by one, and an unlock in the gap is seen', async () => {
    const [master] = cluster.masters;
    const { redisson, seen } = await startApp({ cluster: cluster.urls });
    const [, hold] = [await redisson.getLock('b').lock(LEASE), await redisson.getLock('f').lock(LEASE)];
    const [first, second] = ['b', 'f'].map((name) => redisson.getLock(name).lock());
    await until('both have tried twice', () => seen('lock.waiting').length >= 4);

    await master.admin.multi().call('CLIENT', 'KILL', 'TYPE', 'pubsub').del('b').exec();
    const { owner } = await first;
    await untilSubscribed(master, 'SHARDNUMSUB', channelOf('f'));
    await hold.unlock();
    await second;
    expect(await master.admin.hkeys('b')).toEqual([owner]);
    expect(await master.admin.info('errorstats')).not.toContain('CROSSSLOT');
  });

  test('a topic misses nothing when the last sharded subscription on its node ends', async () => {
    const master = cluster.masters[2];
    const { redisson } = await startApp({ cluster: cluster.urls });
    const heard = [];
    await redisson.getTopic('{a}:news').addListener((message) => void heard.push(message));
    const waiting = redisson.getSemaphore('a').acquire();
    await untilSubscribed(master, 'SHARDNUMSUB', 'redisson_sc:{a}');
    await redisson.getSemaphore('a').release();
    await waiting;
    await untilSubscribed(master, 'SHARDNUMSUB', 'redisson_sc:{a}', 0);

    await master.admin.publish('{a}:news', 'still here');
    await until('the message is heard', () => heard.length > 0, 10_000);
    expect(heard).toEqual(['still here']);
  });
});

test('client fault: after a restart under Sentinel, old subscriptions are restored and new ones succeed', async () => {
  const { master } = await startPair();
  const { redisson, seen, sees } = await startApp({ ...(await startSentinels(master)), retryDelay: 50 });
  const heard = new Set();
  const listen = (name: string) => redisson.getTopic(name).addListener((message) => void heard.add(message));
  await listen('old');
  const hold = await redisson.getLock('kept').lock(LEASE);
  const waiting = redisson.getLock('kept').lock();
  await sees('lock.woken');

  const [, dir] = await master.admin.config('GET', 'dir');
  await expect(master.admin.shutdown('SAVE')).rejects.toThrow('closed');
  const restarted = await startRedis({ port: String(master.port), dir, 'repl-diskless-sync': 'no' });
  onTestFinished(() => restarted.stop());

  await listen('new');
  await until('both topics are heard', async () => {
    for (const name of ['old', 'new']) await redisson.getTopic(name).publish(name);
    return heard.size === 2;
  });
  await until('the waiter has subscribed again', () => seen('lock.woken', { reason: 'subscribed' }).length > 1);
  await hold.unlock();
  expect(await redisson.getLock('kept').isHeldBy((await waiting).owner)).toBe(true);
});
