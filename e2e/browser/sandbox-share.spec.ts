import { expect } from '@playwright/test';
import { decodeLink, encodeLink } from '@slotscope/sim-core/share';
import { App } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { fromRoot, sample, slotscope } from './support/files.ts';
import { LEASE, MARKUP } from './support/lease.ts';
import { Sandbox, test } from './support/sandbox.ts';

const SAMPLE = decodeLink(sample('link-1-small.txt').toString());
/** Slow for its few events, so that no limit ends it before Stop is pressed. */
const ENDLESS = `{ duration: 10min, steps: [{ every: 10ms, node: A, command: [EVAL, 'for i = 1, 1e5 do end', '0'] }] }`;
const WORK_KEY = 'slotscope.work';

const savedWork = (page) => page.evaluate((key) => localStorage.getItem(key), WORK_KEY);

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
  await other.goto('blog');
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

test("the command line's link opens with its hash, and no link loses work", async ({
  sandbox,
  app,
  page,
  context,
  baseURL,
}) => {
  const choice = [fromRoot('scenarios/examples/short-lease.yaml'), '--variant', 'watchdog', '--seed', '9'];
  const link = slotscope('link', ...choice, '--at', '4.5s', '--base', baseURL).trim();
  const { hash } = JSON.parse(slotscope('run', ...choice, '--json'));

  await page.goto(link.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(app.host('A')).toBeVisible();
  await sandbox.change(() => app.useSeed(77));
  const fragment = new URL(link).hash;
  for (const [bad, cause] of [
    [fragment.replace('/1/', '/2/'), 'version 2 link, and this Slotscope reads version 1'],
    [`${fragment.slice(0, -1)}z`, 'damaged'],
    [fragment + 'A'.repeat(70_000), 'at most 64,000 characters'],
    ['#/sandbox?from=lessons/none', 'No lesson or gallery scenario'],
  ]) {
    await page.goto(bad);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(app.seed).toHaveValue('77');
  }
  await expect.poll(() => savedWork(page)).toContain('seed: 77');

  const tab = await context.newPage();
  const inTab = new Sandbox(new App(tab));
  await tab.goto(link);
  await expect(tab.getByTestId('run-hash')).toHaveText(hash);
  await expect(tab.getByTestId('clock')).toContainText('4.500');
  await inTab.change(() => inTab.app.useSeed(10));
  await tab.reload();
  await expect(inTab.app.seed).toHaveValue('10');
  for (const seed of ['9', '77']) {
    await tab.getByRole('button', { name: 'Undo' }).click();
    await expect(inTab.app.seed).toHaveValue(seed);
  }

  await page.goto(`#${encodeURIComponent(encodeLink({ ...SAMPLE, hash: 'another' }, 's').slice(1))}`);
  await expect(page.getByRole('alert')).toContainText('the selection was dropped');
  await expect(app.clock).toContainText('0.150');
  await expect(page.getByRole('tab', { name: 'Log' })).toHaveAttribute('aria-selected', 'true');
  await sandbox.settle();
  await expect.poll(() => savedWork(page)).toContain('A sample');
  await tab.reload();
  await expect(inTab.app.seed).toHaveValue('77');
});

test('saved work survives a reload, a lesson and an embed, and a runaway can be stopped', async ({
  sandbox,
  app,
  page,
}) => {
  const reloadWith = async (record) => {
    await page.goto('blank');
    await page.evaluate(
      ([key, value]) => sessionStorage.clear() ?? localStorage.setItem(key, value),
      [WORK_KEY, record],
    );
    await page.goto('#/sandbox');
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
  await page.goto(encodeLink({ ...SAMPLE, text: LEASE }, 'embed'));
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expectAccessible(page, '.embed');
  expect(await savedWork(page)).toBe(before);
  await sandbox.open();
  await expect(app.clock).toContainText('0.700');
  await expect(page).toHaveTitle(/A sample/);

  await app.open('sandbox?from=lessons/04-lock-moves-house&twist=finish&seed=8&at=41008');
  await expect(app.clock).toContainText('41.008');
  await expect(app.seed).toHaveValue('8');

  await reloadWith(JSON.stringify({ ...JSON.parse(before), text: ENDLESS, draft: null }));
  await app.button('Stop').click();
  await expect(page.getByRole('alert')).toContainText('waiting in the YAML tab');
  await sandbox.tab('YAML');
  await expect(page.getByLabel('Scenario as YAML')).toHaveText(ENDLESS);

  await reloadWith('{"version":2}');
  await expect(page.getByRole('alert')).toContainText(
    'work saved in this browser is version 2, and this Slotscope reads version 1',
  );
  await sandbox.change(() => app.useSeed(5));
  expect(await savedWork(page)).toBe('{"version":2}');
});
