import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../apps/cli/test/built.ts';

const FENCED = /^ *```(.*)\n([\s\S]*?)^ *```$/gm;

export const PAGES = ['.', 'docs', 'packages/redisson-ts', 'packages/redisson-ts/docs', 'e2e/compatibility'].flatMap(
  (folder) => readdirSync(join(root, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
);

export const read = (path: string) => readFileSync(join(root, path), 'utf8');

export const proseOf = (page: string) => read(page).replace(FENCED, '');

export const BLOCKS = PAGES.flatMap((page) =>
  [...read(page).matchAll(FENCED)].map(([, language, text]) => ({ page, language, text })),
);

/** Each line of a shell block, without its comment, the variables before it, or the `npx` before `slotscope`. */
export const commandsOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.replace(/^(\w+=\S+ )+|^npx (?=slotscope)| +#.*/g, ''));

export const wordsOf = (command: string) =>
  [...command.matchAll(/(["'])(.*?)\1|\S+/g)].map(([word, , quoted]) => quoted ?? word);

/** The output that a page shows, in which `…` stands for anything. */
export function patternOf(shown: string) {
  const parts = shown.split('…').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's');
}
