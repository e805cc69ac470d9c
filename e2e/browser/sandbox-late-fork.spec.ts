import { expect } from '@playwright/test';
import { test } from './support/sandbox.ts';

const LONG_RUN = `version: 1
topology: { kind: cluster, masters: 3 }
duration: 100s
apps: { app1: {} }
steps: [{ app: app1, traffic: { keys: 10 }, every: 25ms }]`;

test('a fork late in a long run goes on from a waiting run, and equals a run from zero', async ({
  sandbox,
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.cues = [];
    Worker.prototype.postMessage = function (request) {
      if (request.cue) window.cues.push(Object.keys(request.cue)[0]);
      postMessage.call(this, request);
    };
  });
  const cues = () => page.evaluate(() => window.cues);
  await sandbox.openScenario(LONG_RUN);
  const before = await sandbox.hash();

  await sandbox.goTo(95);
  await expect.poll(cues).toContain('untilMs');
  await app.button('Crash').click();
  await expect(app.host('A')).toContainText(/crashed/i);
  await sandbox.settle();
  expect(await cues()).toContain('kept');
  const forked = await sandbox.hash();
  expect(forked).not.toBe(before);

  await page.reload();
  await sandbox.settle();
  await expect(app.runHash).toHaveText(forked);
  expect(await cues()).not.toContain('kept');
});
