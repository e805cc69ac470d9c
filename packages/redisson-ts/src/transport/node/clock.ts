import type { Clock } from '../ports.ts';

/** Node runs a timer with a longer delay at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;
const SWEEP_AFTER_MS = 50;

interface Timer {
  readonly dueAtMs: number;
  readonly callback: () => void;
  handle: NodeJS.Timeout | undefined;
  /** Its place among the timers that await the sweep, or -1. */
  index: number;
}

function arm(timer: Timer, leftMs: number): void {
  const next = leftMs > LONGEST_DELAY_MS ? (): void => arm(timer, leftMs - LONGEST_DELAY_MS) : timer.callback;
  timer.handle = setTimeout(next, Math.min(leftMs, LONGEST_DELAY_MS));
}

/**
 * Nearly every timeout is cancelled within a round trip, and Node's timers are dear to make for so short a life.
 * So a long timer gets one only if it lives until the next sweep.
 */
export class NodeClock implements Clock {
  /** Not a Set, which would make its table anew every few deletions. */
  readonly #unarmed: Timer[] = [];
  /** It keeps the process alive only while there is a timer to arm. */
  #sweep: NodeJS.Timeout | undefined;

  monotonicMs(): number {
    return performance.now();
  }

  wallMs(): number {
    return Date.now();
  }

  setTimer(delayMs: number, callback: () => void): () => void {
    const timer: Timer = { dueAtMs: performance.now() + delayMs, callback, handle: undefined, index: -1 };
    if (delayMs <= SWEEP_AFTER_MS) {
      arm(timer, delayMs);
    } else {
      timer.index = this.#unarmed.push(timer) - 1;
      this.#sweep ??= setTimeout(() => this.#armAll(), SWEEP_AFTER_MS);
      this.#sweep.ref();
    }
    return () => {
      if (timer.handle) clearTimeout(timer.handle);
      else if (this.#remove(timer) && this.#unarmed.length === 0) this.#sweep?.unref();
    };
  }

  #remove(timer: Timer): boolean {
    if (timer.index === -1) return false;
    const last = this.#unarmed.pop() as Timer;
    if (last !== timer) this.#unarmed[timer.index] = last;
    last.index = timer.index;
    timer.index = -1;
    return true;
  }

  /** After a blocked event loop some are overdue. They run now, so that a holder hears of a loss before it goes on. */
  #armAll(): void {
    this.#sweep = undefined;
    for (const timer of [...this.#unarmed].sort((a, b) => a.dueAtMs - b.dueAtMs)) {
      if (!this.#remove(timer)) continue;
      const leftMs = Math.ceil(timer.dueAtMs - performance.now());
      if (leftMs > 0) arm(timer, leftMs);
      else timer.callback();
    }
  }
}
