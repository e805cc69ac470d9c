import fc from 'fast-check';
import { Ziplist } from '../../src/internals/encodings/ziplist.ts';

const item = fc.oneof(
  fc.integer({ min: 245, max: 253 }).map((length) => 'x'.repeat(length)),
  fc.constantFrom(0, 1, 63, 64, 300, 16_383, 16_384).map((length) => 'y'.repeat(length)),
  fc.integer({ min: -2, max: 14 }).map(String),
  fc
    .tuple(fc.constantFrom(7n, 15n, 23n, 31n, 63n), fc.constantFrom(1n, -1n), fc.constantFrom(-1n, 0n))
    .map(([bits, sign, step]) => String((sign << bits) + step)),
);

/** A ziplist and an array that have had the same insertions and deletions, at the edges of every encoding. */
export const ziplistEdits = fc
  .array(fc.tuple(fc.nat(), fc.option(item, { freq: 4 })), { minLength: 1, maxLength: 30, size: 'max' })
  .map((edits) => {
    const [ziplist, items] = [new Ziplist(), [] as string[]];
    for (const [place, added] of edits) {
      const index = place % (items.length + 1);
      if (added === null) ziplist.delete(index, items.splice(index, 1 + (place % 2)).length);
      else {
        ziplist.insert(index, added);
        items.splice(index, 0, added);
      }
    }
    return { ziplist, items };
  });
