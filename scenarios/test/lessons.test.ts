import { variantNames } from '@slotscope/sim-core';
import { proveLesson, readLesson, runLesson } from '@slotscope/sim-core/lesson';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { engine, FIGURES, FOLDERS, filesOf, read } from './shelves.ts';
import { SWEPT_SEEDS, seedsTo } from './sweeps.ts';

const { LESSON_SEEDS } = process.env;
const SEEDS = LESSON_SEEDS ? seedsTo(Number(LESSON_SEEDS)) : SWEPT_SEEDS;

/** Each text's path, and its placeholders. */
function outline(words, path = '') {
  if (typeof words === 'string') return [[path, ...new Set(words.match(/\{\{\w+\}\}/g)?.sort())].join(' ')];
  return Object.entries(words).flatMap(([key, value]) => outline(value, `${path}.${key}`));
}

test('the course has lessons 1 to 32, each in a folder that starts with its number', () => {
  const course = FOLDERS.filter((folder) => folder.startsWith('lessons/')).sort();
  const numbers = Array.from({ length: 32 }, (_, index) => index + 1);
  expect(course.map((folder) => parse(read(folder, 'lesson')).number)).toEqual(numbers);
  expect(course.map((folder) => Number.parseInt(folder.split('/')[1], 10))).toEqual(numbers);
});

describe.each(FOLDERS)('%s', (folder) => {
  // Read once, and inside a test, so that a mistake in one lesson fails only its own tests.
  let opened: ReturnType<typeof readLesson> | undefined;
  const open = () => (opened ??= readLesson(filesOf(folder), FIGURES));
  const twists = parse(read(folder, 'lesson')).twists?.map(({ id }) => id) ?? [];

  test('it has a place, its words fit its steps, and each variant is a twist', () => {
    const { lesson, document, words } = open();
    expect(lesson.number).toBeGreaterThan(0);
    expect(lesson.part).not.toBe('');
    expect(variantNames(document)).toEqual(twists);
    expect(Object.keys(words.en)).toEqual(expect.arrayContaining(['question', 'answer']));
    if (folder.startsWith('lessons/')) expect(words.en.notes, 'notes').toBeDefined();
  });

  test('both languages have the same texts, with the same placeholders', () => {
    const { en, zh } = open().words;
    expect(outline(zh).sort()).toEqual(outline(en).sort());
  });

  test.each(['as written', ...twists])(
    `%s: on ${SEEDS.length} seeds its claims hold, its pauses come and its values can be measured`,
    async (name) => {
      const lesson = open();
      const twist = twists.find((id) => id === name);
      for (const seed of SEEDS) {
        const { result } = await proveLesson(lesson, { twist, seed }, engine).catch((cause) => {
          throw new Error(`seed ${seed}: ${cause.message}`, { cause });
        });
        expect(
          result.expectations.filter(({ passed }) => !passed),
          `seed ${seed}`,
        ).toEqual([]);
        expect(result.unfired, `seed ${seed}`).toEqual([]);
      }
    },
  );
});

test.each([
  ['order{100}:info', '339', 'A'],
  ['用户:1001', '12170', 'C'],
  ['my key', '8980', 'B'],
  ['', '0', 'A'],
])('the typed key "%s" is routed as one key', async (key, slot, node) => {
  const [lesson, scenario] = ['lesson', 'scenario'].map((name) => read('lessons/01-key-to-node', name));
  const { steps, result } = await runLesson({ lesson, scenario }, { twist: 'any-key', key }, engine);
  expect(steps[0].values).toMatchObject({ key, slot, node });
  expect(result.expectations.filter(({ passed }) => !passed)).toEqual([]);
});
