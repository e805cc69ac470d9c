import { expect, test } from 'vitest';
import { bundled, play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';
import { readRunners } from '../src/figures/replica-ranking/read-ranking.ts';

const scenario = bundled('lessons/15-sentinel-failover/scenario');
const falls = ({ all }, replicas) => readRunners(all('sentinel.selected')[0], replicas).map(({ fellAt }) => fellAt);

test.each([
  [undefined, ['offset', undefined, 'eligible']],
  ['priority', [undefined, 'priority', 'eligible']],
])('each replica falls at the first test that it loses (%s)', async (variant, expected) => {
  expect(falls(await play(scenario, { variant }), ['R1', 'R2', 'R3'])).toEqual(expected);
});

test('equal replicas are parted by their ids', async () => {
  const run = await play(withSteps('sentinel', '40s', 'at: 1s, crash: M'));
  expect(falls(run, ['R1', 'R2']).toSorted()).toEqual(['id', undefined]);
});
