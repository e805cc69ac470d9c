import { parseScenario } from '../scenario/file/document.ts';
import type { RunOptions } from '../scenario/run/runner.ts';
import { type LessonRun, type LessonRunOptions, playLesson } from './play-lesson.ts';
import { parseLesson } from './schema.ts';

/** Reads a lesson's two files, and plays it. */
export async function runLesson(
  files: { lesson: string; scenario: string },
  options: LessonRunOptions,
  engine: RunOptions,
): Promise<LessonRun> {
  return playLesson(parseLesson(files.lesson), parseScenario(files.scenario), options, engine);
}
