import { expect, test } from 'vitest';
import { keySlot } from '../src/core.ts';
import recorded from './recordings/slots.json';

test('all 73 recorded keys hash to the slot that Redis gives them', () => {
  expect(recorded).toHaveLength(73);
  expect(recorded.map(({ key }) => ({ key, slot: keySlot(key) }))).toEqual(recorded);
});

test('a key hashes alike as text and as its UTF-8 bytes', () => {
  expect(keySlot(Uint8Array.of(0x7b, 0xc3, 0xa9, 0x7d, 0xff))).toBe(keySlot('é'));
});
