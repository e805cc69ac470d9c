import { expect } from '@playwright/test';
import { swept } from '../../scenarios/test/sweeps.ts';
import { expectAccessible } from './support/axe.ts';
import { findClippedControls, findDefects } from './support/defects.ts';
import { EVENTFUL } from './support/eventful.ts';
import { test } from './support/sandbox.ts';
import { SCREENS } from './support/screens.ts';

// The other two have both languages and both themes between them.
for (const [name, screen] of swept(Object.entries(SCREENS), ([name]) => name !== 'desktop')) {
  test.describe(name, () => {
    test.use({ ...screen, reducedMotion: 'reduce' });

    test("the sandbox's every tool and view has nothing out of place, and nothing serious for axe", async ({
      sandbox,
      app,
      page,
    }) => {
      const [tools, views] = ['.tools', '.views'].map((side) => page.locator(side).getByRole('tab'));
      await sandbox.openScenario(EVENTFUL);
      await sandbox.goTo(12);
      await app.useSeed(2);
      await expect(page.locator('.branch-count')).toBeVisible();
      const toolCount = await tools.count();
      // Each view goes with a tool, and with something that it shows only once it is ready.
      const signs = [
        '[data-testid=rift]',
        '[role=option]',
        '.log-line',
        '.keyspace .mono',
        '.script-calls',
        '[data-testid=parting]',
        '.cm-line',
      ];
      await expect(views).toHaveCount(signs.length);
      for (const [index, sign] of signs.entries()) {
        await views.nth(index).click();
        if (index < toolCount) await tools.nth(index).click();
        await expect(page.locator(`.views ${sign}`).first()).toBeAttached();
        await expect(page.locator('.tools .tab-content > *')).toBeVisible();
        expect(await page.evaluate(findDefects), sign).toEqual([]);
        expect(await page.evaluate(findClippedControls), sign).toEqual([]);
        await expectAccessible(page, ...(index === 0 ? [] : index < toolCount ? ['.views', '.tools'] : ['.views']));
      }
      await page.locator('button.check').first().click();
      await expect(app.inspector.locator('.causes').first()).toBeVisible();
      await expectAccessible(page, '.inspector');
      await page.setViewportSize({ width: 640, height: 800 });
      expect(await page.evaluate(findClippedControls)).toEqual([]);
    });

    test('axe finds nothing serious', async ({ app, page }) => {
      for (const route of ['lesson/1', 'lesson/4/finish', 'gallery/sentinel-split-brain']) {
        await page.goto('about:blank');
        await app.open(route);
        await app.forEachStep(async (step) => {
          if (step <= 2) await expectAccessible(page);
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

test('the theme button overrides the system, and is remembered', async ({ app, page }) => {
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  await app.open('lesson/1');
  const light = await ink();
  await app.button('Dark theme').click();
  await page.reload();
  await expect(app.button('Dark theme')).toHaveAttribute('aria-pressed', 'true');
  expect(await ink()).not.toBe(light);
  await app.button('Dark theme').click();
  expect(await ink()).toBe(light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(app.button('Dark theme')).toHaveAttribute('aria-pressed', 'true');
});

test('a lesson is taken over in the sandbox at its moment, and Back returns to it', async ({ app, sandbox, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(SCREENS.phone.viewport);
  await app.open('lesson/4');
  await app.reach(1);
  await app.next();
  const [moment, holder] = [await app.clock.textContent(), await app.host('app1').textContent()];
  await page.getByRole('button', { name: 'Take over from here in the sandbox' }).click();
  await expect(app.button('Controls')).toHaveAttribute('aria-pressed', 'true');
  await sandbox.settle();
  await expect(app.clock).toHaveText(moment);
  await expect(app.host('app1')).toHaveText(holder);
  await page.goBack();
  await expect(app.lesson).toBeVisible();
});
