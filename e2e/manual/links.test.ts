import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../apps/cli/test/built.ts';
import { PAGES, proseOf } from './pages.ts';

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const pagesLinkedFrom = (page) => new Set(linksOf(page).flatMap(({ target }) => PAGES.filter((to) => to === target)));

test.each(PAGES)('each link in %s leads to a file, and to a heading in it', (page) => {
  const leads = ({ target, anchor }) =>
    existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test.each(['README.md', 'README.zh.md'])('%s links to every page of docs/', (readme) => {
  const linked = pagesLinkedFrom(readme);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.has(page))).toEqual([]);
});
