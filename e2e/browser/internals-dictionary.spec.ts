import { expect } from '@playwright/test';
import { type Bench, test } from './support/internals.ts';

const table = (bench: Bench, index: number) => bench.drawing.locator(`[data-table="${index}"]`);

test('a full table gets a second, which lookups and then the cron fill', async ({ bench }) => {
  await bench.open('dictionary');
  await bench.type('FLUSHALL', 'MSET a 1 b 2 c 3 d 4');
  await expect(table(bench, 0).locator('li')).toHaveCount(4);
  await expect(table(bench, 1)).toContainText('NULL');

  await bench.type('SET e 5');
  await expect(table(bench, 1).locator('li')).toHaveCount(8);
  await expect(table(bench, 1).locator('.dict-entry')).toHaveText(['e']);
  const bucket = await table(bench, 1).locator('li:has(.dict-entry)').getAttribute('data-bucket');
  await expect(bench.drawing.locator('.dict-sum')).toContainText(`ht[1][${bucket}]`);

  await bench.type('GET e');
  await expect(table(bench, 0).locator('[data-moved=true]').first()).toBeVisible();
  await bench.press('cron');
  await expect(table(bench, 0)).toContainText('8 buckets, 5 keys');
  await expect(bench.drawing).toContainText('rehashidx -1');

  await bench.type('SADD tags red');
  await expect(bench.drawing.locator('.dict-entry')).toHaveText(['red']);
  await bench.click(bench.drawing.getByRole('button', { name: 'Keyspace' }));
  await expect(table(bench, 0)).toContainText('8 buckets, 6 keys');
});

test('a scan across a shrink gives a key twice and misses none', async ({ bench }) => {
  await bench.open('dictionary');
  await bench.press('cron');
  for (let call = 0; call < 3; call++) await bench.press('scan');
  await expect(bench.drawing.locator('.dict-order > div > span')).toContainText(['0', '16', '8', '24']);
  await bench.press('thin');
  await bench.press('cron');
  await expect(table(bench, 0).locator('[data-covered=part]')).toHaveCount(1);
  await bench.press('finish');
  await expect(table(bench, 0).locator('.dict-link', { hasText: '×2' })).toHaveCount(1);
  await expect(table(bench, 0).locator('[data-covered=all]')).toHaveCount(4);
  await expect(bench.drawing.locator('.dict-tally')).toContainText('0 missed');
});

test('a large table is summarised, and its slider chooses the buckets drawn', async ({ bench }) => {
  await bench.open('dictionary');
  await bench.press('many');
  await bench.press('cron');
  await expect(table(bench, 0)).toContainText('1024 buckets, 1017 keys');
  await table(bench, 0).getByRole('slider').fill('512');
  await table(bench, 0).getByRole('slider').press('ArrowRight');
  await expect(table(bench, 0).locator('li').first()).toHaveAttribute('data-bucket', '528');
  await expect(table(bench, 0).locator('li')).toHaveCount(16);
});
