import { expect, type Page } from '@playwright/test';
import { findClippedControls, findDefects } from './support/defects.ts';
import { type Sandbox, test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

const choose = (sandbox: Sandbox, kind: string) => sandbox.field('Object').selectOption({ label: kind });
const scenarioOn = (topology: string) =>
  `topology: ${topology}\nduration: 1min\napps: { app1: {}, app2: {}, app3: {} }`;

/** Has an app press a button of the lock form, and waits until its card says so. */
async function act(sandbox: Sandbox, app: string, button: string, ...words: (string | RegExp)[]) {
  await sandbox.field('App').selectOption(app);
  await sandbox.button(button).click();
  for (const each of words) await expect(sandbox.app.host(app)).toContainText(each);
  await sandbox.settle();
}

async function expectOnTimeline(page: Page, ...texts: string[]) {
  for (const text of texts)
    await expect(page.locator('.bar title, .mark title').filter({ hasText: text }).first()).toBeAttached();
  expect([...(await page.evaluate(findDefects)), ...(await page.evaluate(findClippedControls))]).toEqual([]);
}

test('a fenced lock shows its token, and fair waiters their places', async ({ sandbox, page }) => {
  await sandbox.openScenario(scenarioOn('{ kind: standalone }'));
  await expect(sandbox.field('Object')).not.toContainText('RedLock');
  await choose(sandbox, 'Fenced lock');
  await act(sandbox, 'app1', 'Take the lock', 'fenced', 'token 1');
  await choose(sandbox, 'Fair lock');
  await act(sandbox, 'app3', 'Take the lock', 'fair', 'no. 1 in the queue');
  await act(sandbox, 'app2', 'Take the lock', 'no. 2 in the queue');
  await expectOnTimeline(page, 'token 1', 'queues');
});

test('readers share a lock while a writer waits', async ({ sandbox, page }) => {
  await sandbox.openScenario(scenarioOn('{ kind: standalone }'));
  await choose(sandbox, 'Read lock');
  await act(sandbox, 'app1', 'Take the lock', 'the only reader');
  await act(sandbox, 'app2', 'Take the lock', '1 of 2 readers');
  await choose(sandbox, 'Write lock');
  await act(sandbox, 'app3', 'Take the lock', 'waits for 2 readers');
  await expect(page.getByTestId('mutual-exclusion')).toContainText('never too many holders');
  await expectOnTimeline(page, 'reads', 'waits to write');
});

test('a RedLock shows its nodes, a MultiLock its locks, and a spin lock polls', async ({ sandbox, page }) => {
  await sandbox.openScenario(scenarioOn('{ kind: independent, nodes: 3 }'));
  await choose(sandbox, 'RedLock');
  await act(sandbox, 'app1', 'Take the lock', 'RedLock', /on N\d N\d/);
  await choose(sandbox, 'MultiLock');
  await sandbox.field('Lock names, with commas between').fill('a， b');
  await act(sandbox, 'app2', 'Take the lock', 'MultiLock', 'a + b');
  await choose(sandbox, 'Spin lock');
  await act(sandbox, 'app3', 'Take the lock', 'polls lock:stock');
  await expectOnTimeline(page, 'holds a majority', 'holds a + b', 'polls');
});

test('a latch counts down, a limiter grants and delays, and a semaphore counts its permits', async ({
  sandbox,
  app,
  page,
}) => {
  await sandbox.openScenario(scenarioOn('{ kind: standalone }'));
  await choose(sandbox, 'Countdown latch');
  await act(sandbox, 'app1', 'Set the count', 'count 2');
  await act(sandbox, 'app1', 'Wait for zero', 'waits, count 2');
  await act(sandbox, 'app2', 'Count down', 'count 1');
  await expect(app.host('app1')).toContainText('waits, count 1');
  await choose(sandbox, 'Rate limiter');
  await act(sandbox, 'app2', 'Take a permit', '1 granted');
  await act(sandbox, 'app2', 'Take a permit', '1 waiting, 1 granted');
  await choose(sandbox, 'Semaphore');
  await act(sandbox, 'app3', 'Take a permit', '1/2 in use');
  await expectOnTimeline(page, 'count 1', 'waits for ready', 'waits for api', 'holds a permit');
  await sandbox.tab('Lua');
  await expect(page.getByText('take a permit').first()).toBeVisible();
});
