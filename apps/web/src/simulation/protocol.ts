import type { RunResult, Scenario, ScenarioEdit, ScenarioProblem, TraceEvent } from '@slotscope/sim-core';
import type { LessonRun, LessonRunOptions } from '@slotscope/sim-core/lesson';

export interface RunRequest extends LessonRunOptions {
  /** The lesson's folder under `scenarios`. */
  folder: string;
}

export type RunResponse = { run: LessonRun } | { error: string };

export type Checked = { text: string; scenario: Scenario } | { problems: ScenarioProblem[] };

export type WorkerRequest = RunRequest | { text: string; edits: readonly ScenarioEdit[] } | { scenario: Scenario };

export type PlayResponse = { result: RunResult; events: TraceEvent[] } | { error: string };
