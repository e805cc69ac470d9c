import { expect, test } from 'vitest';
import { readMortals } from '../src/figures/expiry/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

test('a key is overdue until a read or the sweep deletes it', async () => {
  const after = await playLessonTo('32-expiry-and-eviction');
  const fates = ({ events, nowMs }) =>
    readMortals(events, 'M', nowMs)
      .map(({ fate }) => fate)
      .filter((fate) => fate !== 'live');
  expect(fates(after('code'))).toEqual([]);
  expect(fates(after('count'))).toEqual(['overdue']);
  expect(fates(after('recount'))).toEqual([...Array(12).fill('swept'), 'lazy']);
});
