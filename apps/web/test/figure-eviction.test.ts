import { expect, test } from 'vitest';
import { readTenants } from '../src/figures/eviction/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

test.each([
  ['lru', 'evicted', 'kept'],
  ['noeviction', 'kept', 'refused'],
])('under %s a hot key is %s and the last report %s', async (variant, hot, last) => {
  const tenants = readTenants((await playLessonTo('32-expiry-and-eviction', variant))('hot-left').events, 'M');
  expect(tenants).toHaveLength(33);
  expect(tenants[0]).toMatchObject({ key: 'hot:1', reads: 100, hasTtl: false, fate: hot });
  expect(tenants.at(-1)).toMatchObject({ key: 'report:30', fate: last });
});
