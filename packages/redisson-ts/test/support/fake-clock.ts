import { setImmediate as drainMicrotasks } from 'node:timers/promises';
import type { Clock } from '../../src/core.ts';

interface Timer {
  atMs: number;
  callback: () => void;
}

export class FakeClock implements Clock {
  readonly timers = new Set<Timer>();
  firedCount = 0;
  #nowMs = 0;

  monotonicMs(): number {
    return this.#nowMs;
  }

  wallMs(): number {
    return this.#nowMs;
  }

  setTimer(delayMs: number, callback: () => void): () => void {
    const timer = { atMs: this.#nowMs + delayMs, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Time passes and no timer runs, as when the event loop is blocked. */
  block(durationMs: number): void {
    this.#nowMs += durationMs;
  }

  /** Runs the timers that fall due, and after each whatever it woke. */
  async advance(durationMs = 0): Promise<void> {
    const endMs = this.#nowMs + durationMs;
    for (;;) {
      await drainMicrotasks();
      const [next] = [...this.timers].sort((a, b) => a.atMs - b.atMs);
      if (!next || next.atMs > endMs) break;
      this.timers.delete(next);
      this.#nowMs = Math.max(this.#nowMs, next.atMs);
      this.firedCount++;
      next.callback();
    }
    this.#nowMs = endMs;
  }
}
