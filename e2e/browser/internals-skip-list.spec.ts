import { expect } from '@playwright/test';
import { test } from './support/internals.ts';

test('a search follows spans that add up to the rank, and a write rewrites them', async ({ bench }) => {
  await bench.open('skip-list');
  const { drawing } = bench;
  const tower = (member) => drawing.locator(`[data-member="${member}"]`);
  const followed = drawing.locator('.skip-cell[data-mark=followed]');
  await bench.click(tower('jo'));
  await expect(followed).toHaveText(['6', '3', '1']);
  await expect(drawing.locator('.skip-sum')).toHaveText('6 + 3 + 1 = 10');
  await expect(tower('jo')).toContainText('#9');

  await bench.type('ZSCORE board jo');
  await expect(followed).toHaveCount(0);
  await expect(drawing.locator('[data-asked]')).toHaveText('jo 100');

  await bench.type('ZADD board 75 max');
  await expect(tower('fay').locator('.skip-cell').nth(1)).toHaveText('4');
  await bench.step('back');
  await bench.step('back');
  await expect(drawing.locator('[data-state=drawn]')).toContainText('max');
  await expect(tower('fay').locator('.skip-cell').nth(1)).toHaveText('3');

  await bench.type('ZREVRANGE board 0 2');
  await expect(drawing.locator('[data-kind=backward][data-mark=followed]')).toHaveCount(2);
  await bench.type('ZREM board fay');
  await expect(tower('fay')).toHaveCount(0);
  await expect(drawing.locator('.skip-axis > .mono')).toHaveText(['L1', 'L2']);
});

test('a thousand members are summarised around the path, and a gap opens', async ({ bench }) => {
  await bench.open('skip-list');
  const { drawing } = bench;
  await bench.press('fill');
  await bench.type('ZRANK board p1004');
  const rank = Number((await drawing.locator('[data-state=arrived]').innerText()).match(/#(\d+)/)[1]);
  const spans = await drawing.locator('.skip-cell[data-mark=followed]').allInnerTexts();
  expect(spans.reduce((sum, span) => sum + Number(span), 0)).toBe(rank + 1);
  expect(await drawing.locator('[data-member]').count()).toBeLessThan(40);

  const gap = drawing.locator('.skip-gap').first();
  const [first] = (await gap.getAttribute('title')).match(/\d+/);
  await bench.click(gap);
  await expect(drawing.getByText(`#${first}`, { exact: true })).toBeVisible();
  expect(await bench.defects()).toEqual([]);
});

test('a listpack is said to be one, and can be made a skip list', async ({ bench }) => {
  await bench.open('skip-list');
  await bench.type('CONFIG SET zset-max-listpack-entries 128', 'ZADD "two words" 1 a 2 b');
  await expect(bench.drawing).toContainText('two words is still a listpack');
  await bench.click(bench.drawing.getByRole('button'));
  await expect(bench.drawing.locator('[data-member] .skip-name')).toHaveText(['p3', 'a', 'b']);
});
