import { keySlot } from 'redisson-ts';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from './support/app.ts';
import { SlotMigration, startCluster } from './support/redis-cluster.ts';
import { startServer } from './support/redis-node.ts';
import { until } from './support/until.ts';

/** On the second master. */
const KEY = 'lock:stock';

test('batches and a waiting take follow a slot through each stage of its move', async () => {
  const { masters, urls, stop } = await startCluster();
  onTestFinished(stop);
  const { redisson, seen, sees } = await startApp({ cluster: urls });
  const queue = redisson.getBlockingQueue(`{${KEY}}:jobs`);
  const take = queue.take();
  await sees('request.routed', { use: 'leased' });

  const migration = new SlotMigration(keySlot(KEY), masters[1], masters[0]);
  const stages = [() => {}, () => migration.begin(), () => migration.moveKeys(), () => migration.finish()];
  for (const [round, stage] of stages.entries()) {
    await stage();
    const batch = redisson.createBatch();
    const fresh = batch.getMap(`{${KEY}}:${round}`);
    fresh.put('field', 'first');
    for (const name of [KEY, 'a', 'b']) batch.getAtomicLong(name).getAndIncrement();
    fresh.put('field', 'second');
    expect(await batch.execute()).toEqual([null, ...Array(3).fill(BigInt(round)), 'first']);
  }
  expect(seen('slotmap.changed')).toMatchObject([{ address: masters[0].address }]);
  await queue.put('job');
  expect(await take).toBe('job');
});

test('a user who may not read CONFIG can listen to a key, and is told of a forbidden channel', async () => {
  const { admin, address } = await startServer({ 'notify-keyspace-events': 'Eg' });
  await admin.call('ACL', 'SETUSER', 'app', 'on', '>secret', '~*', 'resetchannels', '&__keyevent*', '+@all', '-config');
  const { redisson } = await startApp({ url: `redis://app:secret@${address}` });
  await expect(redisson.getTopic('news').addListener(() => {})).rejects.toThrow('NOPERM');

  const heard = [];
  const bucket = redisson.getBucket(KEY);
  await bucket.addListener('deleted', (name) => heard.push(name));
  await bucket.set('a');
  await bucket.delete();
  await until('the listener is called', () => heard.length > 0);
  expect(heard).toEqual([KEY]);
});
