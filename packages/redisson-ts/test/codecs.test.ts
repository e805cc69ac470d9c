import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { CheckedCodec } from '../src/codecs/codec.ts';
import { bytesCodec, CodecError, jsonCodec, numberCodec, stringCodec } from '../src/core.ts';

const utf8 = (text: string) => new TextEncoder().encode(text);
const CODECS = { string: stringCodec, number: numberCodec, bytes: bytesCodec, json: jsonCodec() };
const checked = (name: string) => new CheckedCodec(CODECS[name]);
const cycle = { self: {} };
cycle.self = cycle;

test.each([
  ['string', '\uFEFFa\0🔒'],
  ['number', 0.1 + 0.2],
  ['number', 5e-324],
  ['number', 2 ** 60],
  ['number', -Number.MAX_VALUE],
  ['json', { text: '\uD800', none: null }],
  ['json', false],
])('the %s codec gives back %j', (name, value) => {
  expect(checked(name).decode(checked(name).encode(value))).toEqual(value);
});

test.each([
  ['string', 1],
  ['string', 'half \uD83D'],
  ['number', '1'],
  ['number', Infinity],
  ['bytes', [1]],
  ['json', null],
  ['json', [Number.NaN]],
  ['json', { tags: new Set([1]) }],
  ['json', 1n],
  ['json', () => {}],
  ['json', cycle],
])('the %s codec refuses to encode %o', (name, value) => {
  expect(() => checked(name).encode(value)).toThrow(CodecError);
});

test.each(['', ' 1', '0x10', 'NaN', '1e999', '9007199254740993'])('the number codec refuses to read %j', (text) => {
  expect(() => checked('number').decode(utf8(text))).toThrow(CodecError);
});

test("the number codec reads a Java double's text", () => {
  expect(['1.0E10', '-2.0'].map((text) => numberCodec.decode(utf8(text)))).toEqual([1e10, -2]);
});

test("bytes that are not text point to Java's default codec", () => {
  expect(() => checked('string').decode(Uint8Array.of(3, 0xe1))).toThrow("Java's default codec");
});

test('an error that is logged shows nothing of the value', () => {
  let logged = '';
  try {
    checked('json').decode(utf8('hunter2'));
  } catch (error) {
    logged = inspect(error);
  }
  expect(logged).toContain('it is not JSON');
  expect(logged).not.toMatch(/hunter2|Uint8Array/);
});

test("a user's codec that throws, or returns no bytes, ends in a CodecError", () => {
  const cause = new Error('mine');
  const decode = () => {
    throw cause;
  };
  const codec = new CheckedCodec({ encode: String, decode });
  expect(() => codec.encode(1)).toThrow('must return a Uint8Array');
  expect(() => codec.decode(utf8('1'))).toThrow(expect.objectContaining({ name: 'CodecError', cause }));
});
