import { History } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { readCoverage } from '../src/figures/coverage/read-coverage.ts';

test.each([
  ['B1', { coveredSlots: 16384 - 5462, reachable: ['A', 'C'] }],
  ['C', { coveredSlots: 16384, reachable: ['A'] }],
])('with B and %s dead, one test fails and the cluster is down', async (second, expected) => {
  const { events } = await play(withSteps('cluster', '30s', 'at: 1s, crash: B', `at: 1s, crash: ${second}`));
  const viewer = new History(events).worldAt(30_000).nodes.get('A');

  expect(readCoverage(viewer)).toEqual({ masters: ['A', 'B', 'C'], ...expected });
  expect(viewer.clusterDown).toBe(true);
});
