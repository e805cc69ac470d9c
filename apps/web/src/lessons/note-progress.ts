import type { StagedStep } from '@slotscope/sim-core/lesson';
import { LESSONS } from './catalogue.ts';
import { useClassroom } from './classroom.ts';
import type { Route } from './route.ts';

/** `lesson/3`, or `lesson/3/no-cache`. */
export const runName = ({ lesson, twist }: Route): string => (twist ? `${lesson.path}/${twist}` : lesson.path);

/** A teacher's own lesson is no part of the course, and a room's answers are not the presenter's. */
const counts = ({ lesson }: Route): boolean => LESSONS.includes(lesson) && !useClassroom.getState().presenting;

export async function noteFinished(route: Route): Promise<void> {
  if (counts(route)) (await import('../course/progress.ts')).markFinished(runName(route));
}

export async function noteAnswer(route: Route, { id, predict }: StagedStep, option: string): Promise<void> {
  if (!counts(route)) return;
  (await import('../course/progress.ts')).markPredicted(runName(route), id, option, option === predict?.answer);
}
