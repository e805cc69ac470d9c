import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { RUNS } from './support/course.ts';

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 }, locale: 'en' },
  phone: { viewport: { width: 390, height: 844 }, locale: 'en' },
  'projector, in Chinese and dark': { viewport: { width: 1280, height: 720 }, locale: 'zh-CN', colorScheme: 'dark' },
};

/** Labels over labels or cards, text outside its card, a placeholder left unfilled, or a page wider than its window. */
function findDefects() {
  const boxes = (selector, root = document) =>
    [...root.querySelectorAll(selector)].map((element) => [
      element.closest('g').textContent,
      element.getBoundingClientRect(),
    ]);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const labels = boxes('.pill');
  const covered = labels.flatMap(([text, box], index) =>
    [...labels.slice(index + 1), ...boxes('.card')]
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${text} covers ${other}`),
  );
  const spilled = [...document.querySelectorAll('.host')].flatMap((host) => {
    const [[, card]] = boxes('.card', host);
    return boxes('text', host)
      .filter(([, box]) => box.right > card.right)
      .map(([text]) => `${text} spills`);
  });
  const unfilled = document.body.textContent.match(/\{\{\w+\}\}|undefined|NaN|\bfalse\b/g) ?? [];
  return [
    ...covered,
    ...spilled,
    ...unfilled,
    ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
  ];
}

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
