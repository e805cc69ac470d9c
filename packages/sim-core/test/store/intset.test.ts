import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Intset } from '../../src/store/structures/intset.ts';

const hexOf = (intset: Intset) => Buffer.from(intset.toBytes(), 'latin1').toString('hex');
const itemsOf = (intset: Intset) => Array.from({ length: intset.size }, (_, i) => intset.at(i));

test('an intset holds what a plain set does, in order', () => {
  const item = fc
    .tuple(fc.constantFrom(0n, 15n, 31n, 62n), fc.constantFrom(1n, -1n), fc.bigInt(-2n, 2n))
    .map(([bits, sign, step]) => sign * (1n << bits) + step);
  const property = fc.property(fc.array(fc.tuple(fc.boolean(), item), { maxLength: 80, size: 'max' }), (changes) => {
    const [intset, model] = [Intset.empty(), new Set<bigint>()];
    for (const [adds, integer] of changes) {
      expect(intset.has(integer)).toBe(model.has(integer));
      if (adds) expect(intset.add(integer)).toBe(model.size < model.add(integer).size);
      else expect(intset.delete(integer)).toBe(model.delete(integer));
    }
    expect(itemsOf(intset)).toEqual([...model].sort((a, b) => Number(a - b)));
    expect(Intset.fromBytes(intset.toBytes())?.toBytes()).toBe(intset.toBytes());
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a wide item widens all the others, and they stay wide after it has gone', () => {
  const intset = Intset.empty();
  intset.add(32_767n);
  intset.add(-32_768n);
  expect(hexOf(intset)).toBe('02000000020000000080ff7f');
  intset.add(32_768n);
  intset.delete(32_768n);
  expect(hexOf(intset)).toBe('04000000020000000080ffffff7f0000');
});

test.each([
  ['a short header', '020000'],
  ['a width of three', '0300000001000000010000'],
  ['a count beyond its bytes', '02000000ffffffff0100'],
  ['items out of order', '020000000200000002000100'],
  ['an item twice', '020000000200000001000100'],
])('bytes with %s are refused', (_, hex) => {
  expect(Intset.fromBytes(Buffer.from(hex, 'hex').toString('latin1'))).toBeUndefined();
});
