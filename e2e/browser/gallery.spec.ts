import { expect } from '@playwright/test';
import { test } from './support/app.ts';

test.use({ reducedMotion: 'reduce' });

const boxOf = (locator) => locator.locator('> .card').boundingBox();
const countOn = async (host) => Number(await host.getByTestId('stored-key').locator('tspan').textContent());

test('a cluster suspects a crashed master, votes, and its replica rises', async ({ app, page }) => {
  await app.open();
  await app.button('Gallery').click();
  await page.getByRole('menuitem', { name: 'A cluster failover' }).click();
  await expect(app.host('B')).toContainText('crashed');
  await expect(page.getByTestId('tag')).toHaveCount(0);
  await app.next();
  await expect(app.host('B').getByTestId('tag')).toHaveText('PFAIL ×1');
  await app.next();
  await expect(app.host('B').getByTestId('tag')).toHaveText('FAIL ×1');
  await expect(app.messages.first()).toContainText('FAIL ×4');

  await app.next();
  await expect(app.messages).toHaveText([/AUTH_REQUEST ×4/, /AUTH_ACK/, /AUTH_ACK/]);
  await expect(app.inspector).toContainText(/master, epoch 7.votes fromA and C/);
  expect((await boxOf(app.host('B1'))).y).toBeCloseTo((await boxOf(app.host('A'))).y, -1);
  // A has voted, but has not yet heard the result.
  await app.host('A').click();
  await expect(app.host('B1')).toContainText('Replica');

  await app.next();
  expect(await app.conversation()).toEqual(['app1>B1 1 INCR likes', 'B1>app1 2 (integer) 2']);
  await app.next();
  await expect(app.inspector).toContainText('replica of B1');
  await expect(page.getByTestId('lost-write')).toContainText('no acknowledged write lost');
});

test('Sentinels agree, elect a leader, promote a replica and demote the old master', async ({ app, page }) => {
  await app.open('gallery/sentinel-failover');
  await app.next();
  await expect(app.host('M').getByTestId('tag')).toHaveText('SDOWN ×1');
  await app.next();
  await expect(app.host('M').getByTestId('tag')).toContainText('ODOWN');
  await expect(page.locator('.sentinel').getByTestId('tag').filter({ hasText: 'elected' })).toHaveCount(1);
  await app.next();
  await expect(app.messages.last()).toContainText('SLAVEOF NO ONE');
  const promoted = await page.locator('.master.up .badge-name').textContent();
  await app.next();
  await expect(app.host('app1')).toContainText(`writes to ${promoted}`);
  await expect(page.locator('.sentinel', { hasText: `watches ${promoted}` })).toHaveCount(3);
  await app.next();
  await expect(app.inspector).toContainText(`replica of ${promoted}`);
});

test("a cluster's minority is drawn across a rift, and loses what it wrote there", async ({ app, page }) => {
  await app.open('gallery/cluster-split-brain');
  const rift = await page.getByTestId('rift').boundingBox();
  const sides = await Promise.all(
    ['app1', 'B', 'A', 'B1', 'C'].map(async (name) => (await boxOf(app.host(name))).x < rift.x),
  );
  expect(sides).toEqual([true, true, false, false, false]);
  await app.next();
  await expect(app.host('B')).toContainText('cluster down');
  await expect(app.host('A').getByTestId('tag')).toHaveText('PFAIL');
  await app.next();
  const lost = (await countOn(app.host('B'))) - (await countOn(app.host('B1')));
  await app.next();
  await expect(app.lane('lost')).toContainText(`${lost} acknowledged writes to likes`);
  await expect(page.getByTestId('lost-write')).toContainText('acknowledged writes lost');
  await expect(app.host('B')).toContainText('Replica');
});

test('under Sentinel two masters take writes, and min-replicas-to-write only bounds the loss', async ({
  app,
  page,
}) => {
  await app.open('gallery/sentinel-split-brain');
  await app.next();
  await expect(page.locator('.host.master')).toHaveCount(2);
  await expect(page.getByTestId('rift')).toBeVisible();
  await app.next();
  await expect(page.getByTestId('two-masters')).toContainText('two masters at once');
  await expect(app.host('S1')).toContainText('watches M');
  await app.next();
  await expect(page.locator('.host.master')).toHaveCount(1);
  await expect(app.lane('lost')).toContainText('14 acknowledged writes to likes');

  await page.getByRole('link', { name: 'With min-replicas-to-write' }).click();
  await expect(app.lane('lost')).toContainText(/\D[1-4] acknowledged writes? to likes/);
});

test('a replica continues while the ring still holds what it lacks', async ({ app, page }) => {
  await app.open('gallery/partial-resync');
  await app.next();
  await expect(page.getByTestId('backlog').locator('.needed.between')).toBeVisible();
  await expect(app.host('R1')).toContainText('link down');
  await app.next();
  await expect(app.messages).toHaveText([/PSYNC/, /CONTINUE/]);
});

test('a replica that the ring has lapped gets a snapshot', async ({ app, page }) => {
  await app.open('gallery/full-resync');
  await app.next();
  await expect(page.getByTestId('backlog').locator('.needed.broken')).toBeVisible();
  await expect(app.inspector).toContainText('Only a full sync can help it');
  await app.next();
  await expect(app.messages).toHaveText([/FULLRESYNC/, /snapshot/]);
  await expect(app.host('R1')).toContainText('in sync');
});

test('a failover gives a lock a second holder, unless the WAIT check is on', async ({ app, page }) => {
  await app.open('gallery/lock-lost');
  await expect(app.host('B').getByTestId('stored-key')).toContainText('lock:stock');
  await app.next();
  await expect(app.host('B1')).toContainText(/Master.*0 keys/);
  await app.next();
  for (const name of ['app1', 'app2']) await expect(app.host(name)).toContainText('holds lock:stock');
  await expect(page.getByTestId('mutual-exclusion')).toContainText('two holders at once');
  await app.next();
  await expect(app.host('app1')).toContainText('works on without the lock');

  await page.getByRole('link', { name: 'With the WAIT check' }).click();
  await expect(app.lesson).toContainText('has not been told yes');
  await app.next();
  await expect(page.getByTestId('mutual-exclusion')).toContainText('one holder at a time');
});
