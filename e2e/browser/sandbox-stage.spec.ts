import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe.ts';
import { findDefects } from './support/defects.ts';
import { test } from './support/sandbox.ts';

test.use({ reducedMotion: 'reduce' });

const apps = (count) => `apps: { ${Array.from({ length: count }, (_, index) => `app${index + 1}: {}`).join(', ')} }`;

/** A point of an element's box, by shares of its width and height. */
async function spot(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}

/** Presses at the first point and moves through the rest, without letting go. */
async function dragThrough(page, [start, ...rest]) {
  await page.mouse.move(...start);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 3 });
}

async function choose(page, ...names) {
  for (const name of names) await page.getByRole('menuitem', { name, exact: true }).click();
}

test('drags cut a link, split the stage and move slots, and presses heal', async ({ sandbox, app, page }) => {
  await sandbox.openScenario(`duration: 50s\n${apps(1)}`);
  await sandbox.goTo(1);
  const [hint, rift, cut] = ['hint', 'rift', 'cut'].map((id) => page.getByTestId(id));
  const hash = await sandbox.hash();

  await dragThrough(page, [await spot(app.host('A')), await spot(app.host('B'))]);
  await expect(hint).toHaveText('Release to cut the link between A and B.');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(page.getByTestId('chosen-B')).toHaveCount(0);
  expect(await sandbox.hash()).toBe(hash);

  await dragThrough(page, [await spot(app.host('B')), await spot(app.host('B1'))]);
  await page.mouse.up();
  await expect(page.getByTestId('cut')).toHaveText('B–B1 cut');
  await app.button('Heal the link B–B1').click();
  await expect(cut).toHaveCount(0);

  const around = [
    [-0.1, -0.15],
    [1.1, -0.15],
    [1.1, 1.3],
    [-0.1, 1.3],
    [-0.1, 0],
  ];
  await dragThrough(page, await Promise.all(around.map((shares) => spot(app.host('B'), ...shares))));
  await expect(hint).toHaveText('Release to cut B off from the rest.');
  await page.mouse.up();
  await expect(rift).toHaveCount(1);
  expect((await spot(app.host('B')))[0]).toBeLessThan((await spot(rift))[0]);
  await app.button('Heal the whole network').click();
  await expect(rift).toHaveCount(0);

  await dragThrough(page, [await spot(app.host('C'), -0.15, -0.2), await spot(app.host('C1'), -0.15, 0.5)]);
  await expect(page.getByTestId(/^chosen-/)).toHaveCount(2);
  await page.mouse.up();
  await expect(rift).toHaveCount(1);
  await expect(app.lane('network')).toContainText('partition');
  for (const name of ['C', 'C1']) expect((await spot(app.host(name)))[0]).toBeLessThan((await spot(rift))[0]);
  await app.button('Undo').click();
  await expect(rift).toHaveCount(0);

  const bar = page.locator('.slot-track');
  await dragThrough(page, [await spot(bar, 0.1), await spot(bar, 0.11)]);
  await page.mouse.up();
  const [first, last] = (await hint.textContent()).match(/\d+/g).map(Number);
  expect(last - first).toBeGreaterThan(100);
  await dragThrough(page, [await spot(page.getByTestId('selected-slots')), await spot(app.host('C'))]);
  await expect(hint).toHaveText(`Release to move slots ${first}–${last} to C.`);
  await page.mouse.up();
  await expect(app.lane('migrations')).toContainText('A → C');
  await sandbox.goTo(15);
  const slotsOfC = 5461 + last - first + 1;
  await expect(app.host('C')).toContainText(`${slotsOfC} slots`);

  await dragThrough(page, [await spot(bar, 0.5), await spot(app.host('C'))]);
  await expect(hint).toHaveText(/^Release to move slot \d+ to C\.$/);
  await page.mouse.up();
  await expect(page.getByRole('button', { name: /at 15\.000 s$/ })).toBeVisible();
  await sandbox.goTo(25);
  await expect(app.host('C')).toContainText(`${slotsOfC + 1} slots`);
});

test("a host's menu offers what fits its state, by right click, handle or key", async ({ sandbox, app, page }) => {
  await sandbox.openScenario(`duration: 50s\n${apps(1)}`);
  await sandbox.goTo(1);
  const act = async (host, ...names) => {
    await app.host(host).click({ button: 'right' });
    await choose(page, ...names);
  };

  await act('A', 'Slow the link to…', 'A1', '500 ms');
  await expect(page.getByTestId('slow')).toHaveText('A–A1 500 ms');
  await expect(app.lane('slow')).toContainText('500 ms');
  await act('C', 'Skew the clock…', '+40 s');
  await expect(app.host('C')).toContainText('clock +40 s');
  await expect(app.lane('clock-C')).toContainText('clock +40 s');
  await act('C', 'Add a replica');
  await expect(app.host('C2')).toBeVisible();

  await app.host('B').hover();
  await app.button('Act on B').click();
  await expectAccessible(page, '.stage', '.timeline', '.host-menu');
  await choose(page, 'Freeze');
  await expect(app.host('B')).toContainText('frozen');

  await app.host('B').press('m');
  await expect(page.getByRole('menuitem', { name: 'Freeze' })).toHaveCount(0);
  await expect(page.getByRole('menuitem', { name: 'Thaw' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(app.host('B')).not.toContainText('frozen');
  await expect(app.host('B')).toBeFocused();

  await act('app1', 'Take lock:stock');
  await expect(app.lane('app1')).toContainText('holds the lock');
  await act('app1', 'Start traffic');
  await act('A1', 'Isolate');
  await expect(page.getByTestId('rift')).toHaveCount(1);
  await sandbox.goTo(30);
  await expect(app.host('A')).toContainText(/ \d\d keys/);
  await expect(app.host('A1')).toContainText('FAIL ×');
  await page.getByRole('combobox', { name: 'As seen by' }).selectOption('A1');
  await expect(app.host('A1')).not.toContainText('FAIL');
  await expect(app.host('B').getByTestId('tag')).toHaveText('PFAIL');
});

test('the timeline pins steps and violations, zooms, follows the cursor and keeps its height', async ({
  sandbox,
  app,
  page,
}) => {
  await sandbox.openScenario(`topology: { kind: standalone }
duration: 20min
${apps(3)}
steps:
  - { at: 1s, every: 2s, app: app3, lock: busy, hold: 1s }
  - { at: 300s, app: app1, lock: job, lease: 2s, hold: 200s, onLost: ignore }
  - { at: 400s, app: app2, lock: job, hold: 10s }`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline.locator('.tick').last()).toHaveText('20 min');
  expect((await timeline.boundingBox()).height).toBeLessThan(200);
  expect(await app.lane('app3').locator('.bar').count()).toBeLessThan(1440 / 4);

  await timeline.getByRole('button', { name: /^two holders at once/ }).click();
  await expect(app.clock).toContainText('400.0');
  await expect(app.inspector).toContainText(/two holders/i);

  for (let times = 0; times < 3; times++) await app.button('Zoom in').click();
  await expect(timeline).toContainText('400 s');
  await sandbox.goTo(300);
  await expect(timeline).toContainText('300 s');
  await expect(timeline).not.toContainText('400 s');

  await timeline.hover();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 1200);
  await expect(timeline.locator('.tick').last()).toHaveText('20 min');
});

const CROWDS = {
  '30 nodes': { topology: '{ kind: cluster, masters: 10, replicas: 2 }', hosts: 39, victim: 'B' },
  '100 nodes': { topology: '{ kind: cluster, masters: 50, replicas: 1 }', hosts: 109, victim: 'B' },
  '5 Sentinels': { topology: '{ kind: sentinel, sentinels: 5, replicas: 6 }', hosts: 21, victim: 'R2' },
};

for (const [name, { topology, hosts, victim }] of Object.entries(CROWDS)) {
  test(`${name} and 9 apps stay readable on every screen`, async ({ sandbox, app, page }) => {
    await sandbox.openScenario(`topology: ${topology}
duration: 1500ms
${apps(9)}
steps:
  - { at: 1s, app: app1, command: "INCR visits", workers: 40 }
  - { at: 1s, crash: ${victim} }
  - { at: 1s, cut: [app2, ${victim}] }
  - { at: 1s, partition: [[app3]] }`);
    await sandbox.goTo(1.2);
    await expect(page.locator('.host')).toHaveCount(hosts);
    await expect(app.host(victim)).toContainText('crashed');
    for (const [width, height] of [
      [1440, 900],
      [1280, 720],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(findDefects), `${width} px`).toEqual([]);
      await expect(app.messages.first()).toBeAttached();
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a finger drags a cut, and a tap shows a card's handle", async ({ sandbox, app, page, context }) => {
    await sandbox.openScenario(`topology: { kind: replication }\nduration: 50s\n${apps(1)}`);
    await sandbox.goTo(1);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await touch('touchStart', await spot(app.host('M')));
    await touch('touchMove', await spot(app.host('R1')));
    await touch('touchEnd');
    await expect(page.getByTestId('cut')).toHaveText('M–R1 cut');

    await app.host('R2').tap();
    await app.button('Act on R2').tap();
    await page.getByRole('menuitem', { name: 'Crash' }).tap();
    await expect(app.host('R2')).toContainText('crashed');
  });
});
