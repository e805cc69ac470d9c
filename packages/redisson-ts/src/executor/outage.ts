import type { Scanner } from '../topology/scanner.ts';
import type { Context } from '../transport/context.ts';
import { retryDelayMs } from './failures.ts';

/** Keeps a `retryDelay` of 0 from spinning through a long outage. */
const LEAST_PAUSE_MS = 100;

interface Patience {
  /** On the monotonic clock. */
  untilMs: number;
  tolerates(error: unknown): boolean;
  signal?: AbortSignal;
}

type Attempt<Result> = (retries: number | undefined) => Promise<Result>;

/** Runs `attempt` with the usual retries, then again with none for as long as its caller has patience. */
export function outlastOutage<Result>(
  context: Context,
  scanner: Scanner,
  patience: Patience,
  attempt: Attempt<Result>,
): Promise<Result> {
  return attempt(undefined).catch((error) => persist(context, scanner, patience, attempt, error));
}

/** The part of `outlastOutage` that follows a first failure. */
export async function persist<Result>(
  context: Context,
  scanner: Scanner,
  { untilMs, tolerates, signal }: Patience,
  attempt: Attempt<Result>,
  firstError: unknown,
): Promise<Result> {
  let stopWatching: (() => void) | undefined;
  try {
    for (let error = firstError; ; ) {
      const leftMs = untilMs - context.clock.monotonicMs();
      if (leftMs <= 0 || !tolerates(error)) throw error;
      stopWatching ??= scanner.watch();
      await context.sleep(Math.min(Math.max(retryDelayMs(context, true), LEAST_PAUSE_MS), leftMs), signal);
      try {
        return await attempt(0);
      } catch (next) {
        error = next;
      }
    }
  } finally {
    stopWatching?.();
  }
}
