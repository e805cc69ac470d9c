import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STORE_COMMANDS } from '../../src/store/commands.ts';
import { matchesGlob } from '../../src/store/glob.ts';
import { MAX_STRING_BYTES } from '../../src/store/types/string.ts';
import { TestStore } from './test-store.ts';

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

test.each([
  ['0.1', '0.2', '0.3'],
  ['10.50', '0.1', '10.6'],
  ['5.0e3', '2.0e2', '5200'],
  ['1', '-1', '0'],
  ['9007199254740993', '1', '9007199254740994'],
])('INCRBYFLOAT makes %s + %s exactly %s', (start, amount, sum) => {
  const store = new TestStore();
  store.run(`SET n ${start}`);
  expect(store.run(`INCRBYFLOAT n ${amount}`)).toBe(sum);
});

test('a string may grow to the size limit and no further', () => {
  const store = new TestStore();
  const tooLong = { error: 'ERR string exceeds maximum allowed size (proto-max-bulk-len)' };
  expect(store.run(`SETRANGE k ${MAX_STRING_BYTES} x`)).toEqual(tooLong);
  expect(store.run(`SETRANGE k ${MAX_STRING_BYTES - 1} x`)).toBe(MAX_STRING_BYTES);
  expect(store.run('APPEND k x')).toEqual(tooLong);
  expect(store.run('LCS k k')).toEqual({ error: expect.stringContaining('Insufficient memory') });
});

test('HRANDFIELD repeats fields only for a negative count, which is bounded', () => {
  const store = new TestStore();
  store.run('HSET h a 1 b 2 c 3');
  const pairs = Array.from({ length: 50 }, () => String(store.run('HRANDFIELD h 2')));
  expect(new Set(pairs)).toEqual(new Set(['a,b', 'a,c', 'b,c']));
  const repeated = store.run('HRANDFIELD h -50') as string[];
  expect([repeated.length, new Set(repeated).size]).toEqual([50, 3]);
  expect(store.run('HRANDFIELD h -9223372036854775807')).toEqual({ error: 'ERR value is out of range' });
});

test('a scan lists once every key that stays, whatever is written and deleted between its pages', () => {
  const key = fc.nat(30).map((number) => `k${number}`);
  const change = fc.oneof(
    key.map((name) => ['SET', name, 'v']),
    key.map((name) => ['DEL', name]),
  );
  fc.assert(
    fc.property(fc.uniqueArray(key, { size: 'medium' }), fc.array(change), (keys, changes) => {
      const store = new TestStore();
      for (const name of keys) store.run(`SET ${name} v`);
      const staying = keys.filter((name) => !changes.some((argv) => argv[0] === 'DEL' && argv[1] === name));
      const pending = [...changes];
      const listed: string[] = [];
      let cursor = '0';
      do {
        const [next, page] = store.run(`SCAN ${cursor} COUNT 3`) as [string, string[]];
        cursor = next;
        listed.push(...page);
        for (const argv of pending.splice(0, 2)) store.call(argv);
      } while (cursor !== '0');
      expect(listed.filter((name) => staying.includes(name)).sort()).toEqual(staying.sort());
    }),
    { seed: 1 },
  );
});

test('a pattern of many stars is answered without trying every split', () => {
  expect(matchesGlob(`${'a*'.repeat(200)}b`, 'a'.repeat(5000))).toBe(false);
});

test.each([
  ['mset a 1 b 2', ['a', 'b']],
  ['del a b', ['a', 'b']],
  ['copy a b REPLACE', ['a', 'b']],
  ['lcs a b LEN', ['a', 'b']],
  ['hset h f v', ['h']],
  ['keys *', undefined],
])('%s is routed by the keys %j', (line, keys) => {
  const argv = line.split(' ');
  expect(STORE_COMMANDS.find(({ name }) => name === argv[0])?.keys?.(argv)).toEqual(keys);
});
