import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fromRoot, samplePath } from '../../compatibility/paths.ts';

export { fromRoot };

/** What a release stored. */
export const sample = (name: string) => readFileSync(samplePath(name));

/** What the built command prints. */
export const slotscope = (...args: string[]) =>
  execFileSync(process.execPath, [fromRoot('apps/cli/dist/main.js'), ...args], { encoding: 'utf8' });
