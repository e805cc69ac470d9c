import { expect, test } from 'vitest';
import { formatValue } from '../src/wording/value.ts';
import { speak } from './speak.ts';

test('a set shows its members, and that there are more', () => {
  expect(formatValue({ type: 'set', length: 2, members: ['a', 'b'] })).toBe('{a, b}');
  expect(formatValue({ type: 'set', length: 9, members: ['a', 'b'] })).toBe('{a, b, …}');
});

test('a sorted set shows each score after its member', () => {
  expect(formatValue({ type: 'zset', length: 1, members: [['ada', '2.5']] })).toBe('{ada (2.5)}');
});

test('a packed member is called binary, and one with a stray byte is still shown', async () => {
  await speak('en');
  const packed = String.raw`\x10a\xe3\x00Z\x01\x00`;
  expect(formatValue({ type: 'zset', length: 1, members: [[packed, '5']] })).toBe('{‹binary› (5)}');
  expect(formatValue({ type: 'set', length: 1, members: [String.raw`note \xff`] })).toBe(String.raw`{note \xff}`);
});
