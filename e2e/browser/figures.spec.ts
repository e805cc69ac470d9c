import { expect } from '@playwright/test';
import { encodeLessonLink } from '@slotscope/sim-core/share';
import { test } from './support/app.ts';
import { RUNS } from './support/course.ts';
import { walk } from './support/walk.ts';

const NAMES = [...new Set(RUNS.flatMap(({ figures }) => figures))].filter(Boolean);

/** A teacher's lesson with a step for each figure, over a scenario that has little to do with any of them. */
function routeShowing(names, topology) {
  const file = {
    scenario: {
      topology: { kind: topology },
      duration: '10s',
      apps: { app1: {} },
      steps: [{ at: '1s', every: '100ms', until: '9s', app: 'app1', command: 'INCR likes' }],
    },
    lesson: { version: 1, steps: names.map((name) => ({ id: name, pause: { event: 'step.answered' }, figure: name })) },
    en: { title: 'Figures', steps: Object.fromEntries(names.map((name) => [name, { text: name }])), answer: 'Done' },
  };
  return encodeLessonLink([{ name: 'figures.json', text: JSON.stringify(file) }]).slice(2);
}

test.use({ reducedMotion: 'reduce' });

test('every figure can be drawn with no options, for a scenario that it was not made for', async ({ app, page }) => {
  await app.open();
  for (const topology of ['standalone', 'cluster']) {
    const route = routeShowing(NAMES, topology);
    expect((await walk(page, route)).map((defect) => defect.replace(route, topology))).toEqual([]);
  }
});

test('the keyboard switches between a close-up and the stage, and the next step brings its own', async ({
  app,
  page,
}) => {
  await app.open(routeShowing(['ballot', 'quorum'], 'cluster'));
  await expect(page.getByTestId('figure-ballot')).toBeVisible();
  await app.button('Stage').press('Enter');
  await expect(app.host('A')).toBeVisible();
  await expect(app.button('Stage')).toBeFocused();
  await app.next();
  await expect(page.getByTestId('figure-quorum')).toBeVisible();
});

test('a close-up that cannot be fetched leaves the lesson standing', async ({ page }) => {
  await page.route('**/Figure-*.js', (route) => route.abort());
  await page.goto(`#/${routeShowing(['ballot'], 'cluster')}`);
  await expect(page.getByText('This close-up could not be shown')).toBeVisible();
  await page.getByRole('button', { name: 'Stage', exact: true }).click();
  await expect(page.getByTestId('host-A')).toBeVisible();
});
