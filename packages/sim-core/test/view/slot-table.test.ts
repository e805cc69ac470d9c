import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignSlots, ownerOf, staleRuns } from '../../src/view/slot-table.ts';

const SLOTS = Array.from({ length: 24 }, (_, slot) => slot);
const slot = fc.constantFrom(...SLOTS);
const assignments = fc.array(fc.tuple(slot, slot, fc.constantFrom('A', 'B', 'C', null)), { maxLength: 12 });

function build(steps) {
  const owners = SLOTS.map(() => undefined);
  let table = [];
  for (const [a, b, node] of steps) {
    table = assignSlots(table, [Math.min(a, b), Math.max(a, b)], node);
    owners.fill(node ?? undefined, Math.min(a, b), Math.max(a, b) + 1);
  }
  return { table, owners };
}

test('a table agrees with a plain array of owners, in the fewest runs', () => {
  const property = fc.property(assignments, (steps) => {
    const { table, owners } = build(steps);
    expect(SLOTS.map((each) => ownerOf(table, each))).toEqual(owners);
    expect(table).toHaveLength(owners.filter((owner, index) => owner && owner !== owners[index - 1]).length);
  });
  fc.assert(property, { seed: 1 });
});

test('a belief is stale exactly where it names another owner', () => {
  const property = fc.property(assignments, assignments, (first, second) => {
    const [belief, truth] = [build(first), build(second)];
    const stale = staleRuns(belief.table, truth.table);
    const wrong = (each) => belief.owners[each] && truth.owners[each] && belief.owners[each] !== truth.owners[each];
    expect(SLOTS.filter((each) => ownerOf(stale, each))).toEqual(SLOTS.filter(wrong));
  });
  fc.assert(property, { seed: 1 });
});
