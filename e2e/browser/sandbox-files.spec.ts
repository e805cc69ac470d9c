import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { sample } from './support/files.ts';
import { LEASE } from './support/lease.ts';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

test('files open by picker or drop, and a bad one names its cause', async ({ sandbox, app, page }) => {
  const pick = (content) => sandbox.importFile(content, 'mine.yaml');
  const save = async (item) => {
    await app.button('File').click();
    return (await app.save(page.getByRole('menuitem', { name: item }))).content;
  };
  await sandbox.openScenario(LEASE);
  const hash = await sandbox.hash();
  expect(`${await save('Save the scenario')}`).toBe(LEASE);
  const trace = await save('Save the trace');
  const lines = `${gunzipSync(trace)}`;

  for (const [content, cause] of [
    ['', 'is empty'],
    ['steps: [', 'Line 1'],
    [Buffer.from(`\ufeff${LEASE}`, 'utf16le'), 'not UTF-8'],
    ['#'.repeat(1_000_001), 'at most 1 MB'],
    ['version: 2', 'version 2 scenario'],
    ['{ "name": "a package" }', 'Unknown key "name"'],
    [trace.subarray(0, 900), 'damaged or cut short'],
    [lines.replace('"version":1', '"version":2'), 'version 2 trace, and this Slotscope reads version 1'],
  ]) {
    await pick(content);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`mine.yaml was not opened.*${cause}`, 's'));
    expect(await sandbox.hash()).toBe(hash);
  }

  await pick(sample('trace-1-small.jsonl.gz'));
  await expect(page).toHaveTitle(/A sample/);
  await pick(trace);
  await expect(app.runHash).toHaveText(hash);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await pick(lines.replace(hash, '0123456789abcdef').replaceAll('"stock"', '"as-saved"'));
  await expect(page.getByRole('alert')).toContainText('you are seeing the saved events');
  await expect(app.runHash).toHaveText('0123456789abcdef');
  await expect(page.locator('.timeline')).toContainText('as-saved');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'windows.yaml'));
      return transfer;
    },
    `\ufeff${LEASE.replaceAll('\n', '\r\n')}`,
  );
  await page.dispatchEvent('.workspace', 'dragenter', { dataTransfer });
  await page.dispatchEvent('.drop-zone', 'drop', { dataTransfer });
  await expect(app.runHash).toHaveText(hash);
});
