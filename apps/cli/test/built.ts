import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from 'vitest';

export const root = fileURLToPath(new URL('../../../', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'slotscope 场景 '));
export const main = join(folder, 'dist/main.js');

// Built away from any node_modules, which shows that the bundle needs none.
beforeAll(() => {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  execFileSync(join(root, 'node_modules/.bin/tsdown'), ['--out-dir', join(folder, 'dist')], {
    cwd: join(root, 'apps/cli'),
  });
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

export const slotscope = (args: string[], cwd = folder) =>
  spawnSync(process.execPath, [main, ...args], { cwd, encoding: 'utf8' });
