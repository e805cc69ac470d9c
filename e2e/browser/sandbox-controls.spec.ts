import { expect, type Locator } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { type Sandbox, test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

async function type(sandbox: Sandbox, label: string, text: string) {
  await sandbox.field(label).fill(text);
  await sandbox.field(label).press('Enter');
}

/** Presses Tab, or Shift and Tab, until the control has the focus. */
async function tabTo(control: Locator) {
  const keyToPress = () =>
    control.evaluate((wanted) => {
      const position = document.activeElement.compareDocumentPosition(wanted);
      return position && (position & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab');
    });
  for (let key = await keyToPress(); key; key = await keyToPress()) await control.page().keyboard.press(key);
}

async function expectSteps(sandbox: Sandbox, steps: (string | RegExp)[]) {
  await sandbox.tab('Steps');
  await expect(sandbox.page.locator('.step-seek > span:last-child')).toHaveText(steps);
}

test('every action can be done, and undone, with the keyboard alone', async ({ sandbox, app, page }) => {
  const keyIn = async (control, key) => {
    await tabTo(control);
    await page.keyboard.press(key);
  };
  const press = async (...names) => {
    for (const name of names) await sandbox.change(() => keyIn(sandbox.button(name), 'Enter'));
  };
  await sandbox.openScenario('duration: 1min\napps: { app1: {} }');
  await expect(sandbox.button('Heal all')).toBeDisabled();
  await press('Take the lock', 'Start traffic');
  await keyIn(sandbox.controls.getByText('Move slots'), 'Enter');
  await press('Move', 'Stop traffic', 'Freeze', 'Thaw', 'Crash');
  await expect(sandbox.button('Crash')).toBeDisabled();
  await press('Restart', 'Skew its clock', 'Cut one way', 'Cut', 'Heal', 'Slow', 'Heal all');
  await keyIn(sandbox.field('Faults last'), 'ArrowDown');
  await keyIn(sandbox.controls.getByText('Partition'), 'Enter');
  await keyIn(sandbox.field('App 1'), 'Space');
  await press('Cut these off from the rest', 'New master', 'Replica of A', 'New app');
  await keyIn(sandbox.field('Target'), 'ArrowDown');
  await press('Restart empty');
  await expect(app.host('app2')).toBeVisible();
  await expectAccessible(page, '.controls');
  await sandbox.change(() => page.keyboard.press('Control+z'));
  await sandbox.change(() => page.keyboard.press('Control+y'));
  await expectSteps(sandbox, [
    'App 1 takes lock:stock for 60 s',
    /^App 1 reads and writes 100 keys · every 100\sms, until 2\.\d+\ss$/,
    'Move slot 0 to B',
    'Freeze A',
    'Thaw A',
    'Crash A',
    'Restart A',
    'Set the clock of A 40 s ahead',
    'Cut A → A1',
    'Cut A ↔ A1',
    'Heal A ↔ A1',
    'Slow A ↔ A1 to 200 ms',
    'Heal every link',
    'Cut off A, App 1 from the rest, for 1 s',
    'Add node D',
    'Add A2 as a replica of A',
    'Launch App 2',
    'Restart B with its disk lost',
  ]);
});

const WITH_STEPS = `
duration: 50s
apps: { app1: {} }
nodes: { C: { config: { hz: 20 } } }
steps:
  - { at: 9s, crash: C }
  - { at: 1s, migrate: { slots: 0, to: B1 } }
  - { after: { event: lock.lost }, crash: app1 }
expect:
  - { event: node.crashed, node: C }
  - violated: lost-write
`;

test('any topology can be chosen, and what no longer applies is dropped until undone', async ({
  sandbox,
  app,
  page,
}) => {
  await sandbox.openScenario(WITH_STEPS);
  await sandbox.tab('Setup');
  await type(sandbox, 'Masters', '900');
  await expect(sandbox.controls.getByRole('alert')).toHaveText('Type a whole number from 1 to 100.');
  await expect(sandbox.field('Masters')).toHaveValue('900');
  await sandbox.change(() => type(sandbox, 'Masters', '2'));
  await expect(sandbox.controls.getByRole('status')).toContainText(
    '1 step, 1 expectation, the settings of 1 node. Undo',
  );
  await sandbox.change(() => app.button('Undo').click());
  await expect(app.host('C')).toBeVisible();
  await expect(sandbox.controls.getByRole('status')).toBeEmpty();

  await sandbox.field('Another setting').selectOption('repl-backlog-size');
  await sandbox.button('Add').click();
  await type(sandbox, 'repl-backlog-size', 'lots');
  await expect(sandbox.controls.getByRole('alert')).toContainText('Redis refuses this value');
  await expectAccessible(page, '.controls');
  await sandbox.change(() => type(sandbox, 'repl-backlog-size', '2mb'));
  await sandbox.change(() => type(sandbox, 'cluster-node-timeout', '2s'));
  await expect(sandbox.field('cluster-node-timeout')).toHaveValue('2000');
  await sandbox.change(() => type(sandbox, 'Network latency', '5'));
  await type(sandbox, 'Title', '<b>库存</b>: 007');
  await expect(page).toHaveTitle('<b>库存</b>: 007 · Slotscope');

  for (const [kind, master, replica] of [
    ['sentinel', 'M', 'R3'],
    ['replication', 'M', 'R4'],
    ['standalone', 'M', 'R1'],
    ['independent', 'N1', 'R1'],
    ['cluster', 'A', 'A2'],
  ]) {
    await sandbox.tab('Setup');
    await sandbox.change(() => sandbox.field('Kind of topology').selectOption(kind));
    await sandbox.tab('Act');
    await expect(sandbox.controls.getByText('Move slots')).toHaveCount(kind === 'cluster' ? 1 : 0);
    await sandbox.button(`Replica of ${master}`).click();
    await expect(app.host(replica)).toBeVisible();
  }
});

test('steps are listed with their fate, and can be sought, retimed and removed', async ({ sandbox, app, page }) => {
  await sandbox.openScenario(WITH_STEPS);
  await expectSteps(sandbox, ['Move slot 0 to B1', 'Crash C', 'Crash App 1 · after lock.lost']);
  await expect(page.getByTestId('verdict')).toHaveText([/^Met node.crashed/, /^Not met lost-write/]);
  await sandbox.button('1.000 s Move slot 0 to B1').click();
  await expect(app.clock).toContainText('1.000');
  await expect(sandbox.controls.getByRole('heading')).toHaveText([
    'So far',
    'Still to come',
    'Never fired',
    /^Expected/,
  ]);
  await expect(page.getByTestId('step').first()).toContainText('Failed: B1 is a replica');
  await sandbox.tab('Act');
  await expect(sandbox.controls.getByRole('alert')).toContainText('“Move slot 0 to B1” failed: B1 is a replica');
  await type(sandbox, 'Hold for', 'long');
  await expect(sandbox.field('Hold for')).toHaveAccessibleDescription(/Type a number from 0/);

  await sandbox.tab('Steps');
  await sandbox.button('Retime: Crash C').click();
  await expectAccessible(page, '.controls');
  await sandbox.change(() => type(sandbox, 'Fires at', '0.5'));
  await expect(page.getByTestId('step')).toHaveText([/^0\.500\ss Crash C/, /^1\.000\ss/, /Crash App 1/]);
  await sandbox.change(() => sandbox.button('Remove: Crash C').click());
  await expect(page.getByTestId('verdict').first()).toContainText('Not met');
  await sandbox.change(() => sandbox.button('Start over').click());
  await expect(sandbox.controls).toContainText('No steps yet');
});
