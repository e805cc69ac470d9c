import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  globalSetup: './browser/support/serve.ts',
  fullyParallel: true,
  forbidOnly: true,
  // The story is a minute of real-time playback. It starts first, and a third worker keeps two cores busy meanwhile.
  projects: [{ testMatch: '**/story.spec.ts' }, { testIgnore: '**/story.spec.ts' }],
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  // What is built already needs no compiling.
  build: { external: ['**/dist/**'] },
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.APP_URL,
    viewport: { width: 1440, height: 900 },
    locale: 'en',
    actionTimeout: 60_000,
    // The app has no WebGL, and emulating a GPU only takes time from the tests.
    launchOptions: { executablePath: process.env.CHROMIUM, args: ['--disable-gpu', '--disable-software-rasterizer'] },
    screenshot: 'only-on-failure',
  },
});
