import { expect } from '@playwright/test';
import { test } from './support/sandbox.ts';

const scenario = (duration, ...steps) =>
  `version: 1\ntopology: { kind: cluster, masters: 3 }\nduration: ${duration}\napps: { app1: {} }\nsteps: ${JSON.stringify(steps)}`;
const command = (...words) => ({ at: '1s', app: 'app1', command: words });

// Comparing two long strings counts as one instruction, so only ending the Worker stops this one in good time.
const SLOW_LOOP = "local a, b = ('x'):rep(4e6) .. 'a', ('x'):rep(4e6) .. 'b' while a < b do end";
const ENDLESS_SCRIPT = scenario('5s', command('EVAL', SLOW_LOOP, '0'));
const ENDLESS_RUN = scenario('10min', {
  ...command('EVAL', 'for i = 1, 100000 do end', '0'),
  every: '10ms',
});
const HEAVY_RUN = scenario('1min', command('SETRANGE', 'big', '9000000', 'x'), {
  ...command('GET', 'big'),
  every: '1s',
});
const LOCKING = scenario('5s', { at: '1s', app: 'app1', lock: 'order:42', hold: '2s' });

async function expectRecovery({ app, page }, message, hash) {
  await expect(page.getByRole('alert')).toContainText(message);
  expect(await app.runHash.textContent()).toBe(hash);
  await expect(app.button('Undo')).toBeDisabled();
}

async function expectLockRuns(sandbox) {
  const { app, page } = sandbox;
  await sandbox.importFile(LOCKING);
  await expect(app.lane('ttl')).toContainText('order:42');
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('a runaway script and a runaway run can be stopped, an oversized run is refused, and the work stays', async ({
  sandbox,
  app,
  page,
}) => {
  await sandbox.open();
  const hash = await sandbox.hash();

  await sandbox.importFile(ENDLESS_SCRIPT);
  await expect(page.getByTestId('running')).toBeVisible();
  await page.waitForTimeout(1000);
  await app.button('Stop').click();
  await expectRecovery(sandbox, 'The run was stopped', hash);

  await sandbox.importFile(ENDLESS_RUN);
  await expect(page.getByTestId('running')).toContainText(/[1-9]\d?%/);
  await app.button('Stop').click();
  await expectRecovery(sandbox, 'The run was stopped', hash);
  await expect.poll(() => page.workers().length).toBe(0);

  await sandbox.importFile(HEAVY_RUN);
  await expectRecovery(sandbox, "the page's limit of 150 MB", hash);

  await expectLockRuns(sandbox);
});

test('a simulator or a Lua engine that fails to load is named, and the next try works', async ({
  sandbox,
  context,
}) => {
  const spoil = (files) =>
    context.route(files, (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }));
  await spoil('**/assets/lua-*.js');
  await sandbox.open();
  const hash = await sandbox.hash();

  await sandbox.importFile(LOCKING);
  await expectRecovery(sandbox, 'the Lua engine failed to load', hash);

  await spoil('**/assets/main-*.js');
  await sandbox.importFile(LOCKING);
  await expectRecovery(sandbox, 'it failed to load', hash);

  await context.unrouteAll();
  await expectLockRuns(sandbox);
});

test('an action in a long run shows its effect before the run ends, and is taken back if stopped', async ({
  sandbox,
  app,
  page,
}) => {
  const traffic = { app: 'app1', traffic: { keys: 10 }, every: '100ms' };
  const endless = { app: 'app1', command: ['EVAL', 'for i = 1, 100000 do end', '0'], every: '10ms' };
  await sandbox.openScenario(
    scenario('10min', traffic, { ...endless, after: { event: 'node.crashed' }, delay: '1min' }),
  );
  const hash = await sandbox.hash();
  await sandbox.goTo(5);
  await app.button('Crash').click();
  await expect(app.host('A')).toContainText(/crashed/i);
  await expect(page.locator('.timeline')).toContainText('Being simulated');
  await expect(app.button('Share')).toBeDisabled();
  await sandbox.goTo(14);

  await app.button('Stop').click();
  await expect(page.getByRole('alert')).toContainText('The run was stopped');
  await expect(app.host('A')).not.toContainText(/crashed/i);
  await expect(app.clock).toContainText('5.000');
  expect(await sandbox.hash()).toBe(hash);
  await expect(app.button('Share')).toBeEnabled();
});
