import { setImmediate } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { loadLuaEngine, parseScenario, runScenario } from '@slotscope/sim-core';
import { findText, runTrial, shrink, surveyScenario, tryFaults } from '@slotscope/sim-core/search';
import { expectAccessible } from './support/axe.ts';
import { test } from './support/sandbox.ts';

const OWN = `title: My own lock
topology: { kind: standalone }
duration: 8s
apps: { app1: {}, app2: {} }
steps:
  # Mine.
  - { at: 1s, app: app1, lock: job, lease: 3s, hold: 2s }
  - { at: 2s, app: app2, lock: job, lease: 3s, hold: 2s }
expect:
  - holds: mutual-exclusion
`;

const seedsOf = (squares) => squares.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.seed)));
const finds = (page) => page.getByRole('button', { name: /^Seed \d+: promise broken/ });

async function runAll(app) {
  await app.button('Start').click();
  await expect(app.button('Done')).toBeVisible({ timeout: 120_000 });
}

test("the reader's scenario has Node's finds, and one plays with its causes and is saved", async ({
  app,
  page,
  sandbox,
}) => {
  const lua = await loadLuaEngine();
  const run = (scenario, onEvent) => runScenario(scenario, { lua, drain: setImmediate, onEvent });
  const scenario = parseScenario(OWN).base;
  const survey = await surveyScenario(scenario, run);
  const broken = [];
  for (let seed = 1; seed <= 30; seed++)
    broken.push(...[await runTrial(survey, seed, run)].filter(({ broke }) => broke));
  const shrunk = await Promise.all(
    broken.slice(0, 2).map((find) => shrink(find, (ask) => tryFaults(scenario, ask, run))),
  );
  expect(shrunk).toHaveLength(2);

  await sandbox.openScenario(OWN);
  const ownHash = await sandbox.hash();
  await page.goto('#/search?setup=own&seeds=30');
  await runAll(app);
  await expectAccessible(page);

  for (const [index, find] of shrunk.entries()) {
    expect(await seedsOf(finds(page))).toEqual(broken.map(({ seed }) => seed));
    await finds(page).nth(index).click();
    await sandbox.settle();
    expect(find.result.hash).toContain((await sandbox.hash()).match(/[0-9a-f]{6,}/)[0]);
    expect(await app.nowMs()).toBeCloseTo(find.broke.atMs, -1);
    await expect(app.inspector).toContainText('were inside job at the same time');
    await expect(app.inspector.getByRole('listitem').first()).toBeVisible();
    await page.goBack();
    await expect(page.getByTestId('find-faults').getByRole('listitem')).toHaveCount(find.faults.length);
  }

  const saved = `${(await app.save(app.button('Save as a file'))).content}`;
  expect(saved).toContain('# Mine.');
  expect(parseScenario(saved).base).toMatchObject(parseScenario(findText(OWN, shrunk[1])).base);

  await page.getByRole('link', { name: 'Sandbox', exact: true }).click();
  await sandbox.settle();
  await page.locator('.undo-buttons button').first().click();
  await expect(app.runHash).toHaveText(ownHash);
});

test('the table fills, and a count leads to its finds', async ({ app, page }) => {
  await page.goto('#/search/compare?faults=freeze&seeds=4');
  await runAll(app);
  await expect(page.getByRole('cell', { name: /^\d+\.\d s$/ })).toHaveCount(15);
  await expectAccessible(page);
  const count = page.getByTestId('compared-rlock').getByRole('link').first();
  const expected = Number(await count.innerText());
  await count.click();
  await expect(page.getByLabel('Setup')).toHaveValue('rlock');
  await expect(page.getByTestId('search-progress')).toHaveText('4 of 4 run');
  await expect(finds(page)).toHaveCount(expected);
});

test('Stop keeps what was run, no find is no proof, and leaving ends the Workers', async ({ app, page }) => {
  await page.goto('#/course');
  await page.getByRole('banner').getByRole('link', { name: 'Search' }).click();
  await page.getByLabel('Promise', { exact: true }).selectOption('fencing-order');
  await page.getByLabel('How many seeds').selectOption('2000');
  await expect(page).toHaveURL(/#\/search\?promise=fencing-order&seeds=2000$/);
  await app.button('Start').click();
  await expect(page.getByRole('button', { name: 'Seed 2: promise kept' })).toBeVisible();
  await app.button('Stop').click();
  await expect(page.getByRole('heading', { name: /No find in \d+ seeds?\. That is no proof/ })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await page.locator('[data-seed="1"]').press('ArrowRight');
  await expect(page.locator('[data-seed="2"]')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Seed 2: promise kept' })).toBeVisible();

  await app.button('Continue').click();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.goBack();
  await expect(page.locator('.course-cards').first()).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
