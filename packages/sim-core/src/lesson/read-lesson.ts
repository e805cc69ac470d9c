import { parseScenario, type ScenarioDocument } from '../scenario/file/document.ts';
import type { Flaw } from '../scenario/file/problem.ts';
import { Source } from '../scenario/file/source.ts';
import type { RunOptions } from '../scenario/run/runner.ts';
import { quote } from '../scenario/text/phrases.ts';
import { type Phrase, say } from '../scenario/text/say.ts';
import { readAs, refuseFlaws } from './flaws.ts';
import { inFile, type LessonFile, type Parts, partsOf } from './parts.ts';
import { type LessonRun, type LessonRunOptions, playLesson } from './play-lesson.ts';
import { findBrokenReferences } from './references.ts';
import { respell } from './respell.ts';
import { type Lesson, parseLesson } from './schema.ts';
import { PauseError } from './staging.ts';
import { findWordFlaws, placeholdersIn, textsAt, type Words, wordsSchema } from './words.ts';

const LANGUAGES = ['en', 'zh'] as const;

/** A lesson whose parts fit each other. Only a run can show the rest of its mistakes. */
export interface ReadLesson {
  parts: Parts;
  lesson: Lesson;
  document: ScenarioDocument;
  /** A language that it lacks has the other's words. */
  words: Record<(typeof LANGUAGES)[number], Words>;
}

function refuseIn(file: LessonFile | undefined, flaws: readonly Flaw[]): void {
  if (file && flaws.length > 0) inFile(file, (text) => refuseFlaws(new Source(text), flaws));
}

/** `figures` are the names of those that the page can draw. Throws a `LessonError`. */
export function readLesson(files: readonly LessonFile[], figures: readonly string[]): ReadLesson {
  const parts = partsOf(files);
  // First, since a newer version explains whatever else is wrong.
  const written = inFile(parts.lesson, parseLesson);
  const document = inFile(parts.scenario, parseScenario);
  const lesson = respell(written, document);
  refuseIn(parts.lesson, findBrokenReferences(lesson, document, figures));
  const [en, zh] = LANGUAGES.map((language) => {
    const file = parts[language];
    const words = file && inFile(file, (text) => readAs(wordsSchema, new Source(text)));
    refuseIn(file, words ? findWordFlaws(words, lesson) : []);
    return words;
  });
  return { parts, lesson, document, words: { en: en ?? zh, zh: zh ?? en } as ReadLesson['words'] };
}

/** Plays it, and throws a `LessonError` if a pause does not come, a value is not there or a prediction's claim fails. */
export async function proveLesson(
  { parts, lesson, document, words }: ReadLesson,
  options: LessonRunOptions,
  engine: RunOptions,
): Promise<LessonRun> {
  const twistIndex = lesson.twists.findIndex(({ id }) => id === options.twist);
  const stepsPath = [...(twistIndex < 0 ? [] : ['twists', twistIndex]), 'steps'];
  const verdicts = new Map<string, Phrase>();
  const onPhrase = (phrase: Phrase): void => {
    verdicts.set(phrase.english, phrase);
    engine.onPhrase?.(phrase);
  };
  const run = await playLesson(lesson, document, options, { ...engine, onPhrase }).catch((error: unknown) => {
    if (error instanceof PauseError)
      refuseIn(parts.lesson, [{ path: [...stepsPath, error.index, 'pause'], message: error.phrase }]);
    throw error;
  });

  const { seed, expectations } = run.result;
  const refuted = run.steps.flatMap(({ predict }, index) => {
    const failed = predict && expectations.find(({ id, passed }) => id === predict.claim && !passed);
    if (!failed) return [];
    const verdict = verdicts.get(failed.message) ?? failed.message;
    const message = say('lessonClaim')`The claim ${quote(failed.id)} fails on seed ${seed}: ${verdict}`;
    return [{ path: [...stepsPath, index, 'predict', 'claim'], message }];
  });
  refuseIn(parts.lesson, refuted);
  for (const language of LANGUAGES) refuseIn(parts[language], findUnmeasured(run, words[language]));
  return run;
}

function findUnmeasured({ steps }: LessonRun, words: Words): Flaw[] {
  return steps.flatMap(({ id, values }, index) =>
    textsAt(words, id, steps[index - 1]?.id).flatMap(([path, text]) =>
      placeholdersIn(text)
        .filter((name) => !Object.hasOwn(values, name))
        .map((name) => ({
          path,
          message: say('lessonUnmeasured')`${`{{${name}}}`} has no value yet when step ${quote(id)} pauses.`,
        })),
    ),
  );
}
