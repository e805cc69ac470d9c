import type { Clock } from './ports.ts';

export interface WheelTimeout {
  readonly dueTick: number;
  readonly callback: () => void;
  readonly name: string | undefined;
}

/** `passed` is a timeout of a later round, met on the way to the next that is due. `tick` is where it happened. */
type Observer = (step: 'placed' | 'cancelled' | 'passed' | 'fired', timeout: WheelTimeout, tick: number) => void;

/**
 * A hashed timing wheel: a timeout goes in the bucket `due tick mod bucket count`, so adding and cancelling take
 * constant time and any number of timeouts share one timer. The hand jumps to the next tick that has work, where
 * Netty's visits every bucket. A timeout runs up to one tick late, and never early.
 */
export class TimingWheel {
  observer: Observer | undefined;
  readonly tickMs: number;
  readonly #clock: Clock;
  readonly #buckets: (Set<WheelTimeout> | undefined)[];
  #size = 0;
  /** No timeout is due before the alarm's tick. */
  #alarm: { tick: number; cancel(): void } | undefined;

  constructor(clock: Clock, tickMs: number, bucketCount = 1024) {
    this.#clock = clock;
    this.tickMs = tickMs;
    this.#buckets = new Array(bucketCount);
  }

  get buckets(): readonly (ReadonlySet<WheelTimeout> | undefined)[] {
    return this.#buckets;
  }

  /** Runs `callback` once the monotonic clock reaches `dueAtMs`, and returns a function that cancels it. */
  schedule(dueAtMs: number, callback: () => void, name?: string): () => void {
    const dueTick = Math.ceil(Math.max(dueAtMs, this.#clock.monotonicMs()) / this.tickMs);
    const timeout = { dueTick, callback, name };
    this.#buckets[this.#indexOf(dueTick)] ??= new Set();
    this.#buckets[this.#indexOf(dueTick)]?.add(timeout);
    this.#size++;
    if (dueTick < (this.#alarm?.tick ?? Infinity)) this.#setAlarm(dueTick);
    this.observer?.('placed', timeout, dueTick);
    return () => this.#remove(timeout, 'cancelled');
  }

  #indexOf(tick: number): number {
    return tick % this.#buckets.length;
  }

  #remove(timeout: WheelTimeout, why: 'cancelled' | 'fired'): void {
    if (!this.#buckets[this.#indexOf(timeout.dueTick)]?.delete(timeout)) return;
    this.observer?.(why, timeout, timeout.dueTick);
    if (--this.#size > 0) return;
    this.#alarm?.cancel();
    this.#alarm = undefined;
  }

  #setAlarm(tick: number): void {
    this.#alarm?.cancel();
    const delayMs = Math.max(0, Math.ceil(tick * this.tickMs - this.#clock.monotonicMs()));
    this.#alarm = { tick, cancel: this.#clock.setTimer(delayMs, () => this.#turn(tick), 'wheel') };
  }

  /** Runs all that is due, in order, however late the alarm rang. */
  #turn(fromTick: number): void {
    const nowTick = Math.floor(this.#clock.monotonicMs() / this.tickMs);
    let tick = this.#nextDueTick(fromTick);
    for (; tick <= nowTick; tick = this.#nextDueTick(tick)) {
      for (const timeout of this.#buckets[this.#indexOf(tick)] ?? []) {
        if (timeout.dueTick !== tick) continue;
        this.#remove(timeout, 'fired');
        timeout.callback();
      }
    }
    if (tick !== Infinity) this.#setAlarm(tick);
  }

  /** Looks round the wheel at most once. A bucket also holds timeouts of later rounds. */
  #nextDueTick(fromTick: number): number {
    let earliest = Infinity;
    if (this.#size === 0) return earliest;
    for (let tick = fromTick; tick < fromTick + this.#buckets.length && tick < earliest; tick++) {
      const bucket = this.#buckets[this.#indexOf(tick)];
      if (!bucket) continue;
      for (const timeout of bucket) {
        earliest = Math.min(earliest, timeout.dueTick);
        if (timeout.dueTick > tick) this.observer?.('passed', timeout, tick);
      }
    }
    return earliest;
  }
}
