import { expect } from '@playwright/test';
import { fileOf, test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { walk } from './support/walk.ts';

test.use({ reducedMotion: 'reduce' });

test('progress outlasts a reload, a reset and an import, and a review clears a miss', async ({ app, page }) => {
  await app.open('lesson/3');
  await app.forEachStep(async () => {});
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page.locator('.course-card.done')).toHaveAttribute('href', '#/lesson/3');
  await page.reload();
  await expect(page.getByRole('link', { name: /^Continue with lesson 4/ })).toBeVisible();

  await page.goto('#/course/progress');
  const { content: saved } = await app.save(app.button('Export to a file'));
  await app.button('Reset…').click();
  await expect(page.getByRole('alertdialog')).toHaveCSS('position', 'fixed');
  await app.button('Erase').click();
  await expect(page.locator('.course-count')).toHaveCount(0);
  const choose = (content) => page.locator('[type=file]').setInputFiles(fileOf('p.json', content));
  await choose(saved.subarray(0, 50));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await choose(saved);

  const misses = Number(await page.locator('.course-count').innerText());
  await page.goto('#/course/review');
  await page.getByRole('radio', { name: 'Answer with an error naming C' }).check();
  await expect(page.locator('.course-box')).toContainText('5712');
  await app.button('Check').click();
  await expect(page.locator('.course-count')).toHaveText(`${misses - 1}`);
  await expectAccessible(page, 'main');
});

test("a missed question's story has its pictures", async ({ app, page }) => {
  const predictions = { 'lesson/8#healed': { option: 'x', right: false, atMs: 1 } };
  const progress = { format: 'slotscope-progress', version: 1, finished: {}, challenges: {}, predictions };
  await page.addInitScript((text) => localStorage.setItem('slotscope.progress', text), JSON.stringify(progress));
  await page.goto('#/course/review');
  await page.getByText('The story so far').click();
  await expect(page.getByTestId('figure-backlog')).toBeVisible();
  await app.button('Step 4').click();
  await expect(page.getByTestId('figure-backlog')).toContainText('lacks');
});

test('a playlist is presented with a clicker, its answers kept from the room', async ({ app, page }) => {
  await page.goto('#/course/teach?list=v1,1,3');
  await app.button('Move “The map is out of date” up').click();
  await expect(page.getByLabel('The link to hand out')).toHaveValue(/#\/course\/playlist\?list=v1,3,1$/);
  await page.locator('.playlist-editor').getByRole('link', { name: 'Present' }).click();
  await app.reach(1);
  const [notes] = await Promise.all([page.waitForEvent('popup'), app.button('Notes window').click()]);
  const clickUntil = (check) =>
    expect(async () => {
      await page.keyboard.press('PageDown');
      await check();
    }).toPass({ intervals: [100] });
  await clickUntil(() => expect(page.locator('.prediction')).toBeVisible({ timeout: 500 }));
  await expect(notes.locator('.verdict')).toContainText('option 2');
  await expect(page.locator('.verdict')).toHaveCount(0);
  await clickUntil(() => expect(page).toHaveURL(/#\/lesson\/1\?list=v1,3,1&present$/, { timeout: 300 }));
});

test('a handout has its figures filled in, and its answers on pages of their own', async ({ page }) => {
  await page.goto('#/course/handout?list=v1,3,99');
  await expect(page.getByRole('alert')).toContainText('left out: 99');
  await expect(page.locator('.handout-answers')).toContainText('B. Answer with an error naming C');
  await expect(page.locator('.handout-questions')).toContainText('5712');
  await expect(page.locator('.handout-questions')).not.toContainText('two round trips');
  await expect(page.locator('.handout')).not.toContainText('{{');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.handout-answers')).toHaveCSS('break-before', 'page');
  await expect(page.locator('.header')).toBeHidden();
});

test('a belief that a twist tests is called false only at the end of that twist', async ({ app, page }) => {
  await app.open('lesson/27');
  await walk(page, 'lesson/27');
  await expect(page.locator('.belief')).toContainText('Is it true?');
  await expect(page.locator('.belief')).not.toContainText('False');
  await walk(page, 'lesson/27/lagging-replica');
  await expect(page.locator('.belief')).toContainText('False');
});

test('on a phone, the glossary finds a Chinese term and the header reaches everything', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/course/glossary');
  await page.getByRole('searchbox').fill('脑裂');
  await expect(page.locator('tbody tr')).toHaveText(/split-brain.*Lesson 14/);
  await expect(app.button('Dark theme')).toBeInViewport({ ratio: 1 });
  await app.button('Go to…').click();
  await page.getByRole('menuitem', { name: 'Challenges' }).click();
  await expect(page.locator('[href="#/challenge/1"]')).toBeInViewport();
});
