import { crc16 } from 'redisson-ts/core';
import { expect, test } from 'vitest';
import { readHomes, readTraffic } from '../src/figures/key-homes/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

const moves = ({ events, world }) => readHomes(events, world).filter(({ first, now }) => first !== now);

test('with slots, keys move only to the new master, and no request fails', async () => {
  const end = (await playLessonTo('05-fourth-master'))('tally');
  expect(moves(end).map(({ now }) => now)).toEqual(Array(13).fill('D'));
  expect(readTraffic(end.events)).toMatchObject({ requests: 96, failures: 0 });
});

test('the mod N twist puts each key where its CRC16 says, by 3 and then by 4', async () => {
  const { events, world } = (await playLessonTo('05-fourth-master', 'mod-n'))('refill-4');
  const nodeOf = (key, nodes) => `N${(crc16(new TextEncoder().encode(key)) % nodes) + 1}`;
  const homes = readHomes(events, world);
  expect(homes).toHaveLength(48);
  expect(homes).toEqual(homes.map(({ key }) => ({ key, first: nodeOf(key, 3), now: nodeOf(key, 4) })));
});
