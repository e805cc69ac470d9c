import type { Context } from '../../transport/context.ts';
import { ignore } from '../../transport/errors.ts';
import type { Waiter } from './waiting-room.ts';

/** Pauses that double up to `longestMs`, each cut by up to half so that rivals fall out of step. */
export function backOff(context: Context, firstMs: number, longestMs: number): () => number {
  let tries = 0;
  return () => Math.min(firstMs * 2 ** tries++, longestMs) * (1 - context.ports.random() / 2);
}

/** A spin lock's waiter, at Java Redisson's pace. Its last try comes as its wait ends. */
export function poller(context: Context): Waiter {
  const nextPauseMs = backOff(context, 1, 128);
  return {
    report: ignore,
    leave: ignore,
    async sleep(limitMs, signal) {
      await context.sleep(Math.min(nextPauseMs(), limitMs), signal);
      return 'poll';
    },
  };
}
