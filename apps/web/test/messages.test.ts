import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

/** Each message's path and placeholders. Chinese has no singular, so `_one` forms are left out. */
function outline(messages, path = '') {
  if (typeof messages === 'string') return [[path, ...new Set(messages.match(/\{\{\w+\}\}/g)?.sort())].join(' ')];
  return Object.entries(messages).flatMap(([key, value]) =>
    key.endsWith('_one') ? [] : outline(value, `${path}.${key}`),
  );
}

const folder = new URL('../src/i18n/', import.meta.url);

test.each(readdirSync(new URL('en', folder)))('%s has the same messages and placeholders in Chinese', (file) => {
  const read = (language) => parse(readFileSync(new URL(`${language}/${file}`, folder), 'utf8'));
  expect(outline(read('zh'))).toEqual(outline(read('en')));
});
