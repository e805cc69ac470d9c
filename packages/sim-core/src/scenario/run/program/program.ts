import type { Redisson } from 'redisson-ts/core';

/** What a program is given at each start of its app. Times are virtual milliseconds. */
export interface AppTools {
  /** The app's name, as steps and results spell it. */
  name: string;
  /** How many times the app has started, this one included. */
  starts: number;
  /** A connected client. */
  redisson: Redisson;
  /** Under `independent`, a client of each node, from which to make a RedLock. */
  clients(): Promise<Redisson[]>;
  /** Waits for at least 1 ms, as `setTimeout` does. Rejects with the signal's reason once that aborts. */
  sleep(ms: number, options?: { signal?: AbortSignal }): Promise<void>;
  /** The time since the run began. */
  now(): number;
  /** This host's `Date.now()`, which a `skew` moves. */
  wallClock(): number;
  /** Uniform in [0, 1), and decided by the seed. */
  random(): number;
  /** Has the checks take `work` for a stay inside `lock`, which is one that the client's locks know nothing of. */
  inside<Result>(lock: string, work: () => Result | PromiseLike<Result>): Promise<Result>;
}

/** Code that an app runs from each of its starts, beside whatever steps give it to do. */
export type Program = (tools: AppTools) => unknown;

export interface Programs {
  byApp: ReadonlyMap<string, Program>;
  /** A program rejected, or one of its listeners threw. The run goes on. */
  onFailure(app: string, error: unknown, atMs: number): void;
}
