import { readdirSync, readFileSync } from 'node:fs';
import { parseChallenge } from '@slotscope/sim-core/challenge';
import { FAULT_KINDS } from '@slotscope/sim-core/limits';
import { EVENT_FIELDS, SETTING_NAMES } from '@slotscope/sim-core/share';
import { test } from 'vitest';
import { TOOLS, VIEWS } from '../../apps/web/src/player/selection.ts';
import { PLEDGES, SETUPS } from '../../apps/web/src/search/choices.ts';
import { parseLesson } from '../../packages/sim-core/src/lesson/schema.ts';
import { FIGURES, FOLDERS, read } from '../../scenarios/test/shelves.ts';
import { expectKept, fromRoot } from './support.ts';

test('events keep their fields, which traces hold and scenarios match', () => {
  const namesOf = (fields) =>
    Object.entries(fields).flatMap(([name, { values = [] }]) => [name, ...values.map((value) => `${name}=${value}`)]);
  expectKept(
    'events',
    Object.fromEntries(Object.entries(EVENT_FIELDS).map(([type, fields]) => [type, namesOf(fields)])),
  );
});

test('scenarios and lessons keep their keys, choices, settings and figures', () => {
  const { properties, definitions } = JSON.parse(readFileSync(fromRoot('scenarios/scenario.schema.json'), 'utf8'));
  const wordsIn = (schema, seen = new Set()) => {
    if (typeof schema !== 'object' || schema === null || seen.has(schema)) return [];
    seen.add(schema);
    const inner = [...Object.values(schema), definitions[schema.$ref?.split('/').at(-1)]];
    const choices = (schema.enum ?? []).map((choice) => `=${choice}`);
    return [...Object.keys(schema.properties ?? {}), ...choices, ...inner.flatMap((one) => wordsIn(one, seen))];
  };
  expectKept('scenario', {
    // Events have their own list.
    ...Object.fromEntries(
      Object.entries(properties).map(([key, schema]) => [key, wordsIn(schema).filter((word) => !word.includes('.'))]),
    ),
    config: SETTING_NAMES,
    "a lesson's figure": FIGURES,
  });
});

test('whatever an address, a playlist or progress can name is still there', () => {
  const lessons = FOLDERS.map((folder) => {
    const { number, steps, twists } = parseLesson(read(folder, 'lesson'));
    const asked = (run, prefix) => run.filter(({ predict }) => predict).map(({ id }) => `${prefix}#${id}`);
    const names = [...asked(steps, ''), ...twists.flatMap(({ id, steps }) => [`/${id}`, ...asked(steps, `/${id}`)])];
    return [folder.startsWith('lessons') ? `lesson/${number}` : folder, [`from=${folder}`, ...names]];
  });
  const challenges = readdirSync(fromRoot('scenarios/challenges')).map((folder) => [
    `challenge/${parseChallenge(read(`challenges/${folder}`, 'challenge')).number}`,
    [folder],
  ]);
  expectKept('addresses', {
    ...Object.fromEntries([...lessons, ...challenges]),
    'sandbox?tool': TOOLS,
    "a link's view": VIEWS,
    'search?setup': SETUPS,
    'search?promise': PLEDGES,
    'search?faults': FAULT_KINDS,
  });
});
