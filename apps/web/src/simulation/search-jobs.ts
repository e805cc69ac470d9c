import type { Scenario } from '@slotscope/sim-core';
import type { Survey, Trial } from '@slotscope/sim-core/search';
import type { Selection } from '../player/selection.ts';
import type { Violation } from '../wording/violation.ts';

/** What the page keeps of a trial. It answers for every promise, so choosing another needs no new run. */
export interface Outcome extends Omit<Trial, 'result'> {
  /** The first of each check. */
  violations: Violation[];
  unavailableMs: number;
}

/** A trial as a scenario file, and where in its run to look. */
export interface Replay {
  outcome: Outcome;
  text: string;
  hash: string;
  atMs: number;
  selection: Selection | null;
}

export interface SearchJobs {
  survey: { input: Scenario; output: { survey: Survey; baseline: Outcome } };
  trial: { input: { survey: Survey; seed: number }; output: Outcome };
  /** `scenario` is what `text` means. If the trial breaks what that expects, it is shrunk, and each gain is reported. */
  replay: { input: { text: string; scenario: Scenario; trial: Pick<Trial, 'seed' | 'faults'> }; output: Replay };
}

export type SearchRequest = {
  [Job in keyof SearchJobs]: { job: Job; input: SearchJobs[Job]['input'] };
}[keyof SearchJobs];
