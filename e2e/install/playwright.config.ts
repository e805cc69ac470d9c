import { defineConfig } from '@playwright/test';
import browser from '../playwright.config.ts';

export default defineConfig({
  projects: [{ name: 'tarball' }, { name: 'git' }],
  forbidOnly: true,
  workers: 1,
  timeout: 180_000,
  expect: browser.expect,
  reporter: 'list',
  use: browser.use,
  outputDir: '../test-results/install',
});
