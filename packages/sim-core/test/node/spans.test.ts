import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SpanMap } from '../../src/cluster/span-map.ts';
import { difference, toSlots, toSpans, union } from '../../src/cluster/spans.ts';

const SLOTS = 24;

test('a span map holds, and gives up, what an array with an entry for each slot would', () => {
  const write = fc.tuple(fc.uniqueArray(fc.nat(SLOTS - 1)), fc.constantFrom('A', 'B', 'C', undefined));
  const property = fc.property(fc.array(write), (writes) => {
    const map = new SpanMap<string | undefined>(undefined);
    const model = new Array<string | undefined>(SLOTS).fill(undefined);
    for (const [slots, owner] of writes) {
      expect(map.set(toSpans(slots), owner)).toEqual(new Set(slots.map((slot) => model[slot])));
      for (const slot of slots) model[slot] = owner;
      expect(model.map((_, slot) => map.get(slot))).toEqual(model);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('spans of slots add and subtract as sets do', () => {
  const slots = fc.uniqueArray(fc.nat(30), { maxLength: 30, size: 'max' });
  const property = fc.property(slots, slots, (a, b) => {
    expect(difference(toSpans(a), toSpans(b))).toEqual(toSpans(a.filter((slot) => !b.includes(slot))));
    expect(toSlots(union(toSpans(a), toSpans(b)))).toEqual([...new Set([...a, ...b])].sort((x, y) => x - y));
  });
  fc.assert(property, { seed: 1 });
});
