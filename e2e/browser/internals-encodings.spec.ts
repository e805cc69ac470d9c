import { expect } from '@playwright/test';
import { test } from './support/internals.ts';

test('a hash is drawn as its bytes, and a cascade runs through the ziplist alone', async ({ bench }) => {
  await bench.open('encodings');
  const listpack = bench.drawing.locator('[data-panel=listpack]');
  await bench.type('HSET h ab 5');
  await expect(listpack.locator('.byte-hex')).toHaveText('0d 00 00 00 02 00 82 61 62 03 05 01 ff'.split(' '));

  await bench.press('cascade');
  const [wideCounts, listpackSizes] = [new Set(), new Set()];
  await bench.forEachFrame(async () => {
    wideCounts.add(await bench.drawing.locator('[data-field=prevlen] .byte:nth-child(5)').count());
    listpackSizes.add(await listpack.locator('.encodings-bytes').innerText());
  });
  expect([...wideCounts]).toEqual([0, 1, 2, 3, 4]);
  expect(listpackSizes.size).toBe(2);

  const longData = listpack.locator('[data-group="entry 1"] [data-field=data]');
  await bench.click(longData.getByRole('button'));
  await expect(longData.locator('.byte-hex')).toHaveCount(260);
  await bench.click(bench.drawing.getByRole('button', { name: 'Fold the data' }));
  await expect(longData.locator('.byte-hex')).toHaveCount(2);
});

test('a full node splits and merges, and an intset widens twice', async ({ bench }) => {
  await bench.open('encodings');
  await bench.type('LINSERT jobs AFTER f x');
  await expect(bench.drawing.locator('[data-panel=quicklist] .encodings-items')).toHaveText(['abcd', 'ef', 'xghi']);
  await expect(bench.drawing.locator('[data-panel=linked] .encodings-items')).toHaveText([...'abcdefxghi']);

  await bench.click(bench.drawing.getByRole('button', { name: /^ids/ }));
  const firstMember = bench.drawing.locator('[data-group="entry 0"] .byte-hex');
  for (const width of [2, 4, 8]) {
    await expect(firstMember).toHaveText(['02', ...Array(width - 1).fill('00')]);
    await bench.press('outgrow');
  }
  await bench.drawing.getByRole('link').click();
  await expect(bench.drawing.locator('.dict-entry[title="5000000000"]')).toBeVisible();
});

test('a full sorted set can be paged through, and converts for good with one more', async ({ bench }) => {
  await bench.open('encodings');
  await bench.type('ZADD z 1 m1');
  await bench.press('fill');
  await expect(bench.drawing.locator('[data-gauge=entries]')).toContainText('full · 128 / 128');
  await bench.click(bench.drawing.getByRole('button', { name: 'Show later entries' }).first());
  await expect(bench.drawing.locator('[data-panel=listpack] [data-group="entry 4"]')).toContainText('"m3"');
  await bench.type('ZSCORE z m70');
  await expect(bench.drawing.locator('[data-panel=listpack]')).toContainText('"m70"');

  await bench.press('add');
  await bench.press('remove');
  await expect(bench.drawing).toContainText('within both limits now, but there is no way back');

  await bench.drawing.getByRole('link').click();
  await expect(bench.drawing.locator('.skip-facts')).toContainText(/^zlength 128 /);
  await bench.click(bench.page.getByRole('button', { name: 'ZADD z 5 new' }));
  await expect(bench.drawing.locator('.skip-facts')).toContainText(/^zlength 129 /);
  await bench.page.getByRole('link', { name: 'Back to that figure' }).click();
  await expect(bench.drawing.locator('[data-gauge=entries]')).toContainText('128 / 128');
});
