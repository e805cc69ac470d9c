import { expect, test } from 'vitest';
import { AuthenticationError, InvalidArgumentError, Redisson } from '../src/core.ts';
import { Redisson as NodeRedisson } from '../src/index.ts';
import { parseUrls } from '../src/transport/url.ts';
import { error } from './support/fake-nodes.ts';
import { cluster, fakePorts, single } from './support/world.ts';

const url = 'redis://a:1';

test.each([
  ['redis://host', { addresses: ['host:6379'], tls: false, username: '', password: '', database: 0 }],
  [
    'rediss://ann:p%40ss@host:7000/3',
    { addresses: ['host:7000'], tls: true, username: 'ann', password: 'p@ss', database: 3 },
  ],
  ['redis://:secret@[::1]:7000/', { addresses: ['::1:7000'], username: '', password: 'secret', database: 0 }],
])('%s is understood', (text, endpoints) => {
  expect(parseUrls([text])).toMatchObject(endpoints);
});

test.each([
  [undefined, 'The options must be an object'],
  [{}, 'exactly one of url, cluster, sentinels and master'],
  [{ url, cluster: [url] }, 'exactly one of url, cluster'],
  [{ sentinels: [url] }, 'sentinels option needs masterName'],
  [{ url, masterName: 'm' }, 'masterName option needs sentinels'],
  [{ url, replicas: [url] }, 'replicas option needs master'],
  [{ url, sentinelPassword: 'secret' }, 'sentinelPassword option needs sentinels'],
  [{ master: 'redis://:secret@a:1', replicas: ['redis://b:1'] }, 'the same scheme, user, password'],
  [{ url, readMode: 'REPLICA' }, 'readMode must be "MASTER" or "SLAVE" or "MASTER_SLAVE"'],
  [{ url, loadBalancer: 'WEIGHTED' }, 'loadBalancer must be'],
  [{ url, loadBalancer: { weights: { 'a:1': -1 } } }, 'loadBalancer must be'],
  [{ url, loadBalancer: { weights: { 'redis://a:1': 2 } } }, 'loadBalancer must be'],
  [{ cluster: [] }, 'cluster must be a list'],
  [{ cluster: url }, 'cluster must be a list'],
  [{ cluster: ['redis://:secret@a:1/2'] }, 'only database 0'],
  [{ cluster: ['redis://:secret@a:1', 'redis://b:1'] }, 'the same scheme, user, password'],
  [{ url: 'localhost:6379' }, 'must start with redis://'],
  [{ url: 'redis://:secret@a:port' }, 'malformed'],
  [{ url: 'redis://' }, 'no host'],
  [{ url: 'redis://:secret@a/zero' }, 'not a database number'],
  [{ url: 'redis://a?password=secret' }, 'query'],
  [{ url: 'redis://:secret%@a' }, 'stray %'],
  [{ url, lockWatchdogTimout: 1 }, 'Unknown option "lockWatchdogTimout"'],
  [{ url, timeout: 0 }, 'timeout must be a whole number, 1 or more'],
  [{ url, retryAttempts: 1.5 }, 'retryAttempts must be a whole number, 0 or more'],
  [{ url, checkLockSyncedSlaves: 'no' }, 'must be true or false'],
  [{ url, shardedSubscriptionMode: 'auto' }, 'must be "AUTO" or "ON" or "OFF"'],
])('%j is refused before connecting, without its secret', async (options, message) => {
  const { nodes, ports } = fakePorts();
  const refusal = await Redisson.connect(options, ports).catch((thrown) => thrown);
  expect(refusal).toBeInstanceOf(InvalidArgumentError);
  expect(refusal.message).toContain(message);
  expect(refusal.message).not.toContain('secret');
  expect(nodes.log).toEqual([]);
});

test('TLS options with a plain URL are refused, not ignored', async () => {
  await expect(NodeRedisson.connect({ url: 'redis://127.0.0.1:0', tls: {} })).rejects.toThrow('needs rediss://');
});

test('an option given as undefined takes its default', async () => {
  const { lock, seen } = await single({ lockWatchdogTimeout: undefined });
  await lock.lock({ leaseTime: undefined });
  expect(seen('lock.acquired')).toMatchObject([{ ttlMs: 30_000, watchdog: true }]);
});

test('a refused login leaves nothing open, and hides a password that the server quotes', async () => {
  const { clock, nodes, ports } = fakePorts();
  nodes.answer('AUTH', error("ERR unknown command 'AUTH', with args beginning with: 'secret'"));
  const refusal = await Redisson.connect({ url: 'redis://:secret@a:1' }, ports).catch((thrown) => thrown);
  expect(refusal).toEqual(new AuthenticationError("a:1 refused the URL's credentials (ERR)"));
  expect([nodes.sockets.size, clock.timers.size]).toEqual([0, 0]);
});

test.each([
  { leaseTime: -1 },
  { leaseTime: 0.5 },
  { waitTime: NaN },
  { owner: '' },
  { signal: {} },
  { lease: 5 },
  500,
  null,
])('the lock options %j are refused before any write', async (options) => {
  const { lock, nodes } = await single();
  await expect(lock.tryLock(options)).rejects.toThrow(InvalidArgumentError);
  expect(nodes.log).toEqual([]);
});

test.each(['a{b', 'a{}b', 'a}b'])(
  'client fault: the name %s is refused on a cluster, where its channel has another slot',
  async (name) => {
    const [ofCluster, ofSingle] = [await cluster(), await single()];
    expect(() => ofCluster.redisson.getLock(name)).toThrow(InvalidArgumentError);
    expect(ofSingle.redisson.getLock(name).name).toBe(name);
  },
);

test.each([
  ['plain', 'redisson_lock__channel:{plain}'],
  ['{t}:x', 'redisson_lock__channel:{t}:x'],
  ['a{b}c', 'redisson_lock__channel:a{b}c'],
])("the lock %s publishes on Java's channel %s", async (name, channel) => {
  const { redisson, nodes } = await cluster();
  await redisson.getLock(name).withLock(() => {});
  expect(nodes.sent('release')[0].command.slice(-2)).toEqual(['SPUBLISH', channel]);
});
