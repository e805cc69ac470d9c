import type { Phrase, RunResult, Scenario, ScenarioEdit, ScenarioProblem, Step } from '@slotscope/sim-core';
import type { KeyPlace, LabRequest, Replay, Taking } from '@slotscope/sim-core/internals';
import type { LessonFile, LessonRun, LessonRunOptions, Mistake, ReadLesson } from '@slotscope/sim-core/lesson';
import type { Batch } from './batch.ts';
import type { Outcome, SearchJobs } from './search-jobs.ts';

/** A teacher's lesson, and the names of the figures that it may use. */
export interface OwnLesson {
  files: readonly LessonFile[];
  figures: readonly string[];
}

/** `folder` is a bundled lesson's, under `scenarios`. */
export type LessonRequest = LessonRunOptions & ({ folder: string } | { own: OwnLesson });

export type Checked = { text: string; scenario: Scenario } | { problems: ScenarioProblem[] };

/** What a Worker can be asked to do, with what it is given and what it answers. */
export interface Jobs extends SearchJobs {
  check: { input: { text: string; edits: readonly ScenarioEdit[] }; output: Checked };
  /** `knownHashes` are those of the batches that the page has from another run. A long run reports `soFar` once past `wantedMs`. */
  run: { input: { scenario: Scenario; knownHashes: readonly string[]; wantedMs?: number }; output: RunResult };
  /** A run that goes only as it is cued. It answers null if it is dropped. */
  'head-start': { input: { scenario: Scenario; knownHashes: readonly string[] }; output: RunResult | null };
  lesson: { input: LessonRequest; output: Omit<LessonRun, 'events'> };
  lab: { input: LabRequest; output: Replay };
  'take-key': { input: { scenario: Scenario; place: KeyPlace }; output: Taking | null };
  'read-lesson': {
    input: OwnLesson;
    output: {
      twists: { id: string; typedKey?: string; refutes?: boolean }[];
      words: ReadLesson['words'];
      scenario: string;
    };
  };
}

/** Tells a head start to go as far as a moment, to take other steps and go to its end, or to give up. */
export type Cue = { untilMs: number } | { kept: number; later: Step[]; wantedMs?: number } | 'drop';

/** `prepare` gets no answer: it says that there is time to fetch what a later run may need. */
export type WorkerRequest =
  { [Job in keyof Jobs]: { job: Job; input: Jobs[Job]['input'] } }[keyof Jobs] | { cue: Cue } | 'prepare';

/** What a Worker says on the way. */
export type Report = { batch: Batch } | { share: number } | { soFar: RunResult } | { better: Outcome };

/** Names a message under `simulation`, and what to put in it. */
export interface Failure {
  reason: 'too-many-events' | 'too-much-data' | 'no-worker' | 'no-lua';
  limit?: number;
  atMs?: number;
}

export type WorkerMessage<Output = unknown> =
  Report | { phrase: Phrase } | { output: Output } | { failure: Failure } | { error: string; mistakes?: Mistake[] };
