import { expect } from '@playwright/test';
import { test } from './support/internals.ts';

test('a renewal fires from its bucket and is planned again, and a frozen node lets a timeout fire', async ({
  bench,
}) => {
  await bench.open('timing-wheel');
  const row = (name) => bench.drawing.getByRole('row', { name });
  await expect(row(/renew lock:1/).getByRole('cell')).toHaveText(['10.00 s', '1000', '0']);
  await expect(bench.drawing.locator('[data-stretch="62"] [data-kind=renewal]')).toBeVisible();
  await bench.press('advance');
  await bench.press('next');
  await expect(row(/renew lock:1/).getByRole('cell')).toHaveText(['20.00 s', '976', '0']);
  await expect(bench.drawing).toContainText('lock:1 TTL 30.00 s');
  await bench.click(bench.drawing.locator('[data-stretch="62"]'));
  await expect(bench.drawing.locator('[data-bucket="1000"]')).toHaveAttribute('aria-current', 'time');

  await bench.press('hang');
  await expect(row(/response timeout/).getByRole('cell')).toHaveText(['13.00 s', '276', '0']);
  await bench.press('next');
  await expect(row(/response timeout/)).toHaveCount(0);
  await expect(row(/wait to retry/)).toBeVisible();
});

test('a task turns away stays in its bucket while it drops down the model', async ({ bench }) => {
  await bench.open('timing-wheel');
  const { drawing } = bench;
  const field = drawing.getByLabel('Seconds');
  await field.fill('601');
  await expect(drawing.getByRole('status')).toContainText('from 0 to 600 seconds');
  await expect(drawing.getByRole('button', { name: 'Set a task' })).toBeDisabled();
  await field.fill('１２.０６');
  await bench.click(drawing.getByRole('button', { name: 'Set a task' }));
  const cells = drawing.getByRole('row', { name: /14\.56 s/ }).getByRole('cell');
  await expect(cells).toHaveText(['14.56 s', '432', '1']);
  const id = await drawing.locator('[data-bucket="432"] [data-later]').innerText();
  const inModel = (level, slot) => drawing.locator(`[data-level="${level}"] [data-slot="${slot}"] .wheel-chip`);
  await expect(inModel(3, 1).getByText(id)).toBeVisible();

  await field.fill('12');
  await bench.click(drawing.getByRole('button', { name: 'Advance' }));
  await expect(cells).toHaveText(['14.56 s', '432', '0']);
  await expect(inModel(0, 6)).toHaveText(id);
  await bench.click(drawing.getByRole('button', { name: 'Zoom to bucket 432' }));
  await expect(drawing.locator('[data-bucket="432"] .wheel-chip:not([data-later])')).toHaveText(id);
});
