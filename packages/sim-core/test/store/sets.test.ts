import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDouble, toExactText } from '../../src/store/double.ts';
import { TestStore } from './test-store.ts';

const range = (length: number) => Array.from({ length }, (_, i) => String(i));

describe('a set', () => {
  test('is an intset up to 512 integers, and a hash table for good after that', () => {
    const store = new TestStore();
    store.call(['SADD', 's', ...range(512)]);
    expect(store.keyspace.get('s')?.encoding).toBe('intset');
    store.run('SADD s 512');
    store.call(['SREM', 's', ...range(500)]);
    expect(store.keyspace.get('s')?.encoding).toBe('hashtable');
  });

  test.each(['', 'm'])('stays equal on a replica through SPOP, with members like %s7', (prefix) => {
    const [master, replica] = [new TestStore(), new TestStore()];
    master.call(['SADD', 's', ...range(60).map((digits) => prefix + digits)]);
    const popped = ['SPOP s', 'SPOP s 4', 'SPOP s 50'].flatMap((line) => master.run(line));
    for (const effect of master.effects) replica.call(effect);
    const left = (master.run('SMEMBERS s') as string[]).toSorted();
    expect((replica.run('SMEMBERS s') as string[]).toSorted()).toEqual(left);
    expect([popped.length, new Set([...popped, ...left]).size]).toEqual([55, 60]);
  });

  test('previews eight of its members', () => {
    const store = new TestStore();
    store.call(['SADD', 'small', ...range(20)]);
    store.run('SADD words a');
    expect(store.keyspace.get('small')?.preview()).toEqual({ type: 'set', length: 20, members: range(8) });
    expect(store.keyspace.get('words')?.preview()).toEqual({ type: 'set', length: 1, members: ['a'] });
  });
});

describe.each([
  ['SRANDMEMBER', 'SSCAN', (members: string[]) => ['SADD', 'k', ...members]],
  ['ZRANDMEMBER', 'ZSCAN', (members: string[]) => ['ZADD', 'k', ...members.flatMap((member) => ['0.5', member])]],
])('%s and %s', (pick, scan, add) => {
  const filled = (members: string[]) => {
    const store = new TestStore();
    store.call(add(members));
    return store;
  };
  const names = (count: number) => range(count).map((digits) => `m${digits}`);

  test.each([10, 200])('a negative count reaches each of %i members, and a positive one repeats none', (size) => {
    const store = filled(names(size));
    expect(new Set(store.run(`${pick} k -4000`) as string[])).toEqual(new Set(names(size)));
    expect(new Set(store.run(`${pick} k 9`) as string[]).size).toBe(9);
  });

  test('a count that would exhaust memory is refused', () => {
    expect(filled(['a']).run(`${pick} k -9000000000000`)).toEqual({ error: 'ERR value is out of range' });
  });

  test('a large one is scanned in pages that miss nothing', () => {
    const pages = filled(names(300)).pagesOf((cursor) => `${scan} k ${cursor} MATCH m*`);
    expect(pages.length).toBeGreaterThan(10);
    expect(new Set(pages.flat().filter((item) => item !== '0.5'))).toEqual(new Set(names(300)));
  });
});

describe('a sorted set', () => {
  test('is a listpack up to 128 members of 64 bytes', () => {
    const store = new TestStore();
    store.call(['ZADD', 'many', ...range(128).flatMap((digits) => [digits, digits])]);
    store.call(['ZADD', 'long', '0', 'x'.repeat(64)]);
    const encodings = () => ['many', 'long'].map((key) => store.keyspace.get(key)?.encoding);
    expect(encodings()).toEqual(['listpack', 'listpack']);
    store.run('ZADD many 0 more');
    store.call(['ZADD', 'long', '0', 'x'.repeat(65)]);
    expect(encodings()).toEqual(['skiplist', 'skiplist']);
  });

  test('previews its lowest members with their scores', () => {
    const store = new TestStore();
    store.run('ZADD z 2.5 b -inf a');
    const members = [
      ['a', '-inf'],
      ['b', '2.5'],
    ];
    expect(store.keyspace.get('z')?.preview()).toEqual({ type: 'zset', length: 2, members });
  });

  test.each([
    ['0.1', '0.10000000000000001'],
    ['1e17', '1e+17'],
    ['1e16', '10000000000000000'],
    ['-0.0001', '-0.0001'],
    ['0.00001', '1.0000000000000001e-05'],
    ['2.98023223876953125e-8', '2.9802322387695312e-08'],
    ['0x1p-1074', '4.9406564584124654e-324'],
    ['-Infinity', '-inf'],
  ])('prints the score %s as %s', (text, printed) => {
    expect(toExactText(parseDouble(text))).toBe(printed);
  });

  test('reads back every score that it prints', () => {
    const property = fc.property(fc.double({ noNaN: true }), (score) =>
      Object.is(parseDouble(toExactText(score)), score),
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
