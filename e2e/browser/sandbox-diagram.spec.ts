import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { savePictures } from './support/pictures.ts';
import { test } from './support/sandbox.ts';

const LOCK_LOST = `version: 1
title: "<script>alert(1)</script> & \\uFFFF\\x01"
topology: { kind: cluster, masters: 3, replicas: 1 }
config: { cluster-node-timeout: 2000 }
duration: 30s
apps:
  app1: { client: { checkLockSyncedSlaves: false } }
  app2: {}
steps:
  - { at: 500ms, app: app2, command: "SET <img/> ]]>" }
  - { at: 1s, cut: [B, B1] }
  - { at: 2s, app: app1, lock: "lock:stock", hold: 20s, onLost: ignore }
  - { at: 2500ms, crash: B }
  - { at: 10s, app: app2, lock: "lock:stock", hold: 5s }
`;

test.use({ reducedMotion: 'reduce' });

test('the diagram tells how a lock was lost, by pointer and by keyboard', async ({ sandbox, app, page }) => {
  await sandbox.openScenario(LOCK_LOST);
  await sandbox.tab('Diagram');
  const diagram = page.locator('.diagram');
  const item = (name) => diagram.getByRole('option', { name });
  await expect(page.getByTestId('lifeline')).toHaveCount(8);
  await expect(item(/B → B1: replication stream \(never arrives\)/)).toBeVisible();
  await expect(diagram.locator('.quiet-gap').first()).toHaveText('+500 ms');

  await item(/App 1 → B: lock$/).click();
  await expect(app.clock).toContainText('2.000');
  await expect(app.inspector).toContainText('EVAL');
  for (const name of [/replication stream \(never/, /B → App 1: granted/, /App 1 got lock:stock/]) {
    await page.keyboard.press('ArrowDown');
    await expect(item(name)).toHaveAttribute('aria-selected', 'true');
  }
  await expectAccessible(page, '.diagram');

  await sandbox.goTo(11);
  const violation = item(/✕.*App 1 and App 2/);
  await expect(violation).toBeInViewport();
  await expect(page.getByTestId('lifeline').first()).toBeInViewport();
  await expect(diagram.locator('.span.violation')).toHaveCount(2);
  const [cursor, row] = [await page.getByTestId('diagram-cursor').boundingBox(), await violation.boundingBox()];
  expect(cursor.y - row.y).toBeGreaterThan(row.height);
  expect(cursor.y - row.y).toBeLessThan(3 * row.height);

  await expect(item(/PING|PONG/)).toHaveCount(0);
  await diagram.getByRole('button', { name: 'Gossip' }).click();
  await expect(item(/PONG/).first()).toBeAttached();
  await app.button('Hosts 8/8').click();
  await page.getByRole('menuitemcheckbox', { name: 'C1' }).click();
  await expect(page.getByTestId('lifeline')).toHaveCount(7);
  await expect(item(/C1/)).toHaveCount(0);
});

test('a large cluster shows the hosts that its story is about, and draws only what is near', async ({
  sandbox,
  app,
  page,
}) => {
  await sandbox.openScenario(`version: 1
topology: { kind: cluster, masters: 10, replicas: 1 }
duration: 60s
apps: { app1: {} }
steps:
  - { at: 1s, every: 50ms, until: 59s, app: app1, command: "GET k" }
  - { at: 50s, crash: J1 }
`);
  await sandbox.tab('Diagram');
  await expect(page.getByRole('button', { name: 'Hosts 10/21' })).toBeVisible();
  await sandbox.goTo(50);
  await expect(page.getByRole('option', { name: /J1 crashed/ })).toBeInViewport();
  expect(await page.locator('.diagram').getByRole('option').count()).toBeLessThan(100);
  await page
    .locator('.diagram')
    .getByRole('listbox')
    .evaluate((list) => list.scrollTo({ top: 0 }));
  await expect(page.getByRole('option', { name: /^1\.000 s, App 1 → .*GET k/ })).toBeInViewport();
  const { svgSize } = await savePictures(app);
  expect(svgSize[1]).toBeLessThan(2100);
});

test('the stage and the diagram are saved as pictures that stand alone, with markup as text', async ({
  sandbox,
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await sandbox.openScenario(LOCK_LOST);
  await sandbox.goTo(0.6);
  for (const view of ['Stage', 'Diagram']) {
    await sandbox.tab(view);
    await expect(page.locator(`.${view.toLowerCase()} text`).getByText('App 1').first()).toBeVisible();
    const { names, xml, tags, texts, svgSize, pngSize, colours, corner } = await savePictures(app);
    expect(names).toEqual(['svg', 'png'].map((format) => `slotscope-${view.toLowerCase()}.${format}`));
    expect(tags.filter((tag) => ['parsererror', 'script', 'img'].includes(tag))).toEqual([]);
    expect(texts[0]).toContain('<script>alert(1)</script> & \ufffd');
    expect(texts.join('\n')).toContain('SET <img/> ]]>');
    expect(xml).toContain('src:url(data:font/woff2');
    expect(xml).not.toMatch(/var\(--|light-dark\(|color\(srgb| class=|url\((?!data:|&quot;#|#)/);
    expect(pngSize).toEqual(svgSize.map((side) => side * 2));
    expect(colours).toBeGreaterThan(200);
    expect(corner).toEqual([0x17, 0x1b, 0x22, 0xff]);
  }
});

test('a future that is left behind can be compared, gone back to and dropped', async ({ sandbox, app, page }) => {
  const compare = page.locator('.compare');
  const side = (name) => compare.getByRole('region', { name, exact: true });
  await sandbox.openScenario(LOCK_LOST);
  const brokenHash = await sandbox.hash();
  await sandbox.tab('Compare');
  await expect(compare).toContainText('No other future yet');
  await app.button('Keep this run').click();
  await expect(page.getByTestId('branch-count')).toHaveText('1');
  await expect(compare).toContainText('These two runs are identical');

  await sandbox.importFile(LOCK_LOST.replace(/.*crash: B.*\n/, ''));
  await expect(compare.locator('.branch-name')).toHaveText('Branch 1 with “Crash B, at 2.5 s”');
  await expect(side('Present')).toContainText('✓ one holder at a time');
  await expect(side('Branch 1')).toContainText('✕ two holders at once');
  await expect(side('Branch 1')).toContainText(brokenHash);
  await expect(page.getByTestId('parting').getByRole('button').last()).toContainText('2.500 s');
  await compare.getByRole('button', { name: /^Branch: B crashed/ }).click();
  await expect(app.clock).toContainText('2.500');
  await expect(compare.getByRole('button', { name: /^Present: B crashed/ })).toHaveCount(0);
  await expectAccessible(page, '.compare');

  await app.button('Stages').click();
  await expect(compare.getByTestId('host-B')).toHaveText([/^(?!.*crashed)/, /crashed/]);

  await app.button('Switch to Branch 1').click();
  await expect(app.runHash).toHaveText(brokenHash);
  await expect(compare.locator('.branch-name')).toHaveText('Branch 2 without “Crash B, at 2.5 s”');

  await sandbox.importFile(LOCK_LOST.replace('Slaves: false', 'Slaves: true'));
  await expect(compare.locator('.branch-name').first()).toContainText('checkLockSyncedSlaves is false (now true)');
  await expect(side('Branch 3')).toContainText(brokenHash);
  await app.button('Drop Branch 3').click();
  await expect(side('Branch 2')).toBeVisible();
  await expect(page.getByTestId('branch-count')).toHaveText('1');
});
