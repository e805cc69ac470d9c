import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type ScoredMember, SkipList, sortsBefore } from '../../src/store/structures/skip-list.ts';

const inOrder = (scores: Map<string, number>): ScoredMember[] =>
  [...scores].sort(([a, aScore], [b, bScore]) => (aScore === bScore ? (a < b ? -1 : 1) : aScore < bScore ? -1 : 1));

function listOf(size: number) {
  const list = new SkipList();
  for (let i = 0; i < size; i++) list.insert(`m${i}`, (i * 7919) % size);
  return list;
}

test('a skip list keeps the order, ranks, spans and backward links of a sorted array', () => {
  const change = fc.tuple(
    fc.nat(80).map(String),
    fc.option(fc.constantFrom(-Infinity, -1, 0, 0.5, 2, Infinity), { freq: 3 }),
  );
  const property = fc.property(fc.array(change, { maxLength: 300, size: 'max' }), (changes) => {
    const [list, model] = [new SkipList(), new Map<string, number>()];
    for (const [member, score] of changes) {
      expect(list.delete(member, model.get(member) ?? 0)).toBe(model.delete(member));
      if (score === null) continue;
      list.insert(member, score);
      model.set(member, score);
    }
    const entries = inOrder(model);
    expect(list.size).toBe(entries.length);
    expect([...list.walk(0, 'up')]).toEqual(entries);
    expect([...list.walk(list.size - 1, 'down')]).toEqual(entries.toReversed());
    expect(entries.map((entry) => list.countBefore(sortsBefore(...entry)))).toEqual([...entries.keys()]);
    expect(entries.map((_, rank) => list.walk(rank, 'up').next().value)).toEqual(entries);
    expect(entries.map((entry) => list.rankOf(...entry))).toEqual([...entries.keys()]);
    expect(list.tail?.member).toBe(entries.at(-1)?.[0]);
    for (const level of list.header.links.keys()) {
      let passed = 0;
      for (let link = list.header.links[level]; link; link = link.forward?.links[level]) {
        passed += link.span;
        if (link.forward) expect(link.forward.member).toBe(entries[passed - 1]?.[0]);
      }
      expect(passed).toBe(entries.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('each level has a quarter of the entries of the one below', () => {
  const list = listOf(20_000);
  for (const level of [1, 2, 3]) {
    let count = 0;
    for (let node = list.header.links[level]?.forward; node; node = node.links[level]?.forward) count++;
    expect(Math.abs(count / (list.size / 4 ** level) - 1)).toBeLessThan(0.125);
  }
});

test('a search among 20,000 entries compares a few dozen', () => {
  const list = listOf(20_000);
  let comparisons = 0;
  for (let bound = 0; bound < list.size; bound += 200) {
    expect(list.countBefore((_, score) => ++comparisons > 0 && score < bound)).toBe(bound);
  }
  expect(comparisons / 100).toBeLessThan(40);
});

test('an emptied list has no levels left', () => {
  const list = listOf(500);
  for (const entry of [...list.walk(0, 'up')]) list.delete(...entry);
  expect([list.size, list.linkCount, list.header.links]).toEqual([0, 0, []]);
});
