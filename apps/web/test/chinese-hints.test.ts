import { parseScenario } from '@slotscope/sim-core';
import { afterAll, expect, test } from 'vitest';
import { formsAt, type Schema } from '../src/editor/schema.ts';
import { suggest } from '../src/editor/suggestions.ts';
import { speak } from './speak.ts';

afterAll(() => speak('en'));
const scenario = parseScenario('seed: 1').base;

/** The text that opens each map of the schema, in flow style. */
function openings(path: (string | number)[], text: string): string[] {
  // A do list nests without end.
  if (path.filter((key) => key === 'do').length > 1) return [];
  return formsAt(path).flatMap(({ properties, items, additionalProperties }: Schema) => [
    ...(properties ? [`${text}{ `] : []),
    ...Object.keys(properties ?? {}).flatMap((key) => openings([...path, key], `${text}{ ${key}: `)),
    ...(items ? openings([...path, 0], `${text}[`) : []),
    ...(additionalProperties && !properties ? openings([...path, 'x'], `${text}{ x: `) : []),
  ]);
}

async function hintsIn(language: string) {
  await speak(language);
  return [...openings([], ''), 'expect: [{ event: ']
    .flatMap((text) => suggest(text, '', scenario).map(({ label, info }) => ({ where: text + label, info })))
    .filter(({ info }) => info);
}

test('every key and event that is described in English is described in Chinese', async () => {
  const english = await hintsIn('en');
  const chinese = (await hintsIn('zh')).filter(({ info }) => /\p{Script=Han}/u.test(`${info}`));
  expect(english.length).toBeGreaterThan(150);
  expect(chinese.map(({ where }) => where)).toEqual(english.map(({ where }) => where));
});
