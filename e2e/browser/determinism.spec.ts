import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { RUNS } from './support/course.ts';

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));

function hashInNode({ scenario, twist }, seed) {
  const flags = ['--json', '--seed', `${seed}`, ...(twist ? ['--variant', twist] : [])];
  return JSON.parse(execFileSync(process.execPath, [CLI, 'run', scenario, ...flags], { encoding: 'utf8' })).hash;
}

test.use({ reducedMotion: 'reduce' });

// every-lesson.spec.ts compares every run with Node's. This holds the built command line to it too.
test('a chosen seed has the same hash in Chromium as on the command line', async ({ app, page }) => {
  for (const run of RUNS.filter(({ route }) => route.startsWith('lesson/4'))) {
    await app.open(`${run.route}?seed=7`);
    await expect(page.getByTestId('run-hash'), run.route).toHaveText(hashInNode(run, 7));
  }
});

test('another seed gives another hash, and the first seed gives the first again', async ({ app, page }) => {
  const hash = page.getByTestId('run-hash');
  const useSeed = async (seed) => {
    await page.getByLabel('seed').fill(`${seed}`);
    await page.keyboard.press('Enter');
  };
  await app.open('lesson/4');
  const first = await hash.innerText();
  await useSeed(43);
  await expect(hash).not.toHaveText(first);
  await useSeed(42);
  await expect(hash).toHaveText(first);
});
