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

/** Runs `attempt` with the usual retries, then again with none for as long as its caller has patience. */
export async function outlastOutage<Result>(
  context: Context,
  scanner: Scanner,
  { untilMs, tolerates, signal }: Patience,
  attempt: (retries: number | undefined) => Promise<Result>,
): Promise<Result> {
  let stopWatching: (() => void) | undefined;
  try {
    for (let retries: number | undefined; ; retries = 0) {
      try {
        return await attempt(retries);
      } catch (error) {
        const leftMs = untilMs - context.clock.monotonicMs();
        if (leftMs <= 0 || !tolerates(error)) throw error;
        stopWatching ??= scanner.watch();
        await context.sleep(Math.min(Math.max(retryDelayMs(context, true), LEAST_PAUSE_MS), leftMs), signal);
      }
    }
  } finally {
    stopWatching?.();
  }
}
