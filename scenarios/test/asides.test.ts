// What the lessons say would have happened in a run that they do not show.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { play } from '../../packages/sim-core/test/scenario/play.ts';
import { read } from './shelves.ts';

const scenarioOf = (lesson) => parse(read(`lessons/${lesson}`, 'scenario'));

/** Plays a scenario with a variant of the test's own, whose expectations must all be met. */
async function prove(scenario, aside, seed = 1) {
  const result = await play(JSON.stringify({ ...scenario, variants: { aside } }), { variant: 'aside', seed });
  expect(result.expectations).not.toEqual([]);
  expect(result.expectations.filter(({ passed }) => !passed)).toEqual([]);
}

const writeAndWait = (node, at) => [
  { at, node, command: 'INCR likes' },
  { id: 'wait', at, node, command: 'WAIT 1 500' },
];

test('11: at the default timeout, the cluster waits out the slow master', async () => {
  const scenario = scenarioOf('11-gossip');
  const { steps } = scenario.variants['slow-master'];
  await prove(scenario, { steps, expect: [{ event: 'node.thawed' }, { event: 'node.pfail', count: 0 }] });
});

const NODES = ['A', 'B', 'C', 'A1', 'B1', 'C1'];
const PAIRS = NODES.flatMap((first, index) => NODES.slice(index + 1).map((second) => [first, second]));
const FATAL_PAIRS = ['A A1', 'B B1', 'C C1', 'A B', 'A C', 'B C'];
const sixNodes = { ...scenarioOf('13-clusterdown'), duration: '16s', steps: [], expect: [] };

test.each(PAIRS)('13: %s and %s stop the cluster only if they are a shard, or two masters', async (...pair) => {
  const survivor = NODES.find((node) => !pair.includes(node));
  const isFatal = FATAL_PAIRS.includes(pair.join(' '));
  await prove(sixNodes, {
    steps: [...pair.map((crash) => ({ at: '1s', crash })), { id: 'ask', at: '15s', node: survivor, command: 'GET k' }],
    expect: [
      { event: 'step.answered', step: 'ask', reply: { error: 'CLUSTERDOWN The cluster is down' }, count: +isFatal },
    ],
  });
});

test('13: two masters that die one failover apart stop the cluster only until each is replaced', async () => {
  await prove(sixNodes, {
    steps: [
      { at: '1s', crash: 'B' },
      { after: { event: 'node.promoted' }, delay: '1s', crash: 'C' },
      { id: 'ask', at: '15s', node: 'A', command: 'SET user:1000 Ada' },
    ],
    expect: [
      { event: 'cluster.state', node: 'A', ok: false, count: 2 },
      { event: 'node.promoted', count: 2 },
      { step: 'ask', reply: 'OK' },
    ],
  });
});

test('13: with two masters dead, FORCE promotes nobody, and a setting allows reads but no writes', async () => {
  await prove(scenarioOf('13-clusterdown'), {
    config: { 'cluster-allow-reads-when-down': 'yes' },
    steps: [
      { at: '21s', node: 'B1', command: 'CLUSTER FAILOVER FORCE' },
      { id: 'write', at: '29s', node: 'A', command: 'SET user:1000 Grace' },
    ],
    expect: [
      { event: 'node.promoted', after: { event: 'failover.requested' }, count: 0 },
      { step: 'masters-gone', reply: 'Ada' },
      { step: 'write', error: 'CLUSTERDOWN' },
    ],
  });
});

test('14: WAIT counts no replica on the cut-off master', async () => {
  const scenario = scenarioOf('14-cluster-split-brain');
  const { config } = scenario.variants['short-timeout'];
  await prove(scenario, { config, steps: writeAndWait('B', '5s'), expect: [{ step: 'wait', reply: 0 }] });
});

test('14: a 2 s timeout turns the short split into a failover and a loss', async () => {
  const scenario = scenarioOf('14-cluster-split-brain');
  await prove(scenario, {
    config: scenario.variants['short-timeout'].config,
    steps: scenario.variants['short-split'].steps,
    expect: [{ event: 'node.promoted', node: 'B1', count: 1 }, { violated: 'lost-write' }],
  });
});

test('16: a quorum of 1 gives ODOWN, and still no leader', async () => {
  await prove(scenarioOf('16-quorum-and-majority'), {
    topology: { quorum: 1 },
    steps: [{ id: 'back', remove: true }],
    expect: [{ event: 'sentinel.odown' }, { event: 'sentinel.elected', count: 0 }],
  });
});

test("17: with a replica on the old master's side, WAIT 1 confirms a write that is then lost", async () => {
  const scenario = scenarioOf('17-sentinel-split-brain');
  const { config, steps, expect: claims } = scenario.variants['replica-on-the-old-side'];
  await prove(scenario, {
    config,
    steps: [...steps, ...writeAndWait('M', '22500ms')],
    expect: [{ step: 'wait', reply: 1 }, claims.find(({ step }) => step === 'what-is-left')],
  });
});

test('17: after the healing, the old master takes writes from a client with its address', async () => {
  await prove(scenarioOf('17-sentinel-split-brain'), {
    steps: [{ id: 'late', after: { event: 'link.healed' }, delay: '5s', node: 'M', command: 'SET late 1' }],
    expect: [{ step: 'late', reply: 'OK' }],
  });
});

test.each([2, 3])('17: after a split vote, the second round has one candidate (seed %i)', async (seed) => {
  const scenario = scenarioOf('17-sentinel-split-brain');
  const rounds = [
    { event: 'sentinel.candidate', epoch: 1, count: 2 },
    { event: 'sentinel.candidate', epoch: 2, count: 1 },
  ];
  // Over a slow link, each stands before it hears from the other.
  const steps = [{ slow: ['S2', 'S3'], latency: '600ms', for: '10s' }];
  await prove(scenario, { steps, expect: [...scenario.expect, ...rounds] }, seed);
});
