import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_STRING_BYTES, StringValue } from '../../src/store/types/string.ts';
import { TestStore } from './test-store.ts';

const TOO_LONG = { error: 'ERR string exceeds maximum allowed size (proto-max-bulk-len)' };

test.each([
  ['SET k -9223372036854775808', 'int'],
  ['SET k 9223372036854775808', 'embstr'],
  ['SET k 007', 'embstr'],
  [`SET k ${'x'.repeat(44)}`, 'embstr'],
  [`SET k ${'x'.repeat(45)}`, 'raw'],
  ['APPEND k 1', 'int'],
  ['SET k 1;APPEND k 1', 'raw'],
  ['SET k 1;APPEND k 1;INCR k', 'int'],
  ['INCRBYFLOAT k 3', 'embstr'],
  ['SET k 1;GETBIT k 2;GETRANGE k 0 0', 'int'],
  ['SET k 1;SETBIT k 2 1', 'raw'],
])('after %s the encoding is %s', (lines, encoding) => {
  const store = new TestStore();
  for (const line of lines.split(';')) store.run(line);
  expect(store.keyspace.get('k')?.encoding).toBe(encoding);
});

test('writes in place give the bytes that cutting and joining text gives, and leave a copy alone', () => {
  const writes = fc.array(fc.tuple(fc.nat(300), fc.string()));
  const property = fc.property(fc.string(), writes, (start, patches) => {
    const value = new StringValue(start);
    let expected = start;
    for (const [offset, patch] of patches) {
      const [copy, before] = [value.copy(), expected];
      value.write(offset, patch);
      expected = expected.slice(0, offset).padEnd(offset, '\0') + patch + expected.slice(offset + patch.length);
      expect([value.slice(3, 40), value.bytes, copy.bytes]).toEqual([expected.slice(3, 40), expected, before]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('20,000 writes to a growing string move it only a few times', () => {
  const store = new TestStore();
  const buffers = new Set<unknown>();
  for (let i = 0; i < 20_000; i++) {
    store.run(['APPEND k abcdefgh', `SETBIT k ${i} 1`, `SETRANGE k ${i} x`][i % 3] as string);
    buffers.add((store.keyspace.get('k') as StringValue).view().buffer);
  }
  expect(buffers.size).toBeLessThan(15);
});

test.each([
  `SETRANGE k ${MAX_STRING_BYTES} x`,
  'SETRANGE k 9223372036854775807 x',
  `SETBIT k ${MAX_STRING_BYTES * 8} 1`,
  'SETBIT k 4294967295 1',
  `BITFIELD k SET u8 0 1 SET u8 ${MAX_STRING_BYTES * 8 - 7} 1`,
])('%s is refused, and changes nothing', (line) => {
  const store = new TestStore();
  expect([store.run(line), store.run('EXISTS k')]).toEqual([TOO_LONG, 0]);
  store.run('SET k 12');
  expect([store.run(line), store.run('GET k'), store.keyspace.get('k')?.encoding]).toEqual([TOO_LONG, '12', 'int']);
});

test('the last bit that Redis allows reads as zero', () => {
  const store = new TestStore();
  store.run('SET k \xff\xff');
  expect([store.run('GETBIT k 4294967295'), store.run('BITFIELD k GET u8 4294967295')]).toEqual([0, [0]]);
});

test('PFCOUNT is sent to replicas only when it had to count', () => {
  const store = new TestStore();
  const replies = ['PFADD k a b c', 'PFCOUNT k', 'PFCOUNT k', 'PFADD k a', 'PFCOUNT k'].map((line) => store.run(line));
  expect(replies).toEqual([1, 3, 3, 0, 3]);
  expect(store.effects.map(([name]) => name)).toEqual(['PFADD', 'PFCOUNT']);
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
  expect(store.run(`SETRANGE k ${MAX_STRING_BYTES} x`)).toEqual(TOO_LONG);
  expect(store.run(`SETRANGE k ${MAX_STRING_BYTES - 1} x`)).toBe(MAX_STRING_BYTES);
  expect(store.run('APPEND k x')).toEqual(TOO_LONG);
  expect(store.run('LCS k k')).toEqual({ error: expect.stringContaining('Insufficient memory') });
});
