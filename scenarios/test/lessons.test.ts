import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { loadLuaEngine, parseScenario, resolveScenario, variantNames } from '@slotscope/sim-core';
import { parseLesson, runLesson } from '@slotscope/sim-core/lesson';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';

const SCENARIOS = new URL('../', import.meta.url);
const FOLDERS = ['lessons', 'gallery'].flatMap((shelf) =>
  readdirSync(new URL(shelf, SCENARIOS)).map((name) => `${shelf}/${name}`),
);
const SEEDS = Array.from({ length: Number(process.env.LESSON_SEEDS ?? 20) }, (_, index) => index + 1);
const engine = { lua: await loadLuaEngine(), drain: setImmediate };

const read = (folder, name) => readFileSync(new URL(`${folder}/${name}.yaml`, SCENARIOS), 'utf8');
const filesOf = (folder) => ({ lesson: read(folder, 'lesson'), scenario: read(folder, 'scenario') });
const placeholders = (text) => [...text.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);

describe.each(FOLDERS)('%s', (folder) => {
  const files = filesOf(folder);
  const lesson = parseLesson(files.lesson);
  const document = parseScenario(files.scenario);
  const languages = ['en', 'zh'].map((language) => parse(read(folder, language)));
  const runs = [{ id: undefined, steps: lesson.steps }, ...lesson.twists];

  test('each variant is a twist, and each twist is named in both languages', () => {
    const twists = lesson.twists.map(({ id }) => id);
    expect(variantNames(document)).toEqual(twists);
    for (const messages of languages) expect(Object.keys(messages.twists)).toEqual(twists);
  });

  test('both languages word every step and explain every option', () => {
    const steps = runs.flatMap((run) => run.steps);
    const words = expect.any(String);
    const wanted = steps.map(({ id, predict }) => {
      const options =
        predict && Object.fromEntries(predict.options.map((name) => [name, { label: words, why: words }]));
      return [id, { text: words, ...(predict && { ask: words, options }) }];
    });
    for (const messages of languages) {
      expect(messages).toMatchObject({ title: words, question: words, answer: words });
      expect(Object.entries(messages.steps)).toEqual(wanted);
    }
  });

  describe.each(runs.map((run) => [run.id ?? 'as written', run]))('%s', (_, { id: twist, steps }) => {
    test('each prediction rests on an expectation, and a later step shows its outcome', () => {
      const claims = resolveScenario(document, { variant: twist }).expect.map(({ id }) => id);
      expect(claims).toEqual(expect.arrayContaining(steps.flatMap(({ predict }) => predict?.claim ?? [])));
      expect(steps.at(-1).predict).toBeUndefined();
    });

    test('on 20 seeds its claims hold, its pauses come and its figures can be measured', async () => {
      for (const seed of SEEDS) {
        const run = await runLesson(files, { twist, seed }, engine);
        expect(
          run.result.expectations.filter(({ passed }) => !passed),
          `seed ${seed}`,
        ).toEqual([]);
        expect(run.result.unfired).toEqual([]);
        for (const [index, { id, values }] of run.steps.entries()) {
          const used = languages.flatMap(({ steps: worded }) => {
            const verdicts = Object.values(worded[run.steps[index - 1]?.id]?.options ?? {}).map(({ why }) => why);
            return placeholders([worded[id].text, worded[id].ask, ...verdicts].join(' '));
          });
          expect(Object.keys(values), `step ${id}, seed ${seed}`).toEqual(expect.arrayContaining(used));
        }
      }
    });
  });
});

test.each([
  ['order{100}:info', '339', 'A'],
  ['用户:1001', '12170', 'C'],
  ['my key', '8980', 'B'],
  ['', '0', 'A'],
])('the typed key "%s" is routed as one key', async (key, slot, node) => {
  const { steps, result } = await runLesson(filesOf('lessons/01-key-to-node'), { twist: 'any-key', key }, engine);
  expect(steps[0].values).toMatchObject({ key, slot, node });
  expect(result.expectations.filter(({ passed }) => !passed)).toEqual([]);
});
