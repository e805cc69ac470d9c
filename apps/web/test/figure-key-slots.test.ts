import { expect, test } from 'vitest';
import { cutAtTag, readPlacement } from '../src/figures/key-slots/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

test.each([
  ['order{100}:info', ['order{', '100', '}:info']],
  ['{}order{1}', ['', '{}order{1}', '']],
  ['订单{{甲}}', ['订单{', '{甲', '}}']],
])('%s is cut around its hashed part', (key, parts) => expect(cutAtTag(key)).toEqual(parts));

test('a split batch shows one command for each slot, at the node that owns it', async () => {
  const { events, world } = (await playLessonTo('02-hash-tags'))('batch');
  expect(readPlacement(events, world).nodes).toEqual([
    { name: 'A', sent: 1, slots: [[1649, ['user:1000']]] },
    {
      name: 'B',
      sent: 2,
      slots: [
        [5712, ['user:1001', '{user:1001}:cart']],
        [9779, ['user:1002']],
      ],
    },
    { name: 'C', sent: 1, slots: [[13842, ['user:1003']]] },
  ]);
});
