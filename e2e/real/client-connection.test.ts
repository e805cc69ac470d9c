import { AuthenticationError, ConnectionError, Redisson } from 'redisson-ts';
import { expect, test } from 'vitest';
import { startApp } from './support/app.ts';
import { startPair, startServer } from './support/redis-node.ts';
import { until } from './support/until.ts';

test("a URL's user, password and database apply to every connection", async () => {
  const { address, admin } = await startServer({ user: 'ann on >p@ss/word ~* &* +@all' });
  const { redisson, sees } = await startApp({ url: `redis://ann:p%40ss%2Fword@${address}/3` });
  const hold = await redisson.getLock('mine').lock();
  const waiting = redisson.getLock('mine').lock();
  await sees('lock.woken');
  expect(String(await admin.client('LIST')).match(/db=3 .*user=ann/g)).toHaveLength(3);
  await hold.unlock();
  await waiting;
  expect(await admin.info('keyspace')).toMatch(/^# Keyspace\s+db3:keys=1/);
});

test('a wrong or missing password is an AuthenticationError that does not repeat it', async () => {
  const { address } = await startServer({ requirepass: 'right' });
  const refusal = await Redisson.connect({ url: `redis://:hunter2@${address}` }).catch((error) => error);
  expect(refusal).toEqual(new AuthenticationError(`${address} refused the URL's credentials (WRONGPASS)`));
  await expect(Redisson.connect({ url: `redis://${address}` })).rejects.toThrow(AuthenticationError);
  expect(await (await startApp({ url: `redis://:right@${address}` })).redisson.command(['PING'])).toBe('PONG');
});

test('a server that has stopped is a ConnectionError that names it', async () => {
  const { url, address, stop } = await startServer();
  await stop();
  const failure = await Redisson.connect({ url }).catch((error) => error);
  expect(failure).toBeInstanceOf(ConnectionError);
  expect(failure.message).toContain(`ECONNREFUSED ${address}`);
});

test('rediss:// does not fall back to plain text', async () => {
  const { address } = await startServer();
  await expect(Redisson.connect({ url: `rediss://${address}`, connectTimeout: 500 })).rejects.toThrow(ConnectionError);
});

test('a server that is not a cluster says so', async () => {
  const { url } = await startServer();
  await expect(Redisson.connect({ cluster: [url] })).rejects.toThrow('cluster support disabled');
});

test('a hold and a wait outlast killed connections and a flushed script cache', async () => {
  const { url, admin } = await startServer();
  const { redisson, seen, sees } = await startApp({ url, lockWatchdogTimeout: 600_000, retryDelay: 20 });
  const hold = await redisson.getLock('tough').lock();
  const waiting = redisson.getLock('tough').lock();
  await sees('lock.woken');

  await admin.script('FLUSH');
  for (const type of ['normal', 'pubsub']) await admin.call('CLIENT', 'KILL', 'TYPE', type);
  await until('the waiter has subscribed again', () => seen('lock.woken', { reason: 'subscribed' }).length === 2);
  await hold.unlock();
  const { owner } = await waiting;
  expect(await admin.hgetall('tough')).toEqual({ [owner]: '1' });
});

test('an acquire that no replica confirms fails and leaves no key', async () => {
  const { master, replica } = await startPair();
  const patient = await startApp({ url: master.url });
  const hold = await patient.redisson.getLock('synced').lock();
  expect(await replica.admin.hget('synced', hold.owner)).toBe('1');

  await replica.admin.call('CLIENT', 'PAUSE', 60_000, 'ALL');
  const { redisson } = await startApp({ url: master.url, slavesSyncTimeout: 50, retryAttempts: 1, retryDelay: 10 });
  await expect(redisson.getLock('unsynced').tryLock()).rejects.toMatchObject({ name: 'ReplicaSyncError' });
  expect(await master.admin.exists('unsynced')).toBe(0);
});
