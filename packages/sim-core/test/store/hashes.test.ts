import { describe, expect, test } from 'vitest';
import { TestStore } from './test-store.ts';

function storeWith(fieldCount: number) {
  const store = new TestStore();
  store.call(['HSET', 'h', ...Array.from({ length: fieldCount }, (_, i) => [`f${i}`, `v${i}`]).flat()]);
  return store;
}

describe('a hash', () => {
  test.each(['HSET h new 1', `HSET h f0 ${'v'.repeat(65)}`, 'HINCRBY h new 1'])('leaves its listpack on %s', (line) => {
    const store = storeWith(512);
    expect(store.keyspace.get('h')?.encoding).toBe('listpack');
    store.run(line);
    store.run('HDEL h new f0 f1');
    expect(store.keyspace.get('h')?.encoding).toBe('hashtable');
    expect(store.run('HMGET h f0 f511')).toEqual([null, 'v511']);
  });

  test('in a table is scanned in pages that cover every field', () => {
    const pages = storeWith(600).pagesOf((cursor) => `HSCAN h ${cursor}`);
    expect(pages.length).toBeGreaterThan(50);
    expect(new Set(pages.flat()).size).toBe(1200);
  });
});

test('every change to a hash reaches the owner, and its last field takes the key with it', () => {
  const store = new TestStore();
  for (const line of ['HSET h a 1', 'HINCRBY h b 1', 'HDEL h missing', 'HDEL h a', 'HDEL h b', 'FLUSHALL']) {
    store.run(line);
  }
  expect(store.changes).toEqual(['written h', 'written h', 'written h', 'deleted h', 'flushed']);
});

test('a copied hash does not share its fields', () => {
  const store = new TestStore();
  for (const line of ['HSET h f 1', 'COPY h copy', 'HSET copy f 2']) store.run(line);
  expect(store.run('HGET h f')).toBe('1');
});

describe('HRANDFIELD', () => {
  test.each([
    [20, 3],
    [20, 15],
    [600, 10],
    [600, 900],
  ])('of %i fields gives up to %i that differ, each with its value', (fieldCount, count) => {
    const items = storeWith(fieldCount).run(`HRANDFIELD h ${count} WITHVALUES`) as string[];
    const fields = items.filter((_, i) => i % 2 === 0);
    expect(new Set(fields).size).toBe(Math.min(count, fieldCount));
    expect(items).toEqual(fields.flatMap((field) => [field, field.replace('f', 'v')]));
  });

  test('repeats fields only for a negative count, which is bounded', () => {
    const store = new TestStore();
    store.run('HSET h a 1 b 2 c 3');
    const pairs = Array.from({ length: 50 }, () => String(store.run('HRANDFIELD h 2')));
    expect(new Set(pairs)).toEqual(new Set(['a,b', 'a,c', 'b,c']));
    const repeated = store.run('HRANDFIELD h -50') as string[];
    expect([repeated.length, new Set(repeated).size]).toEqual([50, 3]);
    expect(store.run('HRANDFIELD h -9223372036854775807')).toEqual({ error: 'ERR value is out of range' });
  });

  test('repeats fields for a negative count, and reaches them all', () => {
    const fields = storeWith(5).run('HRANDFIELD h -200') as string[];
    expect([fields.length, new Set(fields).size]).toEqual([200, 5]);
  });

  test.each(['-9223372036854775807', '-100001', '-1000 WITHVALUES'])('refuses a reply as large as %s asks', (count) => {
    const store = new TestStore();
    store.call(['HSET', 'h', 'f', 'v'.repeat(100_000)]);
    expect(store.run(`HRANDFIELD h ${count}`)).toEqual({ error: 'ERR value is out of range' });
  });
});
