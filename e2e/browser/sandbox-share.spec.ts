import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { decodeLink, encodeLink } from '@slotscope/sim-core/share';
import { expectAccessible } from './support/axe.ts';
import { test } from './support/sandbox.ts';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const sample = (name) => readFileSync(fromRoot(`e2e/compatibility/samples/${name}`));
const SAMPLE = decodeLink(sample('link-1-small.txt').toString());
const MARKUP = '"><img src=x onerror=alert(1)>';
/** Slow for its few events, so that no limit ends it before Stop is pressed. */
const ENDLESS = `{ duration: 10min, steps: [{ every: 10ms, node: A, command: [EVAL, 'for i = 1, 1e5 do end', '0'] }] }`;
const LEASE = `title: '${MARKUP}'
topology: { kind: standalone }
duration: 10s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, app: app1, lock: stock, hold: 5s, lease: 2s, onLost: ignore }
  - { at: 2s, app: app2, lock: stock, hold: 2s }
`;
const WORK_KEY = 'slotscope.work';

const visit = (page, fragment) => page.goto(`${process.env.APP_URL}${fragment}`);
const savedWork = (page) => page.evaluate((key) => localStorage.getItem(key), WORK_KEY);
const seedOf = (page) => page.locator('.header').getByRole('spinbutton');

async function setSeed(page, seed) {
  const hash = await page.getByTestId('run-hash').textContent();
  await seedOf(page).fill(`${seed}`);
  await seedOf(page).press('Enter');
  await expect(page.getByTestId('run-hash')).not.toHaveText(hash);
}

test.use({ reducedMotion: 'reduce' });

test('a shared moment opens elsewhere, and in an iframe that has no storage', async ({
  sandbox,
  app,
  page,
  browser,
}) => {
  await sandbox.openScenario(LEASE);
  await sandbox.goTo(3.5);
  await app.host('app2').click();
  const hash = await sandbox.hash();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const snippet = await page.getByLabel('Embed code').inputValue();
  await expectAccessible(page, '.share-card');

  const other = await browser.newPage();
  await other.goto(`${link}).`);
  await expect(other.getByTestId('run-hash')).toHaveText(hash);
  await expect(other.getByTestId('clock')).toContainText('3.500');
  await expect(other.locator('.inspector')).toContainText('App 2');
  await expect(other).toHaveTitle(`${MARKUP} · Slotscope`);

  await other.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
  });
  await other.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body: snippet }));
  await visit(other, 'blog');
  const embed = other.frameLocator('iframe');
  await expect(embed.getByRole('heading')).toHaveText(MARKUP);
  await expect(other.locator('iframe')).toHaveAttribute('title', MARKUP);
  await expect(embed.getByTestId('clock')).toContainText('3.500');
  for (const size of [
    [320, 360],
    [900, 600],
  ]) {
    await other.locator('iframe').evaluate((frame, [width, height]) => Object.assign(frame, { width, height }), size);
    for (const part of ['.stage', '.transport', '.scrubber', 'header a'])
      await expect(embed.locator(part)).toBeInViewport({ ratio: 0.99 });
    const overflow = (root) => root.scrollWidth - root.clientWidth + root.scrollHeight - root.clientHeight;
    expect(await embed.locator('html').evaluate(overflow)).toBe(0);
  }
  await expect(embed.locator('.transport')).toHaveCSS('display', 'flex');
  await embed.getByRole('slider').press('End');
  const opened = other.waitForEvent('popup');
  await embed.getByRole('link', { name: 'Open in Slotscope' }).click();
  await expect((await opened).getByTestId('clock')).toContainText('10.000');
  await other.close();
});

test("the command line's link opens with its hash, and no link loses work", async ({ sandbox, app, page, context }) => {
  const choice = [fromRoot('scenarios/examples/short-lease.yaml'), '--variant', 'watchdog', '--seed', '9'];
  const slotscope = (...args) =>
    execFileSync('node', [fromRoot('apps/cli/dist/main.js'), ...args], { encoding: 'utf8' });
  const link = slotscope('link', ...choice, '--at', '4.5s', '--base', process.env.APP_URL).trim();
  const { hash } = JSON.parse(slotscope('run', ...choice, '--json'));

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(app.host('A')).toBeVisible();
  await setSeed(page, 77);
  const fragment = new URL(link).hash;
  for (const [bad, cause] of [
    [fragment.replace('/1/', '/2/'), 'version 2 link, and this Slotscope reads version 1'],
    [`${fragment.slice(0, -1)}z`, 'damaged'],
    [fragment + 'A'.repeat(70_000), 'at most 64,000 characters'],
    ['#/sandbox?from=lessons/none', 'No lesson or gallery scenario'],
  ]) {
    await visit(page, bad);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(seedOf(page)).toHaveValue('77');
  }
  await expect.poll(() => savedWork(page)).toContain('seed: 77');

  const tab = await context.newPage();
  await tab.goto(link);
  await expect(tab.getByTestId('run-hash')).toHaveText(hash);
  await expect(tab.getByTestId('clock')).toContainText('4.500');
  await setSeed(tab, 10);
  await tab.reload();
  await expect(seedOf(tab)).toHaveValue('10');
  for (const seed of ['9', '77']) {
    await tab.getByRole('button', { name: 'Undo' }).click();
    await expect(seedOf(tab)).toHaveValue(seed);
  }

  await visit(page, `#${encodeURIComponent(encodeLink({ ...SAMPLE, hash: 'another' }, 's').slice(1))}`);
  await expect(page.getByRole('alert')).toContainText('the selection was dropped');
  await expect(app.clock).toContainText('0.150');
  await expect(page.getByRole('tab', { name: 'Log' })).toHaveAttribute('aria-selected', 'true');
  await sandbox.settle();
  await expect.poll(() => savedWork(page)).toContain('A sample');
  await tab.reload();
  await expect(seedOf(tab)).toHaveValue('77');
});

test('saved work survives a reload, a lesson and an embed, and a runaway can be stopped', async ({
  sandbox,
  app,
  page,
}) => {
  const reloadWith = async (record) => {
    await visit(page, 'blank');
    await page.evaluate(
      ([key, value]) => sessionStorage.clear() ?? localStorage.setItem(key, value),
      [WORK_KEY, record],
    );
    await visit(page, '#/sandbox');
  };
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await reloadWith(sample('work-1-small.json').toString());
  await expect(app.clock).toContainText('0.150');
  await expect(app.button('Undo')).toBeEnabled();
  await sandbox.tab('YAML');
  await expect(page.getByLabel('Scenario as YAML')).toHaveText('seed: [');
  await sandbox.goTo(0.7);

  await app.open('lesson/3');
  await expect(app.lesson).toBeVisible();
  const before = await savedWork(page);
  await visit(page, encodeLink({ ...SAMPLE, text: LEASE }, 'embed'));
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expectAccessible(page, '.embed');
  expect(await savedWork(page)).toBe(before);
  await sandbox.open();
  await expect(app.clock).toContainText('0.700');
  await expect(page).toHaveTitle(/A sample/);

  await app.open('sandbox?from=lessons/04-lock-moves-house&twist=finish&seed=8&at=41008');
  await expect(app.clock).toContainText('41.008');
  await expect(seedOf(page)).toHaveValue('8');

  await reloadWith(JSON.stringify({ ...JSON.parse(before), text: ENDLESS, draft: null }));
  await app.button('Stop').click();
  await expect(page.getByRole('alert')).toContainText('waiting in the YAML tab');
  await sandbox.tab('YAML');
  await expect(page.getByLabel('Scenario as YAML')).toHaveText(ENDLESS);

  await reloadWith('{"version":2}');
  await expect(page.getByRole('alert')).toContainText(
    'work saved in this browser is version 2, and this Slotscope reads version 1',
  );
  await setSeed(page, 5);
  expect(await savedWork(page)).toBe('{"version":2}');
});

test('files open by picker or drop, and a bad one names its cause', async ({ sandbox, app, page }) => {
  const pick = (content) =>
    page.getByTestId('import').setInputFiles({ name: 'mine.yaml', mimeType: '', buffer: Buffer.from(content) });
  const save = async (item) => {
    await app.button('File').click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: item }).click();
    return readFileSync(await (await download).path());
  };
  await sandbox.openScenario(LEASE);
  const hash = await sandbox.hash();
  expect(`${await save('Save the scenario')}`).toBe(LEASE);
  const trace = await save('Save the trace');
  const lines = `${gunzipSync(trace)}`;

  for (const [content, cause] of [
    ['', 'is empty'],
    ['steps: [', 'Line 1'],
    [Buffer.from(`\ufeff${LEASE}`, 'utf16le'), 'not UTF-8'],
    ['#'.repeat(1_000_001), 'at most 1 MB'],
    ['version: 2', 'version 2 scenario'],
    ['{ "name": "a package" }', 'Unknown key "name"'],
    [trace.subarray(0, 900), 'damaged or cut short'],
    [lines.replace('"version":1', '"version":2'), 'version 2 trace, and this Slotscope reads version 1'],
  ]) {
    await pick(content);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`mine.yaml was not opened.*${cause}`, 's'));
    expect(await sandbox.hash()).toBe(hash);
  }

  await pick(sample('trace-1-small.jsonl.gz'));
  await expect(page).toHaveTitle(/A sample/);
  await pick(trace);
  await expect(page.getByTestId('run-hash')).toHaveText(hash);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await pick(lines.replace(hash, '0123456789abcdef').replaceAll('"stock"', '"as-saved"'));
  await expect(page.getByRole('alert')).toContainText('you are seeing the saved events');
  await expect(page.getByTestId('run-hash')).toHaveText('0123456789abcdef');
  await expect(page.locator('.timeline')).toContainText('as-saved');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'windows.yaml'));
      return transfer;
    },
    `\ufeff${LEASE.replaceAll('\n', '\r\n')}`,
  );
  await page.dispatchEvent('.workspace', 'dragenter', { dataTransfer });
  await page.dispatchEvent('.drop-zone', 'drop', { dataTransfer });
  await expect(page.getByTestId('run-hash')).toHaveText(hash);
});

test('the editor suggests, marks mistakes, and keeps a draft until it is applied', async ({ sandbox, app, page }) => {
  const editor = page.getByLabel('Scenario as YAML');
  await sandbox.openScenario(`variants: { brief: { duration: 4s } }\r\n${LEASE}`);
  await sandbox.tab('YAML');
  await expect(app.button('Apply')).toBeDisabled();
  await editor.press('Control+End');
  await page.keyboard.type('  - { at: 5s, cras');
  await expect(page.locator('.cm-completionInfo')).toContainText('Kills this node');
  await page.getByRole('option', { name: 'crash' }).click();
  await page.keyboard.type('Q }');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Q');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('Line 9');
  await expectAccessible(page, '.editor');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();

  await sandbox.tab('Stage');
  await setSeed(page, 3);
  await page.reload();
  await sandbox.tab('YAML');
  await expect(editor).toContainText('crash: Q');
  await expect(page.getByText('has changed since this draft began')).toBeVisible();
  await page.getByRole('button', { name: /^Line 9/ }).click();
  await page.keyboard.press('Delete');
  await page.keyboard.type('M');
  await page.keyboard.press('Control+Enter');
  await expect(app.button('Apply')).toBeDisabled();
  await sandbox.goTo(6);
  await sandbox.tab('Stage');
  await expect(app.host('M')).toContainText(/crashed/i);

  await sandbox.tab('YAML');
  await page.getByRole('combobox', { name: 'Use a variant' }).selectOption('brief');
  await expect(app.clock).toContainText('4.000');
  await expect(editor).not.toContainText('variants');
  await editor.press('Control+End');
  await page.keyboard.type('config: { cluster-node-t');
  await expect(page.locator('.cm-completionInfo')).toContainText('How long a node may be silent');
  await app.button('Discard').click();
  await expect(editor).toContainText('duration: 4s');
  await expect(app.button('Apply')).toBeDisabled();
});
