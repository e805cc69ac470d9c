import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const root = fileURLToPath(new URL('../../../', import.meta.url));
export const main = join(root, 'apps/cli/dist/main.js');

/** The built command, and a folder to run it in that lasts for one test file. */
export function useCli() {
  const folder = mkdtempSync(join(tmpdir(), 'slotscope 场景 '));
  afterAll(() => rmSync(folder, { recursive: true }));
  const slotscope = (args: string[], cwd = folder) =>
    spawnSync(process.execPath, [main, ...args], { cwd, encoding: 'utf8' });
  return { folder, slotscope };
}
