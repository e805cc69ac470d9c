import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Listpack } from '../../src/store/structures/listpack.ts';

const SEEDED = { seed: 7, numRuns: 100 };
const hex = (bytes: string) => Buffer.from(bytes, 'latin1').toString('hex');

const integerAtAnEdge = fc
  .tuple(fc.constantFrom(0n, 7n, 12n, 15n, 23n, 31n, 53n, 63n), fc.constantFrom(1n, -1n), fc.bigInt(-1n, 1n))
  .map(([bits, sign, step]) => String(sign * (1n << bits) + step));
const item = fc.oneof(
  integerAtAnEdge,
  fc.constantFrom('', '-0', '007', '+1', '1 ', '\xff', '\x00\x80'),
  fc.constantFrom(63, 64, 125, 126, 4095, 4096, 16_377, 16_378).map((length) => '\xff'.repeat(length)),
);

describe('a listpack', () => {
  test.each([
    ['127', '7f01'],
    ['128', 'c08002'],
    ['-1', 'dfff02'],
    ['4096', 'f1001003'],
    ['-32769', 'f2ff7fff04'],
    ['8388608', 'f30000800005'],
    ['-9223372036854775808', 'f4000000000000008009'],
    ['01', '82303103'],
  ])('stores %s as %s', (value, entry) => {
    const size = (7 + entry.length / 2).toString(16).padStart(2, '0');
    expect(hex(Listpack.from([value]).toBytes())).toBe(`${size}0000000100${entry}ff`);
  });

  test('acts as an array does, and comes back from its bytes', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(item, { maxLength: 3 }));
    const property = fc.property(fc.array(edit), item, (edits, sought) => {
      const [listpack, model] = [new Listpack(), [] as string[]];
      for (const [at, count, items] of edits) {
        const index = at % (model.length + 1);
        listpack.splice(index, count, ...items);
        model.splice(index, count, ...items);
      }
      expect([...listpack]).toEqual(model);
      expect(model.map((_, i) => listpack.at(-1 - i))).toEqual(model.toReversed());
      expect(listpack.at(model.length)).toBeUndefined();
      expect(listpack.indexOf(sought, 2)).toBe(model.findIndex((other, i) => other === sought && i % 2 === 0));
      expect(listpack.toBytes()).toHaveLength(listpack.byteLength);
      expect(Listpack.fromBytes(listpack.toBytes())?.slice()).toEqual(model);
    });
    fc.assert(property, SEEDED);
  });

  test('counts its entries when there are too many for the header', () => {
    const bytes = Listpack.from(Array(70_000).fill('1')).toBytes();
    expect(hex(bytes.slice(4, 6))).toBe('ffff');
    expect(Listpack.fromBytes(bytes)?.length).toBe(70_000);
  });

  test.each([
    ['a wrong size', '0a00000001000101ff'],
    ['a wrong count', '0900000002000101ff'],
    ['no terminator', '090000000100010100'],
    ['a wrong back-length', '0900000001000102ff'],
    ['an unknown encoding', '090000000100f501ff'],
    ['a string that runs past the end', '0d0000000100f0ffffffff05ff'],
  ])('is refused with %s', (_, bytes) => {
    expect(Listpack.fromBytes(Buffer.from(bytes, 'hex').toString('latin1'))).toBeUndefined();
  });
});
