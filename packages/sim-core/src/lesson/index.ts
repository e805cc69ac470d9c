export type { RunOptions } from '../scenario/run/runner.ts';
export { LessonError, type LessonFile, type Mistake } from './parts.ts';
export { type LessonRun, type LessonRunOptions, playLesson } from './play-lesson.ts';
export { proveLesson, type ReadLesson, readLesson } from './read-lesson.ts';
export { runLesson } from './run-lesson.ts';
export { type Lesson, parseLesson } from './schema.ts';
export type { StagedFigure, StagedStep } from './staging.ts';
export type { Words } from './words.ts';
