import { expect, test } from 'vitest';
import { answers, play, read, withSteps } from './play.ts';

test.each([
  ['sentinel', 'M R1 R2 S1 S2 S3'],
  ['sentinel, replicas: 1, sentinels: 2', 'M R1 S1 S2'],
  ['independent', 'N1 N2 N3 N4 N5'],
])('%s has the nodes %s, and an app can write to it', async (topology, names) => {
  const run = await play(withSteps(topology, '1s', 'app: app1, command: SET k v'));
  expect(run.all('node.started').map(({ node }) => node)).toEqual(names.split(' '));
  expect(answers(run)).toEqual(['OK']);
});

test('a quorum is 2 unless the file says otherwise', () => {
  expect(read('topology: { kind: sentinel }').topology).toMatchObject({ quorum: 2 });
});

test('bare nodes become a cluster by commands, and a waiting app then uses it', async () => {
  const run = await play(
    withSteps(
      'cluster, masters: 2, replicas: 0, formed: false',
      '20s',
      'node: A, command: GET foo',
      'at: 1s, node: A, command: CLUSTER ADDSLOTSRANGE 0 8191',
      'at: 1s, node: B, command: CLUSTER ADDSLOTSRANGE 8192 16383',
      'at: 2s, node: A, command: CLUSTER MEET 127.0.0.1 7001',
      'at: 15s, app: app1, command: SET foo 1',
    ),
  );
  expect(answers(run)).toEqual([expect.stringContaining('CLUSTERDOWN'), 'OK', 'OK', 'OK', 'OK']);
  expect(run.all('key.written')).toMatchObject([{ node: 'B', key: 'foo' }]);
});

test('an app follows a Sentinel failover', async () => {
  const steps = withSteps('sentinel', '20s', 'at: 1s, crash: M', 'at: 15s, app: app1, command: SET k v');
  const run = await play(`config: { down-after-milliseconds: 2000 }\n${steps}`);
  expect(answers(run)).toEqual(['OK']);
  expect(run.all('key.written')[0]?.node).toBe(run.all('node.promoted')[0]?.node);
});

test("an app's reads are shared among the replicas by their weights", async () => {
  const { all } = await play(`
    topology: { kind: replication }
    duration: 2s
    apps: { web: { client: { readMode: SLAVE, loadBalancer: { weights: { R1: 3 } } } } }
    steps: [{ at: 1s, app: web, command: GET k, workers: 8 }]`);
  const readers = all('command.received').flatMap(({ command, node }) => (command === 'GET' ? node : []));
  expect(readers.sort().join(' ')).toBe('R1 R1 R1 R1 R1 R1 R2 R2');
});

test('slots move while a replica is down', async () => {
  const { all } = await play(withSteps('cluster', '2s', 'crash: B1', 'at: 1s, migrate: { slots: 12182, to: A }'));
  expect(all('migration.finished')).toHaveLength(1);
});

test('a cluster of 100 nodes replaces a master', async () => {
  const steps = withSteps('cluster, masters: 50', '12s', 'crash: C');
  const { all } = await play(`config: { cluster-node-timeout: 5000 }\n${steps}`);
  expect(all('node.promoted')).toMatchObject([{ node: 'C1' }]);
});
