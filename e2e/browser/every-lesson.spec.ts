import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { loadLuaEngine, parseScenario, resolveScenario, runScenario } from '@slotscope/sim-core';
import { swept } from '../../scenarios/test/sweeps.ts';
import { test } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { RUNS } from './support/course.ts';
import { SCREENS } from './support/screens.ts';
import { walk } from './support/walk.ts';

/** One page plays a whole batch, as starting the app costs more than a lesson does. */
const RUNS_PER_BATCH = 12;

/** `ROUTES='lesson/2\b'` plays only the routes that match. */
const runs = RUNS.filter(({ route }) => new RegExp(process.env.ROUTES ?? '').test(route));

/** The sample is of those that show the stage more than any close-up. */
const sweptRuns = swept(runs, ({ route, twist }) => !twist && /^(lesson\/(1|3|4|21)\b|gallery)/.test(route));

const batchesOf = (items) =>
  Array.from({ length: Math.ceil(items.length / RUNS_PER_BATCH) }, (_, index) =>
    items.slice(index * RUNS_PER_BATCH, (index + 1) * RUNS_PER_BATCH),
  );
const nameOf = (batch) => `${batch[0].route} to ${batch.at(-1).route}`;

async function hashInNode({ scenario, twist }, lua) {
  const resolved = resolveScenario(parseScenario(readFileSync(scenario, 'utf8')), { variant: twist });
  return (await runScenario(resolved, { lua, drain: setImmediate })).hash;
}

test.use({ reducedMotion: 'reduce' });

test.describe('in English', () => {
  for (const batch of batchesOf(runs)) {
    test(`${nameOf(batch)} play to the end with nothing out of place, and with Node's hash`, async ({ app, page }) => {
      const [lua] = await Promise.all([loadLuaEngine(), app.open(batch[0].route)]);
      for (const run of batch) {
        expect.soft(await walk(page, run.route)).toEqual([]);
        expect.soft(await app.runHash.textContent(), run.route).toBe(await hashInNode(run, lua));
      }
    });
  }
});

test.describe('in Chinese, on a dark projector', () => {
  test.use(SCREENS.projector);
  for (const batch of batchesOf(sweptRuns)) {
    test(`${nameOf(batch)} play to the end with nothing out of place`, async ({ app, page }) => {
      await app.open(batch[0].route);
      for (const { route } of batch) expect.soft(await walk(page, route)).toEqual([]);
    });
  }
});

test.describe('on a phone', () => {
  test.use(SCREENS.phone);

  // Each figure at the last step of the first run that shows it, where it has the most to draw.
  const showings = [...new Set(runs.flatMap(({ figures }) => figures))]
    .filter(Boolean)
    .map((name) => {
      const { route, figures } = runs.find(({ figures }) => figures.includes(name));
      return { name, route, step: figures.lastIndexOf(name) + 1 };
    })
    .sort((a, b) => a.route.localeCompare(b.route) || a.step - b.step);
  for (const batch of batchesOf(showings)) {
    test(`the figures of ${nameOf(batch)} fit, and axe finds nothing serious`, async ({ app, page }) => {
      await app.open(batch[0].route);
      for (const { name, route, step } of batch) {
        expect.soft(await walk(page, route, step)).toEqual([]);
        await expect(page.getByTestId(`figure-${name}`)).toBeVisible();
        await expectAccessible(page, '.stage');
      }
    });
  }

  for (const batch of batchesOf(sweptRuns)) {
    test(`${nameOf(batch)} play to the end with nothing out of place`, async ({ app, page }) => {
      await app.open(batch[0].route);
      for (const { route } of batch) expect.soft(await walk(page, route)).toEqual([]);
    });
  }
});
