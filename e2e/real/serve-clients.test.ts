import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster, Redis } from 'ioredis';
import { createCluster, createSentinel } from 'redis';
import { describe, expect } from 'vitest';
import { ask, redisCli, runProgram } from './support/programs.ts';
import { LOOPBACK } from './support/redis-server.ts';
import { type Served, test } from './support/served.ts';
import { until } from './support/until.ts';

const KEYS = Array.from({ length: 200 }, (_, index) => `key:${index}`);
const ignore = () => {};

describe.concurrent("Redis's own tools", () => {
  const manage = async (...args: (string | number)[]) => {
    const { code, output } = await redisCli('--cluster', ...args, '--cluster-yes');
    expect(code, output.slice(-2000)).toBe(0);
    return output;
  };
  // Each check is a process that has every node list its slots, so a failed one is not repeated at once.
  const agree = (address: string) =>
    until(
      'the nodes agree',
      async () => (await redisCli('--cluster', 'check', address)).code === 0 || sleep(300, false),
    );

  test('redis-cli follows redirects, and checks, reshards, rebalances, fixes and grows a cluster', async ({
    serve,
  }) => {
    const { port } = await serve('network: { latency: 0ms, jitter: 0ms }');
    const address = `${LOOPBACK}:${port}`;
    expect(await ask(port, 'SET', 'foo', 'bar')).toBe(`MOVED 12182 ${LOOPBACK}:${port + 2}`);
    expect(await ask(port, '-c', 'SET', 'foo', 'bar')).toBe('OK');
    const client = new Cluster([{ host: LOOPBACK, port }]);
    await Promise.all(KEYS.map((key) => client.rpush(key, key, 'end')));
    expect(await manage('check', address)).toContain('[OK] All 16384 slots covered.');

    const [a = '', b = ''] = await Promise.all([port, port + 1].map((node) => ask(node, 'CLUSTER', 'MYID')));
    const keysOnA = Number(await ask(port, 'DBSIZE'));
    await manage('reshard', address, '--cluster-from', a, '--cluster-to', b, '--cluster-slots', 300);
    await agree(address);
    expect(await manage('check', address)).toContain('5161 slots');
    expect(Number(await ask(port, 'DBSIZE'))).toBeLessThan(keysOnA);
    await manage('rebalance', `localhost:${port}`);
    await agree(address);
    expect((await manage('check', address)).match(/\| 546[12] slots/g)).toHaveLength(3);

    await ask(port + 1, 'CLUSTER', 'SETSLOT', 12182, 'IMPORTING', await ask(port + 2, 'CLUSTER', 'MYID'));
    await ask(port + 2, 'CLUSTER', 'SETSLOT', 12182, 'MIGRATING', b);
    await manage('fix', address);
    expect(await ask(port + 1, 'GET', 'foo')).toBe('bar');

    await ask(port, 'SLOTSCOPE', 'join: D, meet: false');
    await agree(address);
    expect(await manage('add-node', `${LOOPBACK}:${port + 6}`, address)).toContain('New node added correctly');
    expect(await Promise.all(KEYS.map((key) => client.lrange(key, 0, -1)))).toEqual(KEYS.map((key) => [key, 'end']));
    client.disconnect();
  });

  test('redis-cli creates a cluster from bare nodes', async ({ serve }) => {
    const { port } = await serve('topology: { kind: cluster, formed: false }');
    const addresses = Array.from({ length: 6 }, (_, index) => `${LOOPBACK}:${port + index}`);
    expect(await manage('create', ...addresses, '--cluster-replicas', 1)).toContain('[OK] All 16384 slots covered.');
  });

  test.for([
    ['standalone', []],
    // Left to itself it takes a thread for each master, and they spin between its tests.
    ['cluster', ['--cluster', '--threads', 1]],
  ])('redis-benchmark completes its tests on a %s', async ([topology, flags], { serveWith }) => {
    const { port } = await serveWith('--topology', topology);
    const args = ['-h', LOOPBACK, '-p', port, '-n', 100, '-c', 6, '--csv', ...flags];
    const { code, output } = await runProgram(process.env.REDIS_BENCHMARK ?? 'redis-benchmark', args);
    expect(output).toContain('"MSET (10 keys)"');
    expect(output).not.toMatch(/error|warning/i);
    expect(code).toBe(0);
  });
});

interface Client {
  get(key: string): Promise<unknown>;
  set(key: string, value: string): Promise<unknown>;
}

/** The key `foo` is on `master`. A call may fail while there is none, so the app tries again, as a real one would. */
async function expectToOutlive(master: string, served: Served, client: Client) {
  await client.set('foo', 'before');
  const replicaPort = served.port + (master === 'C' ? 5 : 1);
  await until('a replica has the write', async () => (await ask(replicaPort, 'DBSIZE')) === '1');
  expect(await ask(served.port + 1, 'SLOTSCOPE', `crash: ${master}`)).toBe('OK');
  await until('the client reads again', async () => (await client.get('foo').catch(ignore)) === 'before', 40_000);
  await until('the client writes again', async () => (await client.set('foo', 'after').catch(ignore)) === 'OK');
  expect(await client.get('foo')).toBe('after');
  await until('the story tells of it', () => served.output.includes('becomes a master'));
}

describe.concurrent('through a failover', () => {
  const CLUSTER = 'config: { cluster-node-timeout: 500 }';
  const SENTINEL = 'topology: { kind: sentinel }\nconfig: { down-after-milliseconds: 500, failover-timeout: 2000 }';
  const sentinelsOf = ({ port }: Served) => [3, 4, 5].map((offset) => ({ host: LOOPBACK, port: port + offset }));

  test('ioredis goes on in cluster mode', async ({ serve, onTestFinished }) => {
    const served = await serve(CLUSTER);
    const client = new Cluster([{ host: LOOPBACK, port: served.port }]).on('error', ignore);
    onTestFinished(() => client.disconnect());
    await expectToOutlive('C', served, client);
  });

  test('ioredis goes on in Sentinel mode', async ({ serve, onTestFinished }) => {
    const served = await serve(SENTINEL);
    const client = new Redis({ sentinels: sentinelsOf(served), name: 'mymaster' }).on('error', ignore);
    onTestFinished(() => client.disconnect());
    await expectToOutlive('M', served, client);
  });

  test.for([2, 3] as const)(
    'node-redis goes on in cluster mode, in RESP%i',
    async (RESP, { serve, onTestFinished }) => {
      const served = await serve(CLUSTER);
      const rootNodes = [{ url: `redis://${LOOPBACK}:${served.port}` }];
      const client = await createCluster({ rootNodes, RESP, topologyRefreshOnReconnectionAttemptStrategy: 500 })
        .on('error', ignore)
        .connect();
      onTestFinished(() => client.destroy());
      await expectToOutlive('C', served, client);
    },
  );

  test.for([2, 3] as const)(
    'node-redis goes on in Sentinel mode, in RESP%i',
    async (RESP, { serve, onTestFinished }) => {
      const served = await serve(SENTINEL);
      const client = createSentinel({ name: 'mymaster', sentinelRootNodes: sentinelsOf(served), RESP });
      await client.on('error', ignore).connect();
      onTestFinished(() => client.destroy());
      await expectToOutlive('M', served, client);
    },
  );
});
