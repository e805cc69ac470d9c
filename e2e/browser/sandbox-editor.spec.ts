import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { LEASE } from './support/lease.ts';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

test('the editor suggests, marks mistakes, and keeps a draft until it is applied', async ({ sandbox, app, page }) => {
  const editor = page.getByLabel('Scenario as YAML');
  await sandbox.openScenario(`variants: { brief: { duration: 4s } }\r\n${LEASE}`);
  await sandbox.tab('YAML');
  await expect(app.button('Apply')).toBeDisabled();
  await editor.press('Control+End');
  await page.keyboard.type('  - { at: 5s, cras');
  await expect(page.locator('.cm-completionInfo')).toContainText('Kills this node');
  await page.getByRole('option', { name: 'crash' }).click();
  await page.keyboard.type('Q }');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Q');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 9');
  await expectAccessible(page, '.editor');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();

  await sandbox.tab('Stage');
  await sandbox.change(() => app.useSeed(3));
  await page.reload();
  await sandbox.tab('YAML');
  await expect(editor).toContainText('crash: Q');
  await expect(page.getByText('has changed since this draft began')).toBeVisible();
  await page.getByRole('button', { name: /^Line 9/ }).click();
  await page.keyboard.press('Delete');
  await page.keyboard.type('M');
  await page.keyboard.press('Control+Enter');
  await expect(app.button('Apply')).toBeDisabled();
  await sandbox.goTo(6);
  await sandbox.tab('Stage');
  await expect(app.host('M')).toContainText(/crashed/i);

  await sandbox.tab('YAML');
  await page.getByRole('combobox', { name: 'Use a variant' }).selectOption('brief');
  await expect(app.clock).toContainText('4.000');
  await expect(editor).not.toContainText('variants');
  await editor.press('Control+End');
  await page.keyboard.type('config: { cluster-node-t');
  await expect(page.locator('.cm-completionInfo')).toContainText('How long a node may be silent');
  await app.button('Discard').click();
  await expect(editor).toContainText('duration: 4s');
  await expect(app.button('Apply')).toBeDisabled();
});
