import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

export default defineConfig(tests, {
  testDir: '.',
  globalSetup: '../browser/support/serve.ts',
  timeout: 600_000,
  projects: [{ name: 'en' }, { name: 'zh', use: { locale: 'zh-CN' } }],
});
