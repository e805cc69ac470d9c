export { type LessonRun, type LessonRunOptions, playLesson } from './play-lesson.ts';
export { runLesson } from './run-lesson.ts';
export { type Lesson, parseLesson } from './schema.ts';
export type { StagedFigure, StagedStep } from './staging.ts';
