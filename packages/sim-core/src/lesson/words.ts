import { z } from 'zod';
import { type Flaw, type Path, Place } from '../scenario/file/problem.ts';
import { mapOf } from '../scenario/file/values.ts';
import { quote } from '../scenario/text/phrases.ts';
import { say, term, unknownName, type Value } from '../scenario/text/say.ts';
import type { Lesson, LessonStep } from './schema.ts';

/** YAML reads the label `568` as a number. */
const text = z.preprocess(
  (written) => (['number', 'boolean'].includes(typeof written) ? `${written}` : written),
  z.string().min(1),
);

const stepWords = mapOf({
  text,
  ask: text.optional(),
  options: z.record(z.string(), mapOf({ label: text, why: text })).optional(),
});

export const wordsSchema = mapOf({
  title: text,
  question: text.optional(),
  steps: z.record(z.string(), stepWords),
  twists: z.record(z.string(), text).default({}),
  answer: text.optional(),
  belief: text.optional(),
  notes: text.optional(),
});

export type Words = z.output<typeof wordsSchema>;

export function placeholdersIn(text = ''): string[] {
  return [...text.matchAll(/\{\{([^{}\n]*)\}\}/g)].map(([, name = '']) => name);
}

/** The texts that are filled in at a step's pause: its own, and the verdicts on the prediction before it. */
export function textsAt(words: Words, id: string, previousId = ''): [path: Path, text: string | undefined][] {
  const verdicts = Object.entries(words.steps[previousId]?.options ?? {});
  return [
    [['steps', id, 'text'], words.steps[id]?.text],
    [['steps', id, 'ask'], words.steps[id]?.ask],
    ...verdicts.map(([option, { why }]): [Path, string] => [['steps', previousId, 'options', option, 'why'], why]),
  ];
}

/** Where the words and the lesson do not fit each other. */
export function findWordFlaws(words: Words, lesson: Lesson): Flaw[] {
  const flaws: Flaw[] = [];
  const root = new Place(flaws);
  const steps = [lesson, ...lesson.twists].flatMap((run) => run.steps);
  const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
  matchNames(root.at('steps'), term('step'), words.steps, idsOf(steps));
  matchNames(root.at('twists'), term('variant'), words.twists, idsOf(lesson.twists));
  for (const step of steps) matchPrediction(root.at('steps', step.id), step, words.steps[step.id]);
  checkPlaceholders(root, words, Object.keys(lesson.values), false);
  return flaws;
}

function matchNames(place: Place, what: Value, worded: object, names: readonly string[]): void {
  const missing = names.filter((name) => !Object.hasOwn(worded, name));
  const known = new Set(names);
  const stray = Object.keys(worded).filter((name) => !known.has(name));
  // A misspelt name is also a missing one, and is better reported once.
  for (const name of stray.slice(0, 1)) place.reportKey(name, unknownName(what, name, names));
  if (stray.length === 0)
    for (const name of missing) place.report(say('lessonNoWords')`There are no words for ${quote(name)}.`);
}

function matchPrediction(place: Place, { predict }: LessonStep, words: Words['steps'][string] | undefined): void {
  if (!words) return;
  if (predict && !words.ask) place.report(say('missing')`${quote('ask')} is missing.`);
  matchNames(place.at('options'), say('lessonOption')`option`, words.options ?? {}, predict?.options ?? []);
}

function checkPlaceholders(place: Place, words: unknown, names: readonly string[], isFilled: boolean): void {
  if (typeof words !== 'string') {
    for (const [key, inner] of Object.entries(Object(words)))
      checkPlaceholders(place.at(key), inner, names, ['text', 'ask', 'why'].includes(key));
    return;
  }
  const wrong = placeholdersIn(words).find((name) => !isFilled || !names.includes(name));
  if (wrong === undefined) return;
  place.report(
    isFilled
      ? unknownName(say('lessonValueName')`value`, wrong, names)
      : say('lessonUnfilled')`${`{{${wrong}}}`} is not filled in here: only text, ask and why take values.`,
  );
}
