import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** What a release stored. */
export const sample = (name: string) => readFileSync(fromRoot(`e2e/compatibility/samples/${name}`));

/** What the built command prints. */
export const slotscope = (...args: string[]) =>
  execFileSync(process.execPath, [fromRoot('apps/cli/dist/main.js'), ...args], { encoding: 'utf8' });
