import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { fromRoot, samplePath } from './paths.ts';

export { fromRoot, samplePath };
export const sample = (name: string) => readFileSync(samplePath(name), 'utf8');

/** By owner, such as an export or an event: the names that it has. */
export type Surface = Record<string, string[]>;

/** Fails if `present` lacks anything in `promised/NAME.txt`, each of whose lines is an owner, a colon and its names. */
export function expectKept(name: string, present: Surface, toPromise = present) {
  const path = fromRoot(`e2e/compatibility/promised/${name}.txt`);
  if (process.env.PROMISE) promise(path, toPromise);
  const promised = Object.entries(readSurface(path));
  expect(promised).not.toEqual([]);
  const removed = promised.flatMap(([owner, names]) =>
    present[owner] ? names.filter((one) => !present[owner].includes(one)).map((one) => `${owner}: ${one}`) : owner,
  );
  expect(removed, 'These were promised, and are gone').toEqual([]);
}

function readSurface(path: string): Surface {
  const lines = readFileSync(path, 'utf8').matchAll(/^(.+?):(?: (.*))?$/gm);
  return Object.fromEntries([...lines].map(([, owner, names]) => [owner, names?.split(' ') ?? []]));
}

function promise(path: string, present: Surface) {
  const earlier = existsSync(path) ? readSurface(path) : {};
  const lines = Object.keys({ ...earlier, ...present }).map((owner) => {
    const names = new Set([...(earlier[owner] ?? []), ...(present[owner] ?? [])]);
    return `${[`${owner}:`, ...[...names].sort()].join(' ')}\n`;
  });
  writeFileSync(path, lines.sort().join(''));
}
