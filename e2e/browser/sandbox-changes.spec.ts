import { expect } from '@playwright/test';
import { EVENTFUL } from './support/eventful.ts';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

test('a button that is pressed twice before the page has answered adds one step', async ({ sandbox, app, page }) => {
  await sandbox.open();
  for (const name of ['Start traffic', 'New master', 'New app', 'Crash']) {
    await app.button(name).evaluate((button) => [button.click(), button.click()]);
  }
  await sandbox.tab('Steps');
  await expect(page.getByTestId('step')).toHaveText([/reads and writes/, /Add node D/, /Launch App 3$/, /Crash A/]);
  await sandbox.settle();
  await expect(page.getByTestId('step')).toHaveCount(4);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a branch is kept only when something that was watched changes', async ({ sandbox, app, page }) => {
  const branches = page.locator('.branch-count');
  const retime = async (seconds) => {
    await page.locator('.step-line').getByRole('textbox').fill(seconds);
    await page.keyboard.press('Enter');
  };
  await sandbox.openScenario(EVENTFUL);
  await sandbox.goTo(1.5);
  await page.getByLabel('App', { exact: true }).selectOption('app2');
  await sandbox.change(() => app.button('Stop traffic').click());
  await sandbox.tab('Steps');
  await sandbox.change(() => page.getByRole('button', { name: /^Remove.*Cut off C/ }).click());
  await page.getByTestId('step').filter({ hasText: 'Crash B' }).locator('[aria-expanded]').click();
  await sandbox.change(() => retime('3'));
  await expect(branches).toHaveCount(0);

  await sandbox.goTo(5);
  await sandbox.goTo(1.5);
  await sandbox.change(() => page.getByRole('button', { name: /^Remove.*App 2 takes/ }).click());
  await expect(branches).toHaveCount(0);
  await sandbox.change(() => retime('4'));
  await expect(branches).toHaveText('1');
});

test('a script that had to wait for a new slot map is still named for what it does', async ({ sandbox, page }) => {
  await sandbox.openScenario(EVENTFUL);
  await sandbox.goTo(11);
  await sandbox.tab('Lua');
  await expect(page.locator('.script-detail header')).toContainText('acquireApp 2 → B1');
});
