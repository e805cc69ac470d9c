import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { RUNS } from './support/course.ts';
import { findDefects } from './support/defects.ts';

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 }, locale: 'en' },
  phone: { viewport: { width: 390, height: 844 }, locale: 'en' },
  'projector, in Chinese and dark': { viewport: { width: 1280, height: 720 }, locale: 'zh-CN', colorScheme: 'dark' },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ ...screen, reducedMotion: 'reduce' });

    for (const { route } of RUNS) {
      test(`${route} plays to its end with nothing out of place`, async ({ app, page }) => {
        await app.open(route);
        await app.forEachStep(async (step) => expect(await page.evaluate(findDefects), `step ${step}`).toEqual([]));
        await expect(page.locator('.short-answer')).toBeAttached();
      });
    }

    test('axe finds nothing serious', async ({ app, page }) => {
      for (const route of ['lesson/1', 'lesson/4/finish', 'gallery/sentinel-split-brain']) {
        await page.goto('about:blank');
        await app.open(route);
        await app.forEachStep(async (step) => {
          if (step > 2) return;
          const { violations } = await new AxeBuilder({ page }).analyze();
          const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
          expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        });
      }
    });
  });
}

test('on a phone the panels are tabs, and a node opens in the inspector', async ({ app, page }) => {
  await page.setViewportSize(SCREENS.phone.viewport);
  await app.open('lesson/4');
  await expect(app.inspector).toBeHidden();
  await app.host('C').click();
  await expect(app.inspector).toContainText('127.0.0.1:7002');
  await expect(app.lesson).toBeHidden();
  await app.button('Timeline').click();
  await expect(app.lane('app1')).toBeVisible();
});
