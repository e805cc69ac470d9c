import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { readLedger } from '../src/figures/ledger/read-ledger.ts';

const scenario = bundled('lessons/17-sentinel-split-brain/scenario');

/** How many entries there are of each node and fate. */
function tally({ events, violations }, untilMs) {
  const soFar = (list) => list.filter(({ at }) => at <= untilMs);
  const counts = {};
  for (const { node, fate } of readLedger(soFar(events), soFar(violations))) {
    counts[`${node} ${fate}`] = (counts[`${node} ${fate}`] ?? 0) + 1;
  }
  return counts;
}

test("an isolated master's writes are on one node until it is flushed, and then lost", async () => {
  const run = await play(scenario);
  expect(tally(run, 23_400)).toEqual({ 'M copied': 3, 'M alone': 20, 'R2 copied': 6 });
  expect(tally(run, 50_000)).toEqual({ 'M copied': 3, 'M lost': 20, 'R2 copied': 6 });
});

test('a replicated write can be lost too, and a refused one cannot', async () => {
  const run = await play(scenario, { variant: 'replica-on-the-old-side' });
  expect(tally(run, 23_400)).toEqual({ 'M copied': 23, 'R2 refused': 6 });
  expect(tally(run, 50_000)).toEqual({ 'M copied': 3, 'M lost': 20, 'R2 refused': 6 });
});
