import { expect, test } from 'vitest';
import { compare, median } from './compare.ts';

const NEVER = Number.NaN;

test('the median of an even count lies between the middle two', () => {
  expect([median([10, 2, 9]), median([10, 2, 9, 1])]).toEqual([9, 5.5]);
});

test.each([
  ['10% for a long time', 'failover_ms', [4000, 4000, 4000], [3600, 4400]],
  ['150 ms for a short time', 'failover_ms', [500, 500, 500], [350, 650]],
  ['the bootstrap interval for scattered times', 'failover_ms', [1000, 4000, 9000], [1000, 9000]],
  ['10% for a rate, however scattered', 'pings_per_s', [1, 10, 30], [9, 11]],
])('it accepts %s', (_, metric, samples, range) => {
  expect(compare('cluster_sigkill', metric, samples, [1]).accepted).toEqual(range);
});

test.each([
  [[4400], 'ok'],
  [[4401], 'MISS'],
  [[3599], 'MISS'],
  [[4000, 4000, NEVER], 'ok'],
  [[4000, NEVER, NEVER], 'MISS'],
])('against 4000 ms, trials of %j are %s', (trials, verdict) => {
  expect(compare('cluster_sigkill', 'failover_ms', [4000], trials).verdict).toBe(verdict);
});

test('a time after healing is only reported, but one after a restart is judged', () => {
  expect(compare('sentinel_partition', 'return_to_demoted_ms', [4000], [1]).verdict).toBe('reported');
  expect(compare('sentinel_sigkill', 'return_to_demoted_ms', [4000], [1]).verdict).toBe('MISS');
});
