import { expect } from '@playwright/test';
import { type Bench, test } from './support/internals.ts';

const hex = ({ drawing }: Bench, field: string) => drawing.locator(`[data-field=${field}] .byte-hex`);
const encoding = ({ drawing }: Bench) => drawing.locator('.sds-encodings [aria-current=true] code');

test('a string goes from int to embstr to raw, and an APPEND can be stepped through', async ({ bench }) => {
  await bench.open('sds');
  await bench.type('SET k 258');
  await expect(encoding(bench)).toHaveText('int');
  await expect(hex(bench, 'ptr')).toHaveText(['02', '01', ...Array(6).fill('00')]);

  await bench.type('SET k "a\\x00b"');
  await expect(encoding(bench)).toHaveText('embstr');
  await expect(bench.drawing.locator('.sds-allocation')).toHaveCount(1);
  await expect(hex(bench, 'buf')).toHaveText(['61', '00', '62']);
  await expect(bench.drawing.locator('.sds-binary')).toContainText(/say 1\..*says 3\./);

  await bench.type('APPEND k cd');
  await expect(encoding(bench)).toHaveText('raw');
  await expect(bench.drawing.locator('.sds-allocation')).toHaveCount(2);
  await expect(bench.drawing.locator('[data-field=free] .byte')).toHaveCount(7);
  await expect(bench.drawing.locator('[data-field=buf] [data-mark=changed] .byte-character')).toHaveText(['c', 'd']);
  await bench.step('back');
  await bench.step('back');
  await expect(hex(bench, 'len')).toHaveText(['03']);
  await expect(hex(bench, 'alloc')).toHaveText(['0c']);
  await expect(bench.caption).toContainText('twice what it needs, 10 B');
});

test('a large string grows by a megabyte, and is shown in part', async ({ bench }) => {
  await bench.open('sds');
  await bench.type('SET k a', 'SETRANGE k 1999999 z', 'SETRANGE k 70000 hi');
  await bench.press('outgrow');
  await expect(hex(bench, 'flags')).toHaveText(['03']);
  await expect(bench.drawing.locator('.sds-growths td:nth-child(2)')).toHaveText(['+ 1 MB', '+ 1 MB']);

  await bench.drawing.getByLabel('Show bytes from').pressSequentially('69990');
  await expect(bench.drawing.locator('.byte-character')).toHaveText(['h', 'i']);
  await expect(hex(bench, 'buf')).toHaveCount(64);
  expect(await bench.defects()).toEqual([]);
});
