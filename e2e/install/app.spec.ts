import { once } from 'node:events';
import { createServer } from 'node:http';
import { basename, dirname } from 'node:path';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { test } from './project.ts';

const hashOf = (project, name) => JSON.parse(project.slotscope('run', name, '--json').stdout).hash;

test('ui serves the app, and opens a scenario in it', async ({ project, page }) => {
  const args = ['ui', 'short-lease', '--at', '4.5s', '--port', '0'];
  const code = await project.whileServing(args, /opens at (\S+)\n/, async ([, link]) => {
    await page.goto(link);
    await expect(page.getByTestId('run-hash')).toHaveText(hashOf(project, 'short-lease'));
    await expect(page.getByTestId('clock')).toContainText('4.500');
    const { status, stderr } = project.slotscope('ui', '--port', new URL(link).port);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the port is in use')]);
  });
  expect(code).toBe(0);
});

test('the app works from a sub-path of a static host, and asks for nothing outside it', async ({
  project,
  page,
  context,
}) => {
  const host = createServer(sirv(dirname(project.folder), { dev: true })).listen(0, '127.0.0.1');
  await once(host, 'listening');
  const path = `${basename(project.folder)}/node_modules/slotscope/apps/web/dist/`;
  const base = new URL(path, `http://127.0.0.1:${host.address().port}`).href;
  const requests = [];
  const faults = [];
  context.on('request', (request) => requests.push(request.url()));
  context.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  context.on('weberror', (error) => faults.push(error.error().message));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  try {
    await page.goto(base);
    await expect(page.locator('.workspace')).toBeVisible();

    const hash = hashOf(project, 'moving-lock');
    await page.goto(project.slotscope('link', 'moving-lock', '--base', base).stdout.trim());
    await expect(page.getByTestId('run-hash')).toHaveText(hash);
    await page.getByRole('button', { name: 'Share', exact: true }).click();
    await page.getByRole('button', { name: 'Copy link', exact: true }).click();
    await expect(page.getByText('Copied')).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared.split('#')[0]).toBe(base);

    const other = await context.newPage();
    await other.goto(shared);
    await expect(other.getByTestId('run-hash')).toHaveText(hash);
    // The common glyphs are inlined, so it takes a rarer one to fetch a font.
    await other.evaluate(() => document.fonts.load('1em "Inter Variable"', 'Ж'));
  } finally {
    host.close().closeAllConnections();
  }
  expect(faults).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(base))).toEqual([]);
  for (const ending of ['.wasm', '.woff2']) expect(requests.join()).toContain(ending);
});
