import type { SimKernel } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Random } from '../kernel/random.ts';

/** What wall clocks read at time zero. Any fixed date would do. */
const WALL_CLOCK_ORIGIN_MS = 1_800_000_000_000;

/** A machine. Links join hosts, so processes on one host reach each other at once, whatever is cut. */
export class Host {
  readonly random: Random;

  constructor(
    readonly kernel: SimKernel,
    readonly name: string,
    readonly kind: 'node' | 'app',
  ) {
    this.random = kernel.random(`host ${name}`);
  }

  /** Whole milliseconds since 1970. */
  get wallMs(): number {
    return WALL_CLOCK_ORIGIN_MS + Math.floor(this.kernel.nowMs);
  }

  /** Where a reading of this host's wall clock falls on the run's timeline. */
  toTimelineMs(wallMs: number): number {
    return wallMs - WALL_CLOCK_ORIGIN_MS;
  }
}

/** One incarnation of a program. All its work passes through `run`, so pausing queues it and a crash drops it. */
export class Process {
  readonly kernel: SimKernel;
  private crashed = false;
  private readonly pauses = new Set<symbol>();
  private readonly postponed: (() => void)[] = [];
  private readonly crashHandlers = new Set<() => void>();

  constructor(readonly host: Host) {
    this.kernel = host.kernel;
  }

  get alive(): boolean {
    return !this.crashed;
  }

  run(action: () => void): void {
    if (this.crashed) return;
    if (this.pauses.size === 0 && this.postponed.length === 0) {
      action();
      return;
    }
    const { trace } = this.kernel;
    const { cause } = trace;
    this.postponed.push(() => {
      trace.cause = cause;
      action();
    });
  }

  after(delayMs: number, action: () => void): Timer {
    let cancelled = false;
    const timer = this.kernel.after(delayMs, () => this.run(() => cancelled || action()));
    return {
      cancel: () => {
        cancelled = true;
        timer.cancel();
      },
    };
  }

  /** Ticks from a random phase on. A tick has no cause. A period that can change is given as a function. */
  every(period: number | (() => number), action: () => void): void {
    const periodMs = typeof period === 'number' ? (): number => period : period;
    const tick = (): void => {
      this.kernel.after(periodMs(), wake, null);
      action();
    };
    const wake = (): void => this.run(tick);
    this.kernel.after(periodMs() * this.host.random.fraction(), wake, null);
  }

  /** Holds back timers and messages until the returned function is called. */
  pause(): () => void {
    const pause = Symbol();
    this.pauses.add(pause);
    return () => {
      if (this.pauses.delete(pause)) this.catchUp();
    };
  }

  /** Returns a function that removes the handler. */
  onCrash(handler: () => void): () => void {
    this.crashHandlers.add(handler);
    return () => this.crashHandlers.delete(handler);
  }

  crash(): void {
    this.crashed = true;
    this.postponed.length = 0;
    for (const handler of [...this.crashHandlers]) handler();
    this.crashHandlers.clear();
  }

  /** One kernel task each, so that async code settles between them. */
  private catchUp(): void {
    this.kernel.after(0, () => {
      if (this.pauses.size > 0) return;
      this.postponed.shift()?.();
      if (this.postponed.length > 0) this.catchUp();
    });
  }
}
