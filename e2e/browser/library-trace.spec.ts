import { expect } from '@playwright/test';
import { simulate } from '../../apps/cli/dist/library/index.js';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

test('the sandbox opens the trace of a failed simulate', async ({ sandbox, page }, testInfo) => {
  const shop = ({ redisson, sleep }) => redisson.getLock('order:1').withLock(() => sleep(4000), { leaseTime: 2000 });
  const options = { traceFolder: testInfo.outputPath() };
  const failure = await simulate({ duration: '10s' }, { shop1: shop, shop2: shop }, options).catch((error) => error);

  await sandbox.openScenario('duration: 1s');
  await page.getByTestId('import').setInputFiles(failure.tracePath);
  await expect(page.getByTestId('run-hash')).toHaveText(failure.result.hash);
  await expect(page.locator('.timeline')).toContainText('order:1');
});
