import { expect } from '@playwright/test';
import { fileOf, test } from './support/app.ts';
import { sample } from './support/files.ts';
import { FIGURES } from './support/internals.ts';

const textOf = (name) => `${sample(name)}`.trim();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, records) => page.addInitScript((items) => Object.assign(localStorage, items), records);

const LIST = textOf('playlist-1.txt');

/** Each form of address, and what only it shows. Neighbours differ, so that no page passes for the next. */
const ADDRESSES = [
  ['#/course', '.course-tabs [aria-current=page][href="#/course"]'],
  ...['review', 'locks', 'clients', 'teach', 'progress'].map((sheet) => [
    `#/course/${sheet}`,
    `.course-tabs [aria-current=page][href="#/course/${sheet}"]`,
  ]),
  ...['lessons', 'gallery', 'challenges'].flatMap((shelf) => [
    [`#/course/glossary?q=${shelf}`, `input[value=${shelf}]`],
    [`#/course/${shelf}`, '.course-tabs [aria-current=page][href="#/course"]'],
  ]),
  [`#/course/playlist?list=${LIST}`, '.playlist-cards > :nth-child(4):last-child'],
  ['#/course/handout?list=v1,3', '.handout'],
  [`#/lesson/1/any-key?key=mine&seed=7&list=${LIST}`, '.playlist-place:has-text("4 of 4")'],
  ['#/internals', `main${FIGURES.map((name) => `:has([href="#/internals/${name}"])`).join('')}`],
  ['#/internals/sds', '.course-tabs [aria-current=page][href="#/internals/sds"]'],
  ['#/gallery/lock-lost?present', '.presenter'],
  ['#/challenge', 'main [href="#/challenge/1"]'],
  ['#/internals/key?from=lessons/03-moved&node=A&key=absent&at=0', '.internals-scroll :text("absent")'],
  ['#/search?setup=redlock&seeds=7', '[aria-current=page][href="#/search?setup=redlock&seeds=7"]'],
  ['#/search/compare?faults=freeze', '[aria-current=page][href="#/search/compare?faults=freeze"]'],
  ['#/sandbox?from=lessons/03-moved&twist=no-cache&seed=7&at=1500&tool=console', '.clock:has-text("1.500")'],
  [textOf('embed-link-1.txt'), '.embed .clock:has-text("18.000")'],
  [textOf('link-1.txt'), '.clock:has-text("1.100")'],
  [textOf('lesson-link-1.txt'), '.lesson:has-text("SET session ada EX 60")'],
];

test.use({ reducedMotion: 'reduce' });

test('every form of address still opens its page', async ({ app: { page } }) => {
  for (const [address, sign] of ADDRESSES) {
    await page.goto(address);
    await expect(page.locator(sign).first(), address.slice(0, 80)).toBeVisible();
  }
});

test('what version 1 stored in the browser is found under its key', async ({ app, page }) => {
  await store(page, {
    'slotscope.progress': textOf('progress-1.json'),
    'slotscope.challenge.1': textOf('attempt-1.json'),
    'slotscope.work': textOf('work-1.json'),
  });
  await page.goto('#/course/progress');
  await expect(page.locator('.course-tallies dd')).toHaveText([/^1\//, /^1\//, '1/2', /^2\//]);
  await page.goto('#/challenge/1');
  await expect(app.clock).toContainText('2.500');
  await expect(page.getByText('This is the stored solution')).toBeVisible();
  await page.goto('#/sandbox');
  await expect(page).toHaveTitle(/库存 & <locks>/);
  await expect(page.getByRole('tab', { selected: true })).toContainText(['Console', 'Keys']);
});

test('each page refuses a newer version by name, and writes over none', async ({ app, page }) => {
  const records = {
    'slotscope.progress': '{"format":"slotscope-progress","version":2}',
    'slotscope.challenge.1': '{"version":2}',
  };
  await page.goto('#/course');
  await page.evaluate((items) => Object.assign(localStorage, items), records);
  await page.reload();
  const expectRefusal = (words) =>
    expect(page.getByRole('alert').filter({ hasText: words })).toContainText('this Slotscope reads version 1');
  for (const [address, words] of [
    ['#/embed/2/a', 'version 2 link'],
    ['#/course/playlist?list=v2,3', 'version 2 playlist'],
    ['#/l/3/a', 'version 3 link'],
    ['#/course/teach?list=v3,3', 'version 3 playlist'],
    ['#/challenge/1', 'attempt is version 2'],
    ['#/course/progress', 'progress in this browser is version 2'],
  ]) {
    await page.goto(address);
    await expectRefusal(words);
  }
  await page.locator('main input[type=file]').setInputFiles(fileOf('mine.json', records['slotscope.progress']));
  await expectRefusal('version 2 progress file');
  await app.button('Reset…').click();
  await page.locator('.course-dialog .broken').click();
  await page.goto('#/lesson/3?list=v2,3');
  await expect(page.locator('.playlist-place')).toHaveText('Playlist v2 · only v1 is read');
  expect(await stored(page)).toMatchObject(records);
});
