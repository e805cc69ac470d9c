import { expect, test } from 'vitest';
import { parseScenario } from '../../packages/sim-core/src/index.ts';
import { groupFinds, tally } from './report.ts';
import { LONG, PAIRS, SEEDS_PER_SETUP, setupOf } from './setups.ts';
import { soakSeed } from './soak-seed.ts';

test('one seed of every topology and lock kind finds nothing, and each property is judged in most', async () => {
  const outcomes = [];
  const titles = new Set();
  for (let index = 0; index < PAIRS.length; index++) {
    const { title } = setupOf(index, LONG);
    if (!titles.has(title)) outcomes.push(await soakSeed(index * SEEDS_PER_SETUP));
    titles.add(title);
  }
  expect(outcomes.flatMap(({ find }) => find?.text ?? [])).toEqual([]);
  for (const [property, { judged }] of Object.entries(tally(outcomes)))
    expect(judged, property).toBeGreaterThan(outcomes.length * 0.4);
});

test('setups are sound scenario files, and a number always gives the same one', () => {
  for (let seed = 100; seed < 100 + 2 * PAIRS.length; seed++) {
    expect(parseScenario(JSON.stringify(setupOf(seed, LONG))).base.seed).toBe(seed);
    expect(setupOf(seed, LONG)).toEqual(setupOf(seed, LONG));
  }
});

test('finds that differ only in names and numbers are one group, led by the one with the fewest faults', () => {
  const found = (seed, message, ...faults) => ({
    verdicts: {},
    find: { seed, property: 'converges', message, faults },
  });
  const groups = groupFinds([
    found(1, 'A gives slot 5 to B1', 'cut', 'cut'),
    found(2, 'A gives slot 5 to B1', 'crash'),
    found(3, 'C1 gives slot 70 to A', 'cut'),
    found(4, 'M and R1 are both still masters', 'cut'),
    { verdicts: {} },
  ]);
  expect(groups.map((finds) => finds.map(({ seed }) => seed))).toEqual([[3, 1], [2], [4]]);
});
