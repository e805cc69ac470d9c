import type { Context } from '../transport/context.ts';

/** One timer for a line of waiters. Of the times that it is given, it keeps the soonest. */
export class Alarm {
  readonly #context: Context;
  #timer: { atMs: number; cancel(): void } | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  ringWithin(delayMs: number, ring: () => void): void {
    const atMs = this.#context.clock.monotonicMs() + delayMs;
    if (this.#timer && this.#timer.atMs <= atMs) return;
    this.cancel();
    const cancel = this.#context.startTimer(delayMs, () => {
      this.#timer = undefined;
      ring();
    });
    this.#timer = { atMs, cancel };
  }

  cancel(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
  }
}
