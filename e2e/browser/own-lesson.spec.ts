import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { fileOf } from './support/app.ts';
import { fromRoot } from './support/files.ts';
import { test } from './support/sandbox.ts';

const [, EXAMPLE] = /```yaml\n(.*?)```/s.exec(readFileSync(fromRoot('docs/lessons.md'), 'utf8'));

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const lessonFile = (content) => fileOf('ttl.yaml', content);
const choose = (page, files) => page.getByTestId('open-lesson').setInputFiles(files);

test.beforeEach(({ page }) => page.goto('#/course/teach'));

test("the manual's lesson opens from its file, and goes on from its link", async ({ app, sandbox, page }) => {
  const { content } = await app.save(app.button('Save an example to edit'));
  await choose(page, lessonFile(content));
  await expect(app.lesson).toContainText('Does a key keep its TTL');
  await app.button('Copy a link to this lesson').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto('about:blank');
  await page.goto(`${link}).`);
  await app.predict('It keeps counting down');
  await expect(app.lesson).toContainText(/Not what you predicted.*TTL answers \(integer\) -1/s);
  await page.getByRole('link', { name: 'With KEEPTTL' }).click();
  await expect(app.lesson).toContainText('(integer) 54');
  await app.useSeed(7);
  await expect(page).toHaveURL(`${link}/keep?seed=7`);
  await page.reload();
  await expect(app.lesson).toContainText('(integer) 54');
  const hash = await app.runHash.textContent();

  await page.getByRole('button', { name: 'Take over from here in the sandbox' }).click();
  await expect(page).toHaveURL(/#\/sandbox$/);
  await sandbox.settle();
  await expect(app.runHash).toHaveText(hash);

  await page.goto(link);
  await app.button('中文').click();
  await expect(app.lesson).toContainText(/The session that never expired.*猜一猜/s);
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText(/这节课无法打开.*链接/s);
});

test("a folder's files open together, in both languages", async ({ app, page }) => {
  const paths = ['en', 'lesson', 'scenario', 'zh'].map((name) => fromRoot(`scenarios/lessons/03-moved/${name}.yaml`));
  await choose(page, paths);
  await expect(app.lesson).toContainText('The map is out of date');
  await app.button('中文').click();
  await expect(app.lesson.getByRole('heading', { level: 1 })).toHaveText(/\p{Script=Han}/u);
});

test('a mistake is named where the file was chosen, and the mended file then opens', async ({ app, page }) => {
  const lateTwist = EXAMPLE.replace('still-counting, pause: { event: step.answered', '$&, nth: 2');
  for (const [content, message] of [
    [lateTwist, /ttl.yaml, line 31: Step "still-counting" waits for step.answered, but no match comes/],
    [Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le'), 'ttl.yaml is not UTF-8 text.'],
    [EXAMPLE + '#'.repeat(1_000_000), 'It is too large.'],
  ]) {
    await choose(page, lessonFile(content));
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await app.button('中文').click();
  await expect(app.button('打开一节课…')).toBeVisible();
  await choose(page, lessonFile(lateTwist));
  await expect(page.getByRole('alert')).toContainText('ttl.yaml 第 31 行：步骤 "still-counting" 在等待 step.answered');
  await choose(page, lessonFile(EXAMPLE));
  await expect(app.lesson).toContainText('The session that never expired');
});

test("a stranger's words stay words", async ({ app, page, baseURL }) => {
  const picture = new URL('picture.png', baseURL);
  const text = `<b>tag</b> <img src="${picture}"> ![picture](${picture}) [press](javascript:alert(1)) $t(loading)`;
  const lesson = EXAMPLE.replace('App 1 has stored a session for 60 seconds.', () => JSON.stringify(text))
    .replace('The session that never expired', () => '$t(loading) <i>title</i>')
    .replace('It is removed', () => '$t(loading) label');
  await choose(page, lessonFile(lesson));
  await expect(app.lesson.getByRole('heading', { level: 1 })).toHaveText('$t(loading) <i>title</i>');
  await expect(page).toHaveTitle(/^\$t\(loading\)/);
  await expect(app.lesson.getByRole('radio', { name: '$t(loading) label' })).toBeVisible();
  await expect(app.lesson.locator('.narration').first()).toContainText(/<b>tag<\/b>.*\$t\(loading\)/);
  await expect(app.lesson.locator('.narration :is(b, img), [href^=javascript]')).toHaveCount(0);
});
