import { expect } from '@playwright/test';
import { test } from './support/app.ts';

test("lesson 30 leads to a console on its data, which keeps a long command's reply in view", async ({ app, page }) => {
  await app.open('lesson/30/console');
  await page.getByRole('link', { name: 'open a console on this data' }).click();
  const prompt = page.locator('.console textarea');
  await prompt.fill('GEODIST shops Tiananmen Haidian km');
  await prompt.press('Enter');
  await expect(page.locator('.scrollback').getByText('"10.7449"')).toBeInViewport();
});
