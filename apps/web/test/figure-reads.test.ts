import { expect, test } from 'vitest';
import { readLog } from '../src/figures/reads/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

test('only reads from the lagging replica are stale, by the time since the write that it lacks', async () => {
  const { events, world } = (await playLessonTo('06-read-modes'))('later');
  const stale = readLog(events, world, {}).rows.filter((row) => row.staleMs !== undefined);
  expect(stale.map(({ node, held, latest }) => [node, held.get(node), latest])).toEqual(
    Array(3).fill(['R2', '"10"', '"20"']),
  );
  expect(stale[1].staleMs - stale[0].staleMs).toBeCloseTo(600, -1);
});
