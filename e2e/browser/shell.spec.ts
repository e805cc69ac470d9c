import { expect } from '@playwright/test';
import { test } from './support/app.ts';

test('an address named like a property of every object is only an unknown lesson', async ({ app, page }) => {
  await app.open('constructor');
  await expect(page.getByRole('alert')).toContainText('There is no lesson');
});

test('a tab or a page that cannot be fetched says so, and the rest goes on working', async ({ page }) => {
  await page.route('**/{Log,SearchPage}-*.js', (route) => route.abort());
  await page.goto('#/sandbox');
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Log' })).toContainText('reload the page');
  await page.getByRole('tab', { name: 'Stage' }).click();
  await expect(page.getByTestId('host-A')).toBeVisible();

  await page.getByRole('link', { name: 'Search' }).click();
  await expect(page.locator('.notice')).toContainText('reload the page');
  await page.goBack();
  await expect(page.getByTestId('host-A')).toBeVisible();

  await page.route('**/en-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Course' }).click();
  await expect(page.locator('.notice')).toContainText('reload the page');
});
