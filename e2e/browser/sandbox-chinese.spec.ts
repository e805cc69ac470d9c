import { expect } from '@playwright/test';
import { test } from './support/sandbox.ts';

const SCENARIO = `
topology: { kind: standalone }
duration: 3s
apps: { app1: {} }
steps:
  - { at: 1s, crash: app1 }
  - { at: 2s, app: app1, command: PING }
expect: [{ holds: mutual-exclusion }]
`;

test.use({ reducedMotion: 'reduce' });

test('the simulator speaks Chinese too, about the same run', async ({ app, page, sandbox }) => {
  await sandbox.openScenario(SCENARIO);
  const hash = await sandbox.hash();
  await sandbox.tab('Steps');
  await expect(page.getByTestId('verdict')).toContainText('mutual-exclusion held');

  await app.button('中文').click();
  await expect(page.getByTestId('verdict')).toHaveText('符合 mutual-exclusion 始终成立');
  await expect(page.getByText('失败：app1 没有在运行')).toBeVisible();
  expect(await sandbox.hash()).toBe(hash);

  await sandbox.importFile('seed: -1');
  await expect(page.getByRole('alert')).toContainText('第 1 行第 7 列："seed" 不能小于 0。');

  await sandbox.tab('YAML');
  const editor = page.getByLabel('场景的 YAML');
  await editor.fill('sede: 1\n');
  await expect(page.getByRole('list', { name: '问题' })).toContainText('未知的字段："sede"。是不是想写 "seed"？');
  await editor.pressSequentially('dura');
  await expect(page.getByText('运行时长，默认 60s。')).toBeVisible();
});

test('a notice follows a change of language', async ({ app, page }) => {
  await page.goto('#/sandbox?from=lessons/03-moved&twist=nope');
  await expect(page.getByRole('alert')).toContainText('Unknown variant');
  await app.button('中文').click();
  await expect(page.getByRole('alert')).toContainText('未知的变体');
});
