import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/kernel/random.ts';
import { Dict } from '../../src/store/structures/dict.ts';

const names = (prefix: string, count: number) => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

function dictOf(keys: readonly string[]) {
  const dict = new Dict<number>();
  for (const key of keys) dict.set(key, 0);
  return dict;
}

test('it answers as a Map does, through growth and shrinking', () => {
  const run = fc.record({ adds: fc.boolean(), from: fc.nat(100), count: fc.nat(200), value: fc.nat() });
  const property = fc.property(fc.array(run, { maxLength: 12 }), (runs) => {
    const [dict, map] = [new Dict<number>(), new Map<string, number>()];
    for (const { adds, from, count, value } of runs) {
      const keys = names('k', from + count).slice(from);
      const wanted = keys.map((key) => (adds ? map.size < map.set(key, value).size : map.delete(key)));
      expect(keys.map((key) => (adds ? dict.set(key, value) : dict.delete(key)))).toEqual(wanted);
      expect([...dict.entries()].sort()).toEqual([...map].sort());
      expect([dict.size, dict.get('k50'), dict.has('k7')]).toEqual([map.size, map.get('k50'), map.has('k7')]);
    }
    expect([...dict.clone().entries()].sort()).toEqual([...map].sort());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a scan misses no key that stays, however the table is resized between its calls', () => {
  const passing = fc.array(fc.nat(400), { maxLength: 25 });
  const property = fc.property(fc.integer({ min: 1, max: 30 }), passing, (stayingCount, passingCounts) => {
    const staying = names('stays', stayingCount);
    const dict = dictOf(staying);
    const unseen = new Set(staying);
    let [cursor, present] = [0, 0];
    do {
      const wanted = passingCounts.pop() ?? present;
      while (present < wanted) dict.set(`passes${present++}`, 0);
      while (present > wanted) dict.delete(`passes${--present}`);
      cursor = dict.scan(cursor, (key) => unseen.delete(key));
    } while (cursor !== 0);
    expect([...unseen]).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the cursor counts from its top bit down', () => {
  const dict = dictOf(names('k', 8));
  dict.rehash(100);
  let cursor = 0;
  const cursors = names('', 8).map(() => {
    cursor = dict.scan(cursor, () => {});
    return cursor;
  });
  expect(cursors).toEqual([4, 2, 6, 1, 5, 3, 7, 0]);
});

test('a full table doubles a little at a time, and one under a tenth full shrinks', () => {
  const keys = names('k', 65);
  const dict = dictOf(keys.slice(0, 64));
  expect(dict.tableSizes).toEqual([64]);
  dict.set('k64', 0);
  dict.get('k0');
  expect(dict.tableSizes).toEqual([64, 128]);
  for (const key of keys.slice(13)) dict.delete(key);
  expect(dict.tableSizes).toEqual([128]);
  dict.delete('k12');
  expect(dict.tableSizes).toEqual([128, 16]);
});

test('a walk gives each key once, though its caller looks up and deletes during a rehash', () => {
  const dict = dictOf(names('k', 65));
  const walked: string[] = [];
  for (const key of dict.keys()) if (dict.has(key) && dict.delete(key)) walked.push(key);
  expect(walked.sort()).toEqual(names('k', 65).sort());
});

test('every key can be drawn at random, and none far more often than another', () => {
  const [dict, random] = [dictOf(names('k', 100)), new Random(1, 'dict')];
  const draws = names('', 20_000).map(() => dict.randomKey(random));
  const counts = [...new Set(draws)].map((key) => draws.filter((drawn) => drawn === key).length);
  expect(counts).toHaveLength(100);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(4);
  expect(new Dict().randomKey(random)).toBeUndefined();
});
