import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { RUNS } from './support/course.ts';
import { slotscope } from './support/files.ts';

function hashInNode({ scenario, twist }, seed) {
  const flags = ['--json', '--seed', `${seed}`, ...(twist ? ['--variant', twist] : [])];
  return JSON.parse(slotscope('run', scenario, ...flags)).hash;
}

test.use({ reducedMotion: 'reduce' });

// every-lesson.spec.ts compares every run with Node's. This holds the built command line to it too.
test('a chosen seed has the same hash in Chromium as on the command line', async ({ app }) => {
  for (const run of RUNS.filter(({ route }) => route.startsWith('lesson/4'))) {
    await app.open(`${run.route}?seed=7`);
    await expect(app.runHash, run.route).toHaveText(hashInNode(run, 7));
  }
});

test('another seed gives another hash, and the first seed gives the first again', async ({ app }) => {
  await app.open('lesson/4');
  const first = await app.runHash.innerText();
  await app.useSeed(43);
  await expect(app.runHash).not.toHaveText(first);
  await app.useSeed(42);
  await expect(app.runHash).toHaveText(first);
});
