import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hrefOf, readChoices, SETUPS } from '../src/search/choices.ts';

test('the page offers every bundled setup', () => {
  const files = readdirSync(new URL('../../../scenarios/setups/', import.meta.url));
  expect(
    SETUPS.filter((setup) => setup !== 'own')
      .map((setup) => `${setup}.yaml`)
      .sort(),
  ).toEqual(files.sort());
});

test.each([
  '#/search',
  '#/search?faults=',
  '#/search?setup=own&promise=expectations&faults=crash,cut&seeds=7',
  '#/search/compare?seeds=2000',
])('%s is written as it was read', (hash) => {
  const { choices, ignored } = readChoices(hash);
  expect([hrefOf(choices), ignored]).toEqual([hash, []]);
});

test.each(['setup=zookeeper', 'promise=', 'faults=crash,fire', 'seeds=0', 'seeds=2001', 'seeds=1.5'])(
  '%s is named, and the default stands',
  (part) => {
    expect(readChoices(`#/search?${part}`)).toEqual({ choices: readChoices('#/search').choices, ignored: [part] });
  },
);
