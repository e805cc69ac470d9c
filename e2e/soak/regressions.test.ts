import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from '../../packages/sim-core/test/scenario/play.ts';
import { examine } from './examine.ts';

const folder = new URL('../../scenarios/regressions/', import.meta.url);

test.each(readdirSync(folder))('%s is judged to its end, and breaks no property', async (file) => {
  const verdicts = await examine(read(readFileSync(new URL(file, folder), 'utf8')));
  expect(Object.values(verdicts).filter((verdict) => typeof verdict === 'string')).toEqual([]);
  expect(verdicts).toMatchObject({ converges: true, 'tasks-end': true });
});
