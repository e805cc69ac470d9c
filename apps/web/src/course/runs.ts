import { LESSONS } from '../lessons/catalogue.ts';
import { runName } from '../lessons/note-progress.ts';
import type { Route } from '../lessons/route.ts';
import type { Progress } from './progress-format.ts';

/** Every lesson and replay, each followed by its twists. */
export const RUNS: readonly Route[] = LESSONS.flatMap((lesson) => [
  { lesson },
  ...lesson.twists.map(({ id }) => ({ lesson, twist: id })),
]);

export const COURSE = LESSONS.filter(({ shelf }) => shelf === 'lessons');

export const findRun = (name: string): Route | undefined => RUNS.find((run) => runName(run) === name);

export interface Miss {
  route: Route;
  step: string;
}

/** The predictions whose latest answer was wrong, in the course's order. */
export function missesOf({ predictions }: Pick<Progress, 'predictions'>): Miss[] {
  const wrong = Object.entries(predictions).flatMap(([key, { right }]) => (right ? [] : [key.split('#')]));
  return RUNS.flatMap((route) =>
    wrong.flatMap(([run, step]) => (run === runName(route) && step ? [{ route, step }] : [])),
  );
}

/** The first unfinished lesson, looking from the one last worked on. */
export function lessonToContinue({ finished, predictions }: Progress): Route['lesson'] | undefined {
  const places = [...Object.entries(finished), ...Object.entries(predictions)]
    .sort(([, a], [, b]) => b.atMs - a.atMs)
    .map(([key]) => COURSE.findIndex(({ path }) => path === /^\w+\/\d+/.exec(key)?.[0]));
  const from = places.find((place) => place >= 0) ?? 0;
  return [...COURSE.slice(from), ...COURSE].find(({ path }) => !finished[path]);
}
