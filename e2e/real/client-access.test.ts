import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { Cluster, Redis } from 'ioredis';
import { AuthenticationError, ConnectionError, InvalidArgumentError, Redisson, TimeoutError } from 'redisson-ts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp } from './support/app.ts';
import { startLoneCluster } from './support/redis-cluster.ts';
import { startPair, startServer } from './support/redis-node.ts';
import { freePort, LOOPBACK } from './support/redis-server.ts';
import { until } from './support/until.ts';

const refusalOf = (options) => Redisson.connect(options).catch((error) => error);

/** Uses the shared, a leased and the subscriber connection. */
async function usesEveryConnection(options) {
  const app = await startApp(options);
  const hold = await app.redisson.getLock('door').lock();
  const waiting = app.redisson.getLock('door').lock();
  await app.sees('lock.woken');
  await hold.unlock();
  await (await waiting).unlock();
  expect(await app.redisson.command(['BLPOP', 'empty', 0.01])).toBeNull();
  return app;
}

describe('over TLS', () => {
  const folder = mkdtempSync(join(tmpdir(), 'slotscope-tls-'));
  const [certFile, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  let tls: { ca: Buffer; cert: Buffer; key: Buffer };

  beforeAll(() => {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:${LOOPBACK}`;
    execFileSync('openssl', [...request.split(' '), '-keyout', keyFile, '-out', certFile], { stdio: 'pipe' });
    tls = { ca: readFileSync(certFile), cert: readFileSync(certFile), key: readFileSync(keyFile) };
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** It asks for a client certificate. */
  async function startEncrypted() {
    const port = await freePort();
    const files = { 'tls-cert-file': certFile, 'tls-key-file': keyFile, 'tls-ca-cert-file': certFile };
    await startServer({ 'tls-port': `${port}`, ...files, requirepass: 'secret' });
    return `rediss://:secret@${LOOPBACK}:${port}`;
  }

  test('every connection shows its certificate, from options or from a template', async () => {
    const url = await startEncrypted();
    await usesEveryConnection({ url, tls });
    await usesEveryConnection({ client: new Redis(url, { tls, lazyConnect: true }) });
  });

  test.each([
    ['a server that it has no reason to trust', () => ({ cert: tls.cert, key: tls.key }), /self.signed/],
    ['a certificate for another name', () => ({ ...tls, servername: 'other.test' }), /does not match/],
    ['a key that is not one', () => ({ ...tls, key: 'secret' }), /failed/],
  ])('%s is a ConnectionError with the cause', async (_, settings, cause) => {
    const refusal = await refusalOf({ url: await startEncrypted(), tls: settings() });
    expect(refusal).toBeInstanceOf(ConnectionError);
    expect(refusal.message).toMatch(cause);
    expect(inspect(refusal)).not.toContain('secret');
  });
});

describe('natMap', () => {
  test('leads to a cluster node that announces another port, as a table, a function or a template', async () => {
    const announcedPort = await freePort();
    const { url, address, port } = await startLoneCluster({ 'cluster-announce-port': `${announcedPort}` });
    const announced = `${LOOPBACK}:${announcedPort}`;
    const template = { lazyConnect: true, natMap: { [announced]: { host: LOOPBACK, port } } };
    for (const options of [
      { cluster: [url], natMap: { [announced]: address } },
      { cluster: [url], natMap: (given) => (given === announced ? address : undefined) },
      { client: new Cluster([url], template) },
    ]) {
      const { seen } = await usesEveryConnection(options);
      expect(seen('request.routed', { route: 'slot-map' }).at(-1)?.address).toBe(announced);
    }
  });

  test('leads to a master that a Sentinel knows by another name', async () => {
    const [known, reached] = [await startServer(), await startServer()];
    const { url } = await startServer({ 'sentinel monitor': `main ${LOOPBACK} ${known.port} 1` }, 'sentinel');
    const natMap = { [known.address]: reached.address };
    await (await startApp({ sentinels: [url], masterName: 'main', natMap })).redisson.getLock('door').lock();
    expect([await known.admin.exists('door'), await reached.admin.exists('door')]).toEqual([0, 1]);
  });

  test.each([[{ 'a:1': 'redis://:secret@b:1' }], [{ a: 'b:1' }], [{ 'a:1': { port: 1 } }], [new Map()], [null]])(
    'refuses %j',
    async (natMap) => {
      const refusal = await refusalOf({ url: `redis://${LOOPBACK}:${await freePort()}`, natMap });
      expect(refusal).toBeInstanceOf(InvalidArgumentError);
      expect(refusal.message).toMatch(/^natMap must be [^@]+$/);
    },
  );
});

test('wrong credentials are an AuthenticationError with no secret, in each kind of deployment', async () => {
  const { address, port } = await startLoneCluster({ requirepass: 'right' });
  const sentinel = await startServer(
    { requirepass: 'other', 'sentinel monitor': `main ${LOOPBACK} ${port} 1` },
    'sentinel',
  );
  const url = `redis://ann:hunter2@${address}`;
  const sentinels = { sentinels: [`redis://:hunter2@${sentinel.address}`], masterName: 'main' };
  for (const options of [
    { url },
    { cluster: [url] },
    { master: url },
    sentinels,
    { ...sentinels, sentinelPassword: 'other' },
    { client: new Redis(url, { lazyConnect: true }) },
  ]) {
    const refusal = await refusalOf(options);
    expect(refusal).toBeInstanceOf(AuthenticationError);
    expect(inspect(refusal, { depth: 9 })).not.toContain('hunter2');
  }
});

test('a database that the server lacks fails the connect', async () => {
  const { url } = await startServer({ databases: '2' });
  expect(await refusalOf({ url: `${url}/2` })).toMatchObject({
    name: 'ReplyError',
    message: 'ERR DB index is out of range',
  });
});

test('an ACL user needs no more than the permissions that the manual lists', async () => {
  const page = readFileSync(new URL('../../packages/redisson-ts/docs/connections.md', import.meta.url), 'utf8');
  const [, rules] = /^ACL SETUSER (.+)$/m.exec(page) ?? [];
  const { address, admin } = await startServer({ user: rules });
  const { redisson, sees } = await startApp({ url: `redis://app:secret@${address}` });
  const lock = redisson.getLock('lock:stock');
  const hold = await lock.lock();
  const waiting = lock.lock();
  await sees('lock.woken');
  await hold.unlock();
  await waiting;
  expect(await lock.forceUnlock()).toBe(true);
  expect(await admin.acl('LOG')).toEqual([]);
  await expect(redisson.getLock('other').lock()).rejects.toMatchObject({ code: 'NOPERM' });
});

test('blocking commands queue for a bounded pool, and hold up nothing else', async () => {
  const { url, admin } = await startServer();
  const { redisson, seen } = await startApp({ url, connectionPoolSize: 2, timeout: 20_000 });
  const pops = Array.from({ length: 6 }, () => redisson.command(['BLPOP', 'jobs', 0]));
  await until('the pool is in use', async () => (await admin.info('clients')).includes('blocked_clients:2'));
  await redisson.command(['RPUSH', 'jobs', 1, 2, 3, 4, 5, 6]);
  expect(new Set((await Promise.all(pops)).map(([, job]) => job)).size).toBe(6);
  expect(seen('connection.opened', { use: 'leased' })).toHaveLength(2);
});

test('a pool that stays full is a TimeoutError that names the setting', async () => {
  const { url } = await startServer();
  const { redisson } = await startApp({ url, connectionPoolSize: 1, timeout: 1000, retryAttempts: 0 });
  void redisson.command(['BLPOP', 'jobs', 0]).catch(() => {});
  const failure = await redisson.command(['BLPOP', 'jobs', 0]).catch((error) => error);
  expect(failure).toBeInstanceOf(TimeoutError);
  expect(failure.message).toContain('connectionPoolSize is 1');
});

test('client fault: with an AOF that is never synced, an acquire is confirmed by WAIT and not WAITAOF', async () => {
  const { master, replica } = await startPair({ appendonly: 'yes', appendfsync: 'no' });
  const hold = await (await startApp({ url: master.url })).redisson.getLock('door').lock();
  expect(await replica.admin.hget('door', hold.owner)).toBe('1');
  expect((await master.admin.info('commandstats')).match(/cmdstat_wait\w*/g)).toEqual(['cmdstat_wait']);
});
