import { expect, test } from 'vitest';
import { bytesOf, placesOf, readShape, registersOf } from '../src/figures/value-shape/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

const { events } = (await playLessonTo('30-data-types'))('nearby');

test('a value is drawn as what it is used for', () => {
  const uses = ['views', 'board', 'signin:7', 'visitors', 'shops'].map((key) => readShape(events, key).use);
  expect(uses).toEqual(['string', 'zset', 'bitmap', 'hyperloglog', 'geo']);
});

test("a bitmap's bytes are read back from its preview", () => {
  expect(bytesOf(readShape(events, 'signin:7').value.text)).toEqual([0b11100000, 0b00000100, 0, 0b00000010]);
});

test("a HyperLogLog's registers are those that Redis 7.0 has for the same visitors", () => {
  const registers = registersOf(readShape(events, 'visitors').value.text);
  expect(registers.slice(0, 16)).toEqual([0, 1, 2, 5, 0, 1, 2, 0, 1, 1, 1, 0, 0, 0, 1, 0]);
});

test('places lie on the map as their coordinates do', () => {
  const { places } = placesOf(readShape(events, 'shops').value.members);
  const along = (axis) => places.toSorted((a, b) => a[axis] - b[axis]).map(({ name }) => name);
  expect(along('east')).toEqual(['Mentougou', 'Haidian', 'Tiananmen', 'Airport']);
  expect(along('north')).toEqual(['Mentougou', 'Tiananmen', 'Haidian', 'Airport']);
});
