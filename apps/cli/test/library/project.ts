import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

/** A user's project, with its own copies of the two built packages. It lasts for one test. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'slotscope-user-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const modules = join(folder, 'node_modules');
  const client = join(modules, 'redisson-ts');
  mkdirSync(modules);
  for (const path of ['package.json', 'apps/cli/dist/library'])
    cpSync(join(ROOT, path), join(modules, 'slotscope', path), { recursive: true });
  for (const path of ['package.json', 'dist'])
    cpSync(join(ROOT, 'packages/redisson-ts', path), join(client, path), { recursive: true });
  symlinkSync(join(ROOT, 'packages/redisson-ts/node_modules'), join(client, 'node_modules'));
  return {
    client,
    write: (name: string, text: string) => writeFileSync(join(folder, name), text),
    node: (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', timeout: 100_000 }),
  };
}
