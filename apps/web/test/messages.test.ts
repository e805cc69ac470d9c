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

const source = new URL('../src/', import.meta.url);
const ENGLISH = /(?<=\/)en(?=\/|\.yaml$)/;
const files = readdirSync(source, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.yaml') && ENGLISH.test(path));

test.each(files)('%s has the same messages and placeholders in Chinese', (file) => {
  const read = (path) => outline(parse(readFileSync(new URL(path, source), 'utf8'))).sort();
  expect(read(file.replace(ENGLISH, 'zh'))).toEqual(read(file));
});
