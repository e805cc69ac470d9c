import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const root = fileURLToPath(new URL('../../../', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'slotscope 场景 '));
export const main = join(root, 'apps/cli/dist/main.js');

afterAll(() => rmSync(folder, { recursive: true }));

export const slotscope = (args: string[], cwd = folder) =>
  spawnSync(process.execPath, [main, ...args], { cwd, encoding: 'utf8' });
