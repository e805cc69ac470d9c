import { Cluster, Redis } from 'ioredis';
import RedisMock from 'ioredis-mock';
import { InvalidArgumentError, Redisson, ReplyError } from 'redisson-ts';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApp } from './support/app.ts';
import { startLoneCluster } from './support/redis-cluster.ts';
import { startServer } from './support/redis-node.ts';
import { LOOPBACK } from './support/redis-server.ts';

function closedAfterwards(client) {
  onTestFinished(() => client.disconnect());
  return client;
}

/** One client holds, another waits and is woken by the message. Returns the second, and its hold. */
async function handOver(client) {
  const [first, second] = [await startApp({ client }), await startApp({ client })];
  const hold = await first.redisson.getLock('shared').lock();
  const waiting = second.redisson.getLock('shared').lock();
  await second.sees('lock.woken');
  await hold.unlock();
  return { ...second, hold: await waiting };
}

describe('an ioredis client', () => {
  test('gives its address, credentials and database, and outlives the shutdown', async () => {
    const { port } = await startServer({ user: 'ann on >p@ss:%/word ~* &* +@all' });
    const options = { host: LOOPBACK, port, username: 'ann', password: 'p@ss:%/word', db: 2 };
    const client = closedAfterwards(new Redis({ ...options, enableAutoPipelining: true }));
    const { redisson, hold } = await handOver(client);
    expect(await redisson.command(['ACL', 'WHOAMI'])).toBe('ann');
    await redisson.shutdown();
    expect(await client.hgetall('shared')).toEqual({ [hold.owner]: '1' });
  });

  test('is not connected if it is lazy, and its own timeouts do not cut a blocking command short', async () => {
    const { url } = await startServer();
    const client = new Redis(url, { lazyConnect: true, commandTimeout: 20, socketTimeout: 20 });
    const { redisson } = await startApp({ client });
    expect(await redisson.command(['BLPOP', 'empty', 0.1])).toBeNull();
    expect(client.status).toBe('wait');
  });

  test('of a cluster gives its startup nodes in each form, and their password', async () => {
    const { port, address, url } = await startLoneCluster({ requirepass: 'secret' });
    const redisOptions = { host: LOOPBACK, password: 'secret' };
    const client = new Cluster([{ host: LOOPBACK, port }, address, url, port], { lazyConnect: true, redisOptions });
    expect((await handOver(client)).seen('slotmap.loaded')).toMatchObject([{ ranges: [{ address }] }]);
  });

  test('of Sentinels gives the master, whose password the Sentinel does not have', async () => {
    const master = await startServer({ requirepass: 'secret' });
    const { port } = await startServer(
      { 'sentinel monitor': `main ${LOOPBACK} ${master.port} 1`, 'sentinel auth-pass': 'main secret' },
      'sentinel',
    );
    const sentinels = [{ host: LOOPBACK, port }];
    const { seen } = await handOver(new Redis({ sentinels, name: 'main', password: 'secret', lazyConnect: true }));
    expect(seen('master.changed')).toMatchObject([{ address: master.address }]);
  });
});

describe('an ioredis-mock', () => {
  test('carries the plain lock in its own data, with waking, re-entry and renewal', async () => {
    const client = new RedisMock({ port: 1 });
    const { redisson, hold, seen } = await handOver(client);
    expect(seen('lock.woken').at(-1)?.reason).toBe('message');
    await redisson.getLock('shared').lock({ owner: hold.owner });
    expect(await client.hgetall('shared')).toEqual({ [hold.owner]: '2' });

    const renewing = await startApp({ client, lockWatchdogTimeout: 3000 });
    await renewing.redisson.getLock('renewed').withLock(() => renewing.sees('lock.renewed'));
    expect(await client.exists('renewed')).toBe(0);
  });

  test('answers commands as a server does, and is not given its initial data again', async () => {
    const client = new RedisMock({ port: 2, data: { seed: 'initial', hash: { field: 'value' } } });
    await client.set('seed', 'changed');
    const { redisson } = await startApp({ client });
    expect(await redisson.command(['GET', 'seed'])).toBe('changed');
    expect(await redisson.command(['GET', 'missing'])).toBeNull();
    expect(await redisson.command(['HGETALL', 'hash'])).toEqual(['field', 'value']);
    await expect(redisson.command(['BLPOP', 'list', 1])).rejects.toThrow(ReplyError);
  });
});

const lazy = { host: LOOPBACK, lazyConnect: true, password: 'secret' };

test.each([
  ['has a keyPrefix', { client: new Redis({ ...lazy, keyPrefix: 'app:' }) }],
  ['has a keyPrefix', { client: new Cluster([], { lazyConnect: true, redisOptions: { keyPrefix: 'app:' } }) }],
  ['has a keyPrefix', { client: new RedisMock({ port: 3, keyPrefix: 'app:' }) }],
  ['its own Connector', { client: new Redis({ ...lazy, Connector: class {} }) }],
  ['so leave out url', { client: new RedisMock(), url: 'redis://:secret@127.0.0.1' }],
  ['so leave out tls', { client: new RedisMock(), tls: {} }],
  ['must be an ioredis', { client: 'redis://:secret@127.0.0.1' }],
  ['must be an ioredis', { client: null }],
  ['TLS for both', { client: new Redis({ ...lazy, sentinels: [{}], name: 'm', enableTLSForSentinelMode: true }) }],
])('a template is refused with "%s" (case %#)', async (message, options) => {
  const refusal = await Redisson.connect(options).catch((error) => error);
  expect(refusal).toBeInstanceOf(InvalidArgumentError);
  expect(refusal.message).toContain(message);
  expect(refusal.message).not.toContain('secret');
});
