import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LinkedList, linkedItemBytes } from '../../src/internals/encodings/linked-list.ts';
import { Ziplist } from '../../src/internals/encodings/ziplist.ts';
import { fromArray, toArray } from '../../src/resp/bytes.ts';
import { ziplistEdits } from './ziplist-edits.ts';

const RUNS = { seed: 9, numRuns: 100 };

/** Follows `zltail` and each `prevlen`, and gives the offsets that it lands on. */
function walkBack(bytes: string) {
  const view = new DataView(toArray(bytes).buffer);
  const offsets = [];
  for (let offset = view.getUint32(4, true), left = view.getUint16(8, true); left > 0; left--) {
    offsets.unshift(offset);
    offset -= view.getUint8(offset) === 254 ? view.getUint32(offset + 1, true) : view.getUint8(offset);
  }
  return offsets;
}

test('a ziplist has the header, prevlens and encodings of Redis', () => {
  const bytes = [23, 0, 0, 0, 18, 0, 0, 0, 3, 0, 0, 0xf8, 2, 4, ...toArray('slot'), 6, 0xc0, 0xe8, 3, 0xff];
  expect(Ziplist.from(['7', 'slot', '1000']).toBytes()).toBe(fromArray(Uint8Array.from(bytes)));
});

test('a ziplist acts as an array does, and can be walked backwards', () => {
  fc.assert(
    fc.property(ziplistEdits, ({ ziplist, items }) => {
      const bytes = ziplist.toBytes();
      const offsets = walkBack(bytes);
      expect(ziplist.entries.map(({ item }) => item)).toEqual(items);
      expect(offsets[0] ?? 10).toBe(10);
      for (const [i, { encoding, data }] of ziplist.entries.entries()) {
        expect(bytes.slice(offsets[i], offsets[i + 1] ?? -1).endsWith(encoding + data)).toBe(true);
      }
    }),
    RUNS,
  );
});

test.each([
  [249, 1],
  [250, 5],
  [253, 5],
  [254, 1],
])('a large entry before five of %i bytes makes %i of them grow', (entryBytes, grownCount) => {
  const ziplist = Ziplist.from(Array(5).fill('x'.repeat(entryBytes - 3)));
  const changes: string[] = [];
  ziplist.insert(0, 'y'.repeat(300), (step) => 'change' in step && changes.push(step.change));
  expect(changes.filter((change) => change === 'grows')).toHaveLength(grownCount);
});

test('a cascade is not undone when its cause is deleted', () => {
  const ziplist = Ziplist.from(['y'.repeat(300), ...Array(3).fill('x'.repeat(248))]);
  ziplist.delete(0, 1);
  expect(ziplist.entries.map(({ isWide }) => isWide)).toEqual([false, true, true]);
});

test('a linked list acts as an array does, and costs what its items do', () => {
  const edit = fc.tuple(fc.nat(4), fc.nat(), fc.constantFrom('a', '12', 'b'.repeat(40)), fc.nat(3));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      const [list, items] = [new LinkedList(), [] as string[]];
      for (const [kind, place, item, count] of edits) {
        const index = place % (items.length + 1);
        if (kind === 0) list.remove(index, items.splice(index, count).length);
        else if (kind === 1) {
          list.removeEqual(item, place % 2 ? 'left' : 'right', count);
          for (let i = 0; i < count && items.includes(item); i++) {
            items.splice(place % 2 ? items.indexOf(item) : items.lastIndexOf(item), 1);
          }
        } else {
          list.insert(index, item);
          items.splice(index, 0, item);
        }
      }
      expect(list.slice(0, Infinity)).toEqual(items);
      expect(list.memoryBytes).toBe(items.reduce((sum, item) => sum + linkedItemBytes(item), 64));
    }),
    RUNS,
  );
});
