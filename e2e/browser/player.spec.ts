import { expect } from '@playwright/test';
import { test } from './support/app.ts';

test('auto speed slows for a request, hurries through quiet time, and says so', async ({ app, page }) => {
  await app.drawFewerFrames();
  await app.open('lesson/4');
  await expect(app.host('app1')).toContainText('holds');
  const note = page.getByTestId('pace-note');
  await note.evaluate((element) => {
    globalThis.notes = [];
    new MutationObserver(() => notes.push(element.textContent)).observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await app.button('Play').click();
  await app.reach(2);
  const said = await page.evaluate(() => notes);
  expect(said).toContainEqual(expect.stringMatching(/^Slowed \d{3,4}× to follow these messages$/));
  expect(said).toContainEqual(expect.stringMatching(/^Hurrying \d× through quiet time$/));
});

test.describe('from a paused lesson', () => {
  test.use({ reducedMotion: 'reduce' });

  test('space plays and pauses, at the chosen speed', async ({ app, page }) => {
    await app.open('lesson/4');
    await app.button('Speed: auto').click();
    await page.getByRole('menuitemradio', { name: '1/1000×' }).click();
    await page.getByRole('slider').focus();
    const startMs = await app.nowMs();
    await page.keyboard.press('Space');
    await expect.poll(() => app.nowMs()).toBeGreaterThan(startMs);
    await page.keyboard.press('Space');
    await expect(app.button('Play')).toBeVisible();
    expect(await app.nowMs()).toBeLessThan(startMs + 100);
  });

  test('the arrows step through events, back and forth', async ({ app, page }) => {
    await app.open('lesson/4');
    await page.keyboard.press('ArrowLeft');
    await expect(app.host('app1')).not.toContainText('holds');
    await page.keyboard.press('ArrowRight');
    await expect(app.host('app1')).toContainText('holds');
    await expect(page.getByRole('status')).toHaveText('App 1 got lock:stock for 30 s');
  });

  test('scrubbing shows any moment up to the next prediction, and none beyond', async ({ app, page }) => {
    await app.open('lesson/4');
    const tick = await page.locator('.tick', { hasText: /^5 s$/ }).boundingBox();
    await page.mouse.move(tick.x + tick.width / 2, tick.y + 50);
    await page.mouse.down();
    await expect(app.host('app1').getByTestId('lock-ring')).toHaveText('26s');
    await page.mouse.move(1400, tick.y + 50);
    await page.mouse.up();
    await expect(app.clock).toHaveText('14.000 s');
    await expect(app.button('Play')).toBeDisabled();
    await expect(app.lane('cluster')).not.toContainText('ASK');
    await app.button('Skip').click();
    await expect(app.lane('cluster')).toContainText('ASK');
  });

  test('a cause leads to its moment', async ({ app }) => {
    await app.open('lesson/4/finish');
    await app.predict('MOVED');
    await app.inspector.getByRole('button', { name: /^B learned that C has slot 5968/ }).click();
    await expect(app.clock).toHaveText(/^39\.0\d\d s$/);
  });

  test('a kind of traffic can be switched off', async ({ app }) => {
    await app.open('lesson/4/finish');
    await app.predict('MOVED');
    await app.button('Commands').click();
    expect(await app.conversation()).toEqual(['B>app1 2 MOVED 5968 → C']);
  });

  test('? lists the keys, and the chosen language survives a reload', async ({ app, page }) => {
    await app.open('lesson/4');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('Play or pause');
    await app.button('中文').click();
    await expect(app.messages.first()).toHaveText('1 加锁');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('锁搬家了');
  });
});
