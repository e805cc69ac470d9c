import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromArray, fromText } from '../../src/resp/bytes.ts';
import { crc64 } from '../../src/store/crc64.ts';
import { dumpValue, restoreValue } from '../../src/store/dump.ts';
import { previewValue } from '../../src/store/preview.ts';
import { stringValue, type Value } from '../../src/store/value.ts';
import { TestStore } from './test-store.ts';

const bytes = fc.uint8Array({ size: 'medium' }).map(fromArray);
const values = fc.oneof(
  bytes.map(stringValue),
  fc.array(fc.tuple(bytes, bytes), { minLength: 1 }).map((pairs): Value => ({ type: 'hash', fields: new Map(pairs) })),
);

const restoreReply = (payload: string) => new TestStore().call(['RESTORE', 'k', '0', payload]);

describe('a dump', () => {
  test('restores to the same value', () => {
    fc.assert(
      fc.property(values, (value) => {
        expect(restoreValue(dumpValue(value))).toEqual(value);
      }),
      { seed: 1 },
    );
  });

  test('ends in the CRC-64 that Redis uses', () => {
    expect(crc64('123456789')).toBe('\xca\xd9\xb8\xc4\x14\xd9\xc6\xe9');
  });

  test('is refused once any byte is changed or cut off', () => {
    const payload = dumpValue(stringValue('hello'));
    const refusal = { error: 'ERR DUMP payload version or checksum are wrong' };
    for (let i = 0; i < payload.length; i++) {
      expect(restoreReply(`${payload.slice(0, i)}?${payload.slice(i + 1)}`)).toEqual(refusal);
      expect(restoreReply(payload.slice(0, i))).toEqual(refusal);
    }
  });

  test.each([
    ['an unknown type', '\x63\x01a'],
    ['a string longer than the payload', '\x00\x05ab'],
    ['a hash that claims four billion fields', '\x04\x80\xff\xff\xff\xff'],
    ['a hash with a field twice', '\x04\x02\x01f\x011\x01f\x012'],
  ])('with a good checksum but %s is refused', (_, value) => {
    const body = `${value}\x0a\x00`;
    expect(restoreReply(body + crc64(body))).toEqual({ error: 'ERR Bad data format' });
  });
});

describe('a preview', () => {
  test('cuts long text between characters', () => {
    const preview = previewValue(stringValue(fromText(`a${'锁'.repeat(100)}`)));
    expect(preview).toEqual({ type: 'string', length: 301, text: `a${'锁'.repeat(40)}` });
  });

  test("shows a hash's first eight fields, with bytes that are not text escaped", () => {
    const fields = new Map(Array.from({ length: 20 }, (_, i) => [`f${i}`, '\xff']));
    const shown = Array.from({ length: 8 }, (_, i) => [`f${i}`, '\\xff']);
    expect(previewValue({ type: 'hash', fields })).toEqual({ type: 'hash', length: 20, fields: shown });
  });
});
