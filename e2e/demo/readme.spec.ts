import { expect } from '@playwright/test';
import { test } from '../browser/support/app.ts';
import { walk } from '../browser/support/walk.ts';
import { Film, photograph } from './camera.ts';

const ASK_DETOUR = [/^app1>B 1/, /^B>app1 2 ASK 5968 → C/, /^app1>C 3 ASKING/, /^C>app1 4/].map((line) =>
  expect.stringMatching(line),
);

test.describe('pictures', () => {
  test.use({ reducedMotion: 'reduce' });

  test("screenshot: a held lock's renewal gets ASK from B, and succeeds on C", async ({ app, page }) => {
    await app.open('lesson/4');
    expect(await walk(page, 'lesson/4', 4)).toEqual([]);
    expect(await app.conversation()).toEqual(ASK_DETOUR);
    await expect(app.host('C').getByTestId('stored-key')).toContainText('lock:stock');
    await photograph(page, 'screenshot');
  });

  test('close-up: the replica with the most data asks first, and wins the election', async ({ app, page }) => {
    await app.open('lesson/12');
    expect(await walk(page, 'lesson/12', 4)).toEqual([]);
    await expect(page.getByTestId('figure-ballot')).toContainText(/B2.*configEpoch 10/s);
    await photograph(page, 'close-up');
  });

  test('course: the map leads to all 32 lessons', async ({ app, page }) => {
    await app.page.goto('#/course');
    for (let number = 1; number <= 32; number++)
      await expect(page.locator(`main a[href="#/lesson/${number}"]`).first()).toBeAttached();
    await page.evaluate(() => document.fonts.ready);
    await photograph(page, 'course');
  });
});

test.describe('recording', () => {
  test.use({ viewport: { width: 1200, height: 750 } });

  test('demo: a prediction, a slot that moves under a held lock, and the ASK that follows', async ({ app, page }) => {
    const film = new Film(page);
    const playTo = async (step) => {
      await app.onward.click();
      await film.rollUntil(async () => (await app.lesson.locator('.progress .done').count()) === step);
    };
    await page.clock.install();
    await app.open('lesson/4');
    await app.reach(1);
    await app.onward.click();
    await app.reach(2);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

    await film.hold(2000);
    await app.lesson.getByRole('radio').nth(1).check();
    await film.hold(1000);
    await playTo(3);
    await expect(app.lesson.locator('.verdict')).toBeVisible();
    await expect(app.host('C').getByTestId('stored-key')).toContainText('lock:stock');
    await film.hold(2500);
    await playTo(4);
    expect(await app.conversation()).toEqual(ASK_DETOUR);
    await film.hold(4000);
    await film.save('demo');
  });
});
