import type { AppTools } from '../../../../packages/sim-core/src/scenario/run/program/program.ts';

/** What a scenario file holds, as an object or as text; or the file's URL. */
export type ScenarioSource = object | string | URL;

export interface AppContext<State = undefined> extends AppTools {
  /** What the `state` option made for this run. All apps share it, and no fault reaches it. */
  state: State;
}

export type App<State = undefined> = (context: AppContext<State>) => unknown;

export type Apps<State = undefined> = Record<string, App<State>>;

/** What `slotscope run --json` prints. All times but `wallMs` are virtual milliseconds. */
export interface SimulationResult {
  seed: number;
  simulatedMs: number;
  wallMs: number;
  hash: string;
  replies: { at: number; node?: string; app?: string; command: string; reply?: unknown; error?: string }[];
  holds: Stay[];
  violations: Violation[];
  expectations: { id?: string; passed: boolean; message: string }[];
  /** The ids of the steps that never fired. */
  unfired: string[];
}

/** From a grant until the app stopped working inside the lock. */
export interface Stay {
  app: string;
  lock: string;
  from: number;
  to: number;
  end: 'released' | 'lost' | 'failed' | 'crashed' | 'open';
  /** Absent for a reentrant lock. */
  kind?: string;
  token?: number;
}

/** Each check adds details of its own. */
export interface Violation {
  check: 'mutual-exclusion' | 'lost-write' | 'two-masters' | 'fencing-order' | 'convergence' | 'progress';
  at: number;
  message: string;
  [detail: string]: unknown;
}

export interface CommonOptions<State> {
  variant?: string;
  /** Called before each run, to make what the apps share outside Redis. */
  state?(): State;
  /** Called after each run in which no app failed. It fails the run by throwing. */
  check?(result: SimulationResult, state: State): unknown;
  /** Says which rejections end a function without failing the run. */
  tolerate?(error: unknown): boolean;
  /** Where a failure's files go: `test-results/slotscope` by default. */
  traceFolder?: string;
}

export interface SimulateOptions<State = undefined> extends CommonOptions<State> {
  /** In place of the scenario's. */
  seed?: number;
}

export interface SearchOptions<State = undefined> extends CommonOptions<State> {
  /** How many, from 1 on, or which. 2,000 by default. */
  seeds?: number | { first: number; last: number };
  /** Ends the search after the present run. A find is reported as far as it was shrunk. */
  signal?: AbortSignal;
}

/** What a search that found nothing has tried. */
export interface SearchSummary {
  seeds: number;
  simulatedMs: number;
  /** How many faults fired, by kind. */
  faults: Record<string, number>;
  /** How many functions ended with an error that was tolerated, by its name. */
  tolerated: Record<string, number>;
}
