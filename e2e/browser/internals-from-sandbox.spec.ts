import { expect, mergeTests } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { test as withBench } from './support/internals.ts';
import { test as withSandbox } from './support/sandbox.ts';

const test = mergeTests(withBench, withSandbox);

const SCENARIO = String.raw`topology: { kind: replication, replicas: 1 }
config: { hash-max-listpack-entries: 2, zset-max-listpack-entries: 2 }
duration: 10s
apps: { app1: {} }
steps:
  - { at: 1s, node: M, command: 'SET "note \xff" first PX 9000' }
  - { at: 1s, node: M, command: HSET cart apple 1 pear 2 plum 3 }
  - { at: 1s, node: M, command: ZADD board 1 ann 2 bob 3 cy }
  - { at: 1s, app: app1, lock: stock, hold: 8s }
  - { at: 5s, node: M, command: HSET cart later 4 }
`;

const inside = (page, name: string, node = 'M') =>
  page.getByRole('link', { name: `Inside ${name}, as ${node} holds it` });

test.beforeEach(async ({ sandbox }) => {
  await sandbox.openScenario(SCENARIO);
  await sandbox.goTo(3);
});

test('each key opens the figure of its encoding, and the sandbox is found as it was left', async ({
  sandbox,
  bench,
  app,
  page,
}) => {
  const hash = await sandbox.hash();
  await sandbox.tab('Keys');
  await page.getByLabel('Filter keys').fill('*');
  for (const [name, figure, drawn] of [
    ['cart', 'dictionary', 'plum'],
    ['board', 'skip-list', 'bob'],
    ['stock', 'encodings', 'listpack'],
    ['note \\xff', 'sds', 'embstr'],
  ]) {
    await inside(page.locator('.key-table'), name).click();
    await expect(page).toHaveURL(new RegExp(`#/internals/${figure}\\?`));
    await expect(bench.drawing).toContainText(drawn);
    await expect(bench.drawing).not.toContainText('later');
    await bench.type('FLUSHALL');
    await page.getByRole('link', { name: 'Back to the sandbox' }).click();
    await expect(app.clock).toContainText('3.000');
  }
  await expect(page.getByLabel('Filter keys')).toHaveValue('*');
  expect(await sandbox.hash()).toBe(hash);
});

test("a replica's key opens from the inspector, and again after a reload", async ({ bench, app, page }) => {
  await app.host('R1').click();
  await inside(app.inspector, 'note \\xff', 'R1').click();
  await bench.settle();
  await page.reload();
  await expect(page.locator('.key-origin')).toContainText('As replica R1 held it at 3.000 s in your sandbox.');
  await bench.type('PTTL "note \\xff"');
  await expect(page.locator('.bench-history')).toContainText('(integer) 7000');
  await expectAccessible(page, '.key-origin');

  const address = page.url();
  await page.goto(address.replace('at=3000', 'at=500'));
  await expect(page.getByRole('alert')).toHaveText('R1 does not have note \\xff at 0.500 s.');
  await page.goto(address.replace('work=', 'work=0'));
  await expect(page.getByRole('alert')).toContainText('that this browser does not have');
  await page.getByRole('link', { name: 'Back to the sandbox' }).click();
  await expect(inside(app.inspector, 'cart', 'R1')).toBeVisible();
});
