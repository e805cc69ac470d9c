import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario, variantNames } from '../../src/index.ts';
import { EVENT_FIELDS } from '../../src/scenario/event-fields.ts';
import { play } from './play.ts';

const page = (name: string) => readFileSync(new URL(`../../../../docs/${name}`, import.meta.url), 'utf8');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, captured = '']) => captured);

test.each(['scenarios.md', 'steps.md', 'events.md', 'search.md'])(
  'every example in %s meets its expectations',
  async (name) => {
    const examples = captures(page(name), /```yaml\n(.*?)```/gs);
    expect(examples).not.toEqual([]);
    for (const text of examples) {
      for (const variant of [undefined, ...variantNames(parseScenario(text))]) {
        const { expectations, unfired } = await play(text, { variant });
        expect([...expectations.filter(({ passed }) => !passed), ...unfired]).toEqual([]);
      }
    }
  },
);

test('events.md lists every event with its fields', () => {
  const rows = [...page('events.md').matchAll(/^\| `(.+?)` \| (.+?) \|/gm)];
  const documented = rows.map(([, event, fields = '']) => [event, captures(fields, /`(\w+)`/g).sort()]);
  const actual = Object.entries(EVENT_FIELDS).map(([event, fields]) => [event, Object.keys(fields).sort()]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(actual));
});
