import { expect } from '@playwright/test';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

test('two holders get into one lock, one setting makes it one, and a link shares that moment', async ({
  sandbox,
  app,
  page,
  browser,
}) => {
  const holders = (on) => on.locator('[data-testid^=host-app]').filter({ hasText: /hold/i });
  const press = (name) => sandbox.change(() => sandbox.button(name).click());

  await test.step('lose the lock in a failover', async () => {
    await sandbox.open();
    await sandbox.tab('Setup');
    await sandbox.change(() => sandbox.field('WAIT for a replica').uncheck());
    await sandbox.tab('Act');
    await sandbox.goTo(1);
    await app.host('B').click();
    await expect(sandbox.field('Other end')).toHaveValue('B1');
    await press('Cut');
    await sandbox.field('Carry on if the lock is lost').check();
    await press('Take the lock');
    await expect(app.host('app1')).toContainText(/hold/i);
    await press('Crash');
    await sandbox.goTo(25);
    await sandbox.field('App').selectOption('app2');
    await press('Take the lock');
    await expect(app.host('app2')).toContainText(/hold/i);
    await expect(page.getByTestId('mutual-exclusion')).toContainText('two holders at once');
  });

  await test.step('go back, and wait for the replica', async () => {
    await sandbox.goTo(0.5);
    await sandbox.tab('Setup');
    await sandbox.change(() => sandbox.field('WAIT for a replica').check());
    await sandbox.goTo(40);
    await expect(holders(page)).toHaveCount(1);
    await sandbox.goTo(120);
    await expect(page.getByTestId('mutual-exclusion')).toContainText('one holder at a time');
  });

  await test.step('compare the two futures', async () => {
    await page.getByRole('tab', { name: /^Compare/ }).click();
    await expect(page.getByTestId('parting')).toContainText(/^They part.{20,300}$/);
    await expect(page.getByRole('region', { name: 'Branch 1' }).first()).toContainText('two holders at once');
    await expect(page.getByRole('region', { name: 'Present' }).first()).not.toContainText('two holders at once');
    await sandbox.tab('Stage');
  });

  await test.step('open the link in a new context', async () => {
    await sandbox.goTo(40.25);
    await app.host('B1').click();
    await app.button('Share').click();
    const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
    const other = await browser.newPage();
    await other.goto(link);
    await expect(other.getByTestId('run-hash')).toHaveText(await sandbox.hash());
    await expect(other.getByTestId('clock')).toContainText('40.250');
    await expect(holders(other)).toHaveText(await holders(page).allTextContents());
    await expect(other.locator('.inspector')).toContainText('127.0.0.1:7004');
    await other.close();
  });
});
