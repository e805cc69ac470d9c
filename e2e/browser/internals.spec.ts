import { expect } from '@playwright/test';
import { swept } from '../../scenarios/test/sweeps.ts';
import { expectAccessible } from './support/axe.ts';
import { FIGURES, test } from './support/internals.ts';
import { SCREENS } from './support/screens.ts';

for (const screen of swept(['phone', 'projector'], (screen) => screen === 'phone')) {
  test.describe(`on a ${screen}`, () => {
    test.use(SCREENS[screen]);
    for (const name of FIGURES) {
      test(`the tour of ${name} is legible to its end`, async ({ bench, page }) => {
        await bench.open(name);
        const opening = await bench.drawing.textContent();
        const defects = await bench.defects();
        let verdicts = 0;
        await bench.forEachStop(async () => {
          defects.push(...(await bench.defects()));
          if ((await bench.tour.locator('.verdict').count()) && verdicts++ === 0) await expectAccessible(page);
        });
        expect([...new Set(defects)]).toEqual([]);
        expect(verdicts).toBeGreaterThan(0);
        await expect(bench.drawing).toHaveText(opening);
      });
    }
  });
}

test('a figure is fetched when it is opened, and keeps its history while another is', async ({ bench, page }) => {
  const fetched = [];
  page.on('response', (response) => fetched.push(response.url().endsWith('.css') ? response.text() : ''));
  const hasStyle = async (name) => (await Promise.all(fetched)).some((css) => css.includes(name));
  await page.goto('#/course');
  await expect(page.locator('.course-card[href^="#/internals/"]')).toHaveCount(FIGURES.length);
  expect(await hasStyle('.bench')).toBe(false);
  await page.getByRole('link', { name: 'Internals', exact: true }).click();
  await page.locator('.course-card[href$="/dictionary"]').click();
  await bench.type('SET kept 1');
  expect([await hasStyle('.bench'), await hasStyle('.byte-strip')]).toEqual([true, false]);
  await bench.open('sds');
  expect(await hasStyle('.byte-strip')).toBe(true);
  await bench.open('dictionary');
  await expect(bench.entries.last()).toHaveText('SET kept 1OK');
  await page.goto('#/internals/nope');
  await expect(page.getByRole('alert')).toContainText('no figure at this address');
});

test('stepping, the history and undo all go back', async ({ bench, app }) => {
  await bench.open('dictionary');
  await bench.type('SET first 1');
  await bench.type('SET second 2');
  await expect(bench.drawing).toContainText('second');
  await bench.drawing.press('Home');
  await expect(bench.place).toHaveText(/^1\//);
  await bench.drawing.press('ArrowLeft');
  await expect(bench.entries.nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(bench.drawing).not.toContainText('second');
  await bench.click(bench.entries.last());
  await expect(bench.drawing).toContainText('second');
  await bench.click(app.button('Undo'));
  await expect(bench.drawing).not.toContainText('second');
  await expect(bench.drawing).toContainText('first');
  await bench.click(app.button('Start again'));
  await expect(bench.drawing).not.toContainText('first');
  await expect(app.button('Undo')).toBeDisabled();
});

test('an operation plays to its last step', async ({ bench, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await bench.open('dictionary');
  await page.clock.pauseAt(Date.now() + 60_000);
  await bench.type('SET played 1');
  await expect(bench.place).toHaveText(/^1\//);
  await expect(async () => {
    await page.clock.runFor(1100);
    expect(await bench.place.innerText()).toMatch(/^(\d+)\/\1$/);
  }).toPass({ intervals: [0] });
  await expect(page.locator('.bench-play')).toHaveText('Replay');
});

test('bad input gets a clear answer and loses nothing', async ({ bench, page, app }) => {
  await bench.open('dictionary');
  await bench.type('GET');
  await expect(bench.entries.last()).toContainText("(error) ERR wrong number of arguments for 'get' command");
  await bench.type('127.0.0.1:6379> SET <b>`x` "<img src=x>"', '127.0.0.1:6379> GET <b>`x`');
  await expect(bench.entries.last()).toContainText('"<img src=x>"');
  await expect(page.locator('.bench img')).toHaveCount(0);
  await bench.type('BLPOP nothing 0');
  await expect(bench.entries.last()).toContainText('the reply of a timeout');
  await bench.type('SET k "open');
  await expect(page.getByRole('alert')).toContainText('A quote is not closed');
  await expect(bench.commandLine).toHaveValue('SET k "open');

  await bench.commandLine.fill('EVAL "while true do end" 0\n'.repeat(500));
  await bench.commandLine.press('Enter');
  await bench.click(app.button('Stop'));
  await expect(page.getByRole('alert')).toContainText('Stopped');
  await expect(bench.entries).toHaveCount(4);
  await bench.type(`EVAL "return redis.call('strlen', KEYS[1])" 1 <b>\`x\``);
  await expect(bench.entries.last()).toContainText('(integer) 11');
});

test('input past a limit is refused, and stays on the command line', async ({ bench, page, app }) => {
  await bench.open('sds');
  const long = `SET k ${'x'.repeat(19_995)}`;
  await bench.type(long);
  await expect(page.getByRole('alert')).toContainText('at most 20,000 characters');
  await expect(bench.commandLine).toHaveValue(long);
  await bench.type(long.slice(0, -1));
  await expect(bench.entries).toHaveCount(2);

  await page.locator('[data-button=int]').evaluate((button: HTMLElement) => {
    for (let count = 2; count < 200; count++) button.click();
  });
  await expect(bench.entries).toHaveCount(200, { timeout: 30_000 });
  await bench.type('SET last 1');
  await expect(page.getByRole('alert')).toContainText('holds 200 entries, and is full');
  await bench.click(app.button('Undo'));
  await bench.commandLine.press('Enter');
  await expect(bench.entries.last()).toHaveText('SET last 1OK');
});
