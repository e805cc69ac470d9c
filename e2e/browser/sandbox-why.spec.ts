import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { fromRoot } from './support/files.ts';
import { test } from './support/sandbox.ts';

const LOCK_LOST = readFileSync(fromRoot('scenarios/gallery/lock-lost/scenario.yaml'), 'utf8');

test.use({ reducedMotion: 'reduce' });

test('two holders are traced to a write that never reached the replica, and a master to the crash before it', async ({
  sandbox,
  app,
  page,
}) => {
  const { inspector } = app;
  await sandbox.openScenario(LOCK_LOST);
  await sandbox.goTo(10);
  await app.button('two holders at once: why?').click();
  await expect(inspector).toContainText('App 1 and App 2 were inside lock:stock at the same time.');
  await expect(inspector).toContainText(
    /The first grant.*App 1 got lock:stock.*The second grant.*App 2 got.*never reached B1.*from B to B1 was cut/,
  );
  await expectAccessible(page, '.inspector');

  await inspector.getByRole('button', { name: /^B crashed/ }).click();
  await expect(app.clock).toContainText('2.500');
  await inspector.getByRole('button', { name: 'Why: B1 became a master' }).press('Enter');
  await expect(inspector).not.toContainText('The first grant');
  await expect(inspector).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(inspector).toContainText('The first grant');
  await expect(app.clock).toContainText('2.500');

  await sandbox.goTo(8);
  await app.host('B1').click();
  await page.keyboard.press('Escape');
  await inspector.getByRole('textbox', { name: 'Find a key' }).fill('lock:stock');
  await app.button('Why: lock:stock · not here').click();
  await expect(inspector).toContainText('never reached B1');
  await inspector.getByRole('button', { name: 'Go back' }).click();
  await inspector.getByRole('button', { name: /^Why: role/ }).click();
  await expect(inspector).toContainText(
    /B1 became a master.*with the votes of A and C.*marked B as FAIL, on reports from A and C.*suspects B \(PFAIL\), after 2.*B crashed.*step #3/,
  );
  await app.button('中文').click();
  await expect(inspector).toContainText(/角色.*B1 成为主节点.*凭 A、C 的选票.*B 宕机了/);
});

test('the log reads like Redis, follows the moment, filters, leads to causes and is saved', async ({
  sandbox,
  app,
  page,
}) => {
  const list = page.getByRole('listbox', { name: 'Log lines' });
  const lines = list.getByRole('option');
  const search = page.getByRole('textbox', { name: 'Search the log' });
  await sandbox.openScenario(LOCK_LOST);
  await sandbox.tab('Log');
  await sandbox.goTo(2.6);
  await expect(list.locator('[data-when=now]')).toContainText('08:00:02.50');
  await expect(list.locator('[data-when=later]').first()).toBeVisible();
  await expectAccessible(page, '.log');

  await page.getByRole('combobox', { name: 'Level' }).selectOption('Every message');
  await expect(page.locator('.log-count')).toHaveText(/^\d,\d{3} lines$/);
  expect(await lines.count()).toBeLessThan(30);
  await list.press('End');
  await expect(lines.last()).toContainText(/08:00:2[12]\./);

  await page.getByRole('combobox', { name: 'Host' }).selectOption('B1');
  await page.getByRole('combobox', { name: 'Kind' }).selectOption('Cluster');
  await search.fill('FAILOVER election');
  await expect(lines).toHaveText([
    /Starting a failover election/,
    /^7004:S 15 Jan 2027 .* # Failover election wonB1 won/,
  ]);
  await list.press('End');
  await list.press('Enter');
  await expect(app.inspector).toContainText(/B1 won epoch 7.*B crashed/);
  await expect(lines.last()).toHaveAttribute('data-when', 'now');

  expect(`${(await app.save(app.button('Save as text'))).content}`).toMatch(
    /^7004:S .*\n7004:S .* # Failover election won {2}-- B1 won .*\n$/,
  );
  await search.fill('<b>nothing');
  await expect(page.locator('.log')).toContainText('No line matches');
});

test('in a lesson, a state is explained without anything past the horizon', async ({ app }) => {
  await app.open('lesson/4/finish');
  const nowMs = await app.nowMs();
  await app.host('C').click();
  await app.inspector.getByRole('button', { name: /^Why: slots · 5968/ }).click();
  await expect(app.inspector).toContainText(/C took over slot 5968.*began its move from B to C/);
  const moments = await app.inspector.locator('.cause-text .muted').allInnerTexts();
  expect(Math.max(...moments.map(Number.parseFloat)) * 1000).toBeLessThanOrEqual(nowMs);
});
