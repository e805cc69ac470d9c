import type { LessonRun, LessonRunOptions } from '@slotscope/sim-core/lesson';

export interface RunRequest extends LessonRunOptions {
  /** The lesson's folder under `scenarios`. */
  folder: string;
}

export type RunResponse = { run: LessonRun } | { error: string };
