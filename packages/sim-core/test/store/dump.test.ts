import { describe, expect, test } from 'vitest';
import { Random } from '../../src/kernel/random.ts';
import { isError, OK } from '../../src/resp/reply.ts';
import { crc64 } from '../../src/store/crc64.ts';
import { Listpack } from '../../src/store/structures/listpack.ts';
import { SMALL_VALUES, TABLE_VALUES } from './sample-values.ts';
import { TestStore } from './test-store.ts';

const BAD_FORMAT = { error: 'ERR Bad data format' };
const FOOTER_BYTES = 10;
/** Thirty times `a`: one literal, then a reference to 29 bytes that starts one back. */
const COMPRESSED = '\x00\xc3\x05\x1e\x00a\xe0\x14\x00';

const sealed = (value: string) => `${value}\x0a\x00${crc64(`${value}\x0a\x00`)}`;
const restore = (payload: string, store = new TestStore()) => store.call(['RESTORE', 'k', '0', payload, 'REPLACE']);

function packed(...items: string[]) {
  const bytes = Listpack.from(items).toBytes();
  return String.fromCharCode(bytes.length) + bytes;
}

function dumpAfter(command: readonly string[]) {
  const store = new TestStore();
  store.call(command);
  return store.run('DUMP k') as string;
}

describe('a dump', () => {
  test.each(SMALL_VALUES)('of %s restores to a value with the same dump', (_, command) => {
    expect(dumpAfter(['RESTORE', 'k', '0', dumpAfter(command)])).toBe(dumpAfter(command));
  });

  test.each(TABLE_VALUES)('of %s restores to as many bytes', (_, command) => {
    expect(dumpAfter(['RESTORE', 'k', '0', dumpAfter(command)])).toHaveLength(dumpAfter(command).length);
  });

  test('ends in the CRC-64 that Redis uses', () => {
    expect(crc64('123456789')).toBe('\xca\xd9\xb8\xc4\x14\xd9\xc6\xe9');
  });

  test('may hold a compressed string, or a list in the plain format', () => {
    const store = new TestStore();
    restore(sealed(COMPRESSED), store);
    expect(store.run('GET k')).toBe('a'.repeat(30));
    restore(sealed('\x01\x02\x01a\xc0\xff'), store);
    expect(store.run('LRANGE k 0 -1')).toEqual(['a', '-1']);
  });

  test('is refused once any byte is changed or cut off', () => {
    const payload = dumpAfter(['SET', 'k', 'hello']);
    const refusal = { error: 'ERR DUMP payload version or checksum are wrong' };
    for (let i = 0; i < payload.length; i++) {
      expect(restore(`${payload.slice(0, i)}?${payload.slice(i + 1)}`)).toEqual(refusal);
      expect(restore(payload.slice(0, i))).toEqual(refusal);
    }
  });

  test.each([
    ['an unknown type', '\x63\x01a'],
    ['a string longer than the payload', '\x00\x05ab'],
    ['a compressed string that claims four gigabytes', '\x00\xc3\x02\x80\xff\xff\xff\xff\x00a'],
    ['a reference to before the start', '\x00\xc3\x02\x03\x20\x00'],
    ['a hash that claims four billion fields', '\x04\x80\xff\xff\xff\xff'],
    ['a hash with a field twice', '\x04\x02\x01f\x011\x01f\x012'],
    ['a packed hash with a field twice', `\x10${packed('f', '1', 'f', '2')}`],
    ['a field with no value', `\x10${packed('f')}`],
    ['a list of empty nodes', `\x12\x01\x02${packed()}`],
    ['an empty intset', '\x0b\x08\x02\0\0\0\0\0\0\0'],
    ['scores out of order', `\x11${packed('a', '2', 'b', '1')}`],
    ['a score that is no number', '\x05\x01\x01a\0\0\0\0\0\0\xf8\x7f'],
  ])('with a good checksum but %s is refused, and the old value stays', (_, value) => {
    const store = new TestStore();
    store.run('SET k old');
    expect(restore(sealed(value), store)).toEqual(BAD_FORMAT);
    expect(store.run('GET k')).toBe('old');
  });

  test('that is damaged at random under a good checksum is refused, or gives a value that dumps and restores', () => {
    const random = new Random(1, 'damage');
    const collections = SMALL_VALUES.filter(([, [name]]) => name !== 'SET');
    const bodies = [COMPRESSED, ...collections.map(([, command]) => dumpAfter(command).slice(0, -FOOTER_BYTES))];
    const store = new TestStore();
    const [refusals, secondRestores] = [new Set<string>(), [] as string[]];
    for (let i = 0; i < 10_000; i++) {
      const body = [...(bodies[i % bodies.length] ?? '')];
      for (let edits = 1 + random.below(2); edits > 0; edits--) {
        const added = random.below(8) === 0 ? '' : String.fromCharCode(random.below(random.below(2) ? 256 : 20));
        body.splice(random.below(body.length), random.below(8) === 0 ? 0 : 1, added);
      }
      const reply = restore(sealed(body.join('')), store);
      if (isError(reply)) refusals.add(reply.error);
      else secondRestores.push(JSON.stringify(restore(store.run('DUMP k') as string, store)));
    }
    expect([...refusals]).toEqual([BAD_FORMAT.error]);
    expect(new Set(secondRestores)).toEqual(new Set([JSON.stringify(OK)]));
    expect(secondRestores.length).toBeGreaterThan(1000);
  });
});
