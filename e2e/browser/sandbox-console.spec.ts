import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

const MARKUP = '<img src=x onerror=alert(1)>';

function consoleOf(page) {
  const field = page.getByRole('textbox', { name: 'Command', exact: true });
  const entries = page.getByTestId('console-entry');
  const enter = async (line, printed) => {
    const count = await entries.count();
    await field.fill(line);
    await field.press('Enter');
    await expect(entries.nth(count)).toBeVisible();
    await expect(entries.last()).toContainText(printed);
  };
  return { field, entries, enter, target: page.getByRole('combobox', { name: 'Send to' }) };
}

test('a learner follows a redirect, waits on a list, subscribes, and takes it back', async ({ page, app, sandbox }) => {
  const { entries, enter, target } = consoleOf(page);
  await sandbox.open();
  await sandbox.goTo(1);
  await sandbox.tab('Console');
  await enter(`127.0.0.1:7000> SET foo "${MARKUP}"`, '(error) MOVED 12182 127.0.0.1:7002');
  await expect(entries.last()).toContainText('Slot 12182 lives on C');
  await app.button('Send it to C').click();
  await expect(entries.last()).toContainText(`127.0.0.1:7002> SET foo "${MARKUP}"OK`);
  await enter('MULTI', 'OK');
  await expect(page.getByTestId('prompt')).toHaveText('127.0.0.1:7002(TX)> ');
  await enter('GET foo\nGET {foo}x\nEXEC', `1) "${MARKUP}"\n2) (nil)`);
  await expect(page.locator('.console img')).toHaveCount(0);

  await enter('BLPOP {foo}q 0', 'Waiting for the reply');
  await enter('RPUSH {foo}q job', '(integer) 1');
  await expect(entries.nth(-2)).toContainText('2) "job"');

  await enter('SUBSCRIBE news', '3) (integer) 1');
  await target.selectOption('app1');
  await enter('PUBLISH news hello', '3) "hello"');
  await entries.last().getByRole('button', { name: 'Why?' }).click();
  await expect(app.inspector).toContainText('PUBLISH');
  await expectAccessible(page, '.console');

  await app.button('Undo').click();
  await expect(entries.last()).toContainText('SUBSCRIBE news');
  await sandbox.goTo(1);
  await expect(entries).toHaveCount(1);
});

test('the prompt hints, completes, remembers and refuses as a terminal would', async ({ page, app, sandbox }) => {
  const { field, entries, enter, target } = consoleOf(page);
  await sandbox.openScenario('topology: { kind: sentinel }\nsteps: [{ node: M, command: "SET user:1 Ada" }]');
  await sandbox.tab('Console');
  await field.pressSequentially('getr');
  await field.press('Tab');
  await expect(field).toHaveAccessibleDescription('key start end');
  await field.pressSequentially('u');
  await expectAccessible(page, '.console');
  await field.press('ArrowDown');
  await field.press('Enter');
  await expect(field).toHaveValue('GETRANGE user:1 ');
  await field.press('ArrowUp');
  await expect(field).toHaveValue('SET user:1 Ada');
  await field.press('ArrowDown');
  await expect(field).toHaveValue('GETRANGE user:1 ');
  await field.press('Tab');
  await expect(target).toBeFocused();

  await field.fill('SET a "b');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('A quote is not closed');
  await field.fill('PING\n'.repeat(301));
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('at most 300 lines');
  await field.fill('SET a 你好');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field).toHaveValue('SET a 你好');
  await expect(entries).toHaveCount(1);
  await enter('redis-cli -p 7001 INFO replication', '\nrole:slave\n');

  await app.host('S1').press('Enter');
  await expect(target).toHaveValue('S1');
  await enter('sentinel get-master-addr-by-name mymaster', '2) "7000"');
});

test('an ASK is followed with ASKING, and a slow reply can be played to', async ({ page, app, sandbox }) => {
  const { entries, enter, target } = consoleOf(page);
  await sandbox.openScenario(`steps:
  - { node: C, command: "MSET {foo}1 a {foo}2 b" }
  - { at: 1s, migrate: { slots: 12182, to: A, batch: 1, stopAfter: 1 } }
  - { at: 2s, freeze: B, for: 5s }`);
  await sandbox.goTo(3);
  await sandbox.tab('Console');
  await target.selectOption('C');
  await enter('SET {foo}new c', '(error) ASK 12182');
  await app.button('Send it to A after ASKING').click();
  await expect(entries.last()).toContainText('127.0.0.1:7000> SET {foo}new cOK');
  await target.selectOption('B');
  await enter('PING', 'Waiting for the reply');
  await app.button('Play until it comes').click();
  await expect(entries.last()).toContainText('PONG');
  await expect(app.clock).toContainText('7.000');
});

test('the keys and the scripts are shown as they stand at each moment', async ({ page, app, sandbox }) => {
  await sandbox.openScenario(`
duration: 20s
apps: { app1: {} }
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 12s }
  - { at: 2s, cut: [C, C1], for: 2s }
  - { at: 3s, node: C, command: [SET, "{foo}${MARKUP}", "${MARKUP}"] }
  - { at: 15s, node: C, command: [EVAL, "for i = 1, 2000 do redis.call('set', KEYS[1] .. i, ARGV[1]) end", 1, "{foo}", "${MARKUP}"] }
`);
  const rows = page.locator('.keyspace tbody tr');
  await sandbox.tab('Keys');
  await expect(page.locator('.keyspace')).toContainText('No keys at this moment');
  await sandbox.goTo(3.5);
  await expect(rows).toHaveText([/lock:stockslot 5968.*hash · 1 fieldInside →27\.5sBB1 ✓/, /slot 12182.*CC1 lags/]);
  await expect(rows.last()).toContainText(`{foo}${MARKUP}slot 12182"${MARKUP}"`);
  await expectAccessible(page, '.keyspace');
  await app.button('lock:stock').click();
  await expect(app.inspector).toContainText('lock:stock');
  await page.getByRole('combobox', { name: 'Keys on node' }).selectOption('C1');
  await expect(rows).toHaveCount(0);
  await sandbox.goTo(16);
  await expect(page.getByTestId('key-count')).toHaveText('2001 keys');
  expect(await rows.count()).toBeLessThan(40);
  await page.getByRole('textbox', { name: 'Filter keys' }).fill('*}199?');
  await expect(rows).toHaveCount(10);

  await sandbox.tab('Lua');
  const script = page.getByRole('article', { name: 'Script' });
  await expect(script).toContainText(`ARGV[1]${MARKUP}2000 calls to Redis`);
  await expect(page.locator('.views img')).toHaveCount(0);
  await sandbox.goTo(14);
  const runs = page.getByRole('list', { name: 'Scripts that ran' }).getByRole('button');
  await expect(runs).toHaveText([/^unlock/, /^renew/, /^acquire lock:stock.*App 1 → B$/]);
  await expect(script).toContainText('deleted lock:stock');
  await runs.last().click();
  await expect(script).toContainText(/line 2exists lock:stock\(integer\) 0/);
  await expect(script).toContainText(/Sent to B1 in place of the script.*MULTI.*hset.*PEXPIREAT.*EXEC/s);
  await expectAccessible(page, '.scripts');
});
