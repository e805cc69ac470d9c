import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { readBids } from '../src/figures/ballot/read-ballot.ts';

const scenario = bundled('lessons/12-election/scenario');

test('the ballot keeps the offsets that ranked the replicas, after the loser has caught up', async () => {
  const { events, all } = await play(scenario);
  const [won] = all('election.won');
  const { B1, B2 } = Object.fromEntries(readBids(events, ['B', 'B1', 'B2']));

  expect(B2).toMatchObject({ wait: { rank: 0 }, epoch: won.epoch, hasWon: true });
  expect(B2.voters.toSorted()).toEqual(['A', 'C']);
  expect(B1).toMatchObject({ wait: { rank: 1 }, epoch: undefined, voters: [], hasWon: false, beatenAtMs: won.at });
  expect(B2.offset - B1.offset).toBe(3 * '*2\r\n$4\r\nINCR\r\n$5\r\nlikes\r\n'.length);
});
