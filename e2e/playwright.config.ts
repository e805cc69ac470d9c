import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  globalSetup: './browser/support/serve.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  // What is built already needs no compiling.
  build: { external: ['**/dist/**'] },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en',
    launchOptions: { executablePath: process.env.CHROMIUM },
    screenshot: 'only-on-failure',
  },
});
