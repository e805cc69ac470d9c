import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from './play.ts';

const RUNS = 8;
const FAULTS_END_S = 25;
/** Room for a Sentinel to demote an old master, and for the syncs that follow. */
const CALM_S = 50;

const CLUSTER_NODES = ['A', 'B', 'C', 'A1', 'B1', 'C1'];
const DATA_NODES = ['M', 'R1', 'R2'];
/** One on each master of the cluster. */
const KEYS = ['b', 'c', 'a'];

function faultsOf(nodes: string[]) {
  const node = fc.constantFrom(...nodes);
  const pair = fc.shuffledSubarray(nodes, { minLength: 2, maxLength: 2 });
  const fault = fc.oneof(
    fc.record({ crash: node }),
    fc.record({ freeze: node }),
    fc.record({ cut: pair }),
    fc.record({ cut: pair.map(([from, to]) => ({ from, to })) }),
    fc.record({ slow: pair, latency: fc.constant('700ms') }),
    fc.record({ partition: fc.tuple(fc.shuffledSubarray(nodes, { minLength: 1, maxLength: 3 })) }),
  );
  const ms = (min: number, max: number) => fc.noBias(fc.integer({ min, max })).map((value) => `${value}ms`);
  const timing = fc.record({ at: ms(500, 14_000), for: ms(100, 10_000) });
  return fc.array(
    fc.tuple(timing, fault).map(([when, what]) => ({ ...when, ...what })),
    { minLength: 2, maxLength: 5 },
  );
}

/** Writes through the faults, and then asks each node what it has. */
async function endure(setup: object, nodes: string[], faults: object[], seed: number) {
  const end = `${FAULTS_END_S + CALM_S}s`;
  const writes = KEYS.map((key) => ({
    every: '1s',
    until: `${FAULTS_END_S + 5}s`,
    app: 'app',
    command: `INCR ${key}`,
  }));
  const questions = ['ROLE', 'CLUSTER SLOTS'].flatMap((command) => nodes.map((node) => ({ at: end, node, command })));
  const steps = [...faults, ...writes, ...questions];
  const run = await play(JSON.stringify({ ...setup, seed, duration: end, apps: { app: {} }, steps }));
  const answer = (node: string, command: string) =>
    run.replies.find((reply) => reply.node === node && reply.command === command)?.reply as unknown[];

  const data = new Map(nodes.map((node) => [node, new Map<string, unknown>()]));
  for (const event of run.events) {
    if (event.type === 'node.started' || event.type === 'keyspace.flushed') data.get(event.node)?.clear();
    else if (event.type === 'key.written') data.get(event.node)?.set(event.key, event.value);
    else if (event.type === 'key.deleted') data.get(event.node)?.delete(event.key);
  }
  for (const node of nodes) {
    const [role, , port, link] = answer(node, 'ROLE');
    if (role === 'master') continue;
    expect({ node, link, data: data.get(node) }).toEqual({
      node,
      link: 'connected',
      data: data.get(nodes[Number(port) - 7000] ?? ''),
    });
  }
  const votes = run.all('vote.granted').map(({ node, epoch }) => `${node} in ${epoch}`);
  expect(votes).toEqual([...new Set(votes)]);
  expect(run.violations.filter(({ check }) => check === 'convergence')).toEqual([]);
  const masters = nodes.filter((node) => answer(node, 'ROLE')[0] === 'master');
  return { answer, masters, promotions: run.all('node.promoted').length };
}

test('a cluster votes once per epoch, and once faults end agrees on its slots and its data', async () => {
  const setup = { config: { 'cluster-node-timeout': 2000 } };
  let failovers = 0;
  const property = fc.asyncProperty(faultsOf(CLUSTER_NODES), fc.nat(), async (faults, seed) => {
    const { answer, masters, promotions } = await endure(setup, CLUSTER_NODES, faults, seed);
    failovers += promotions;
    const owners = (node: string) =>
      (answer(node, 'CLUSTER SLOTS') as [number, number, unknown[]][]).map(([first, last, [, port]]) => ({
        first,
        last,
        master: CLUSTER_NODES[Number(port) - 7000],
      }));
    for (const node of CLUSTER_NODES) expect(owners(node)).toEqual(owners('A'));
    expect(owners('A').map(({ first, last }) => `${first}-${last}`)).toEqual(['0-5460', '5461-10922', '10923-16383']);
    expect(owners('A').map(({ master }) => master)).toEqual(expect.arrayContaining(masters));
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(failovers).toBeGreaterThan(0);
});

test('a Sentinel votes once per epoch, and once faults end there is one master that its replicas equal', async () => {
  const setup = {
    topology: { kind: 'sentinel' },
    config: { 'down-after-milliseconds': 2000, 'failover-timeout': 8000 },
  };
  let failovers = 0;
  const property = fc.asyncProperty(faultsOf([...DATA_NODES, 'S1', 'S2', 'S3']), fc.nat(), async (faults, seed) => {
    const { masters, promotions } = await endure(setup, DATA_NODES, faults, seed);
    failovers += promotions;
    expect(masters).toHaveLength(1);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(failovers).toBeGreaterThan(0);
});
