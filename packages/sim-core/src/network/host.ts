import type { SimKernel } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Random } from '../kernel/random.ts';

/** What wall clocks read at time zero. Any fixed date would do. */
export const WALL_CLOCK_ORIGIN_MS = 1_800_000_000_000;

/** A machine. Links join hosts, so processes on one host reach each other at once, whatever is cut. */
export class Host {
  readonly random: Random;
  private skewMs = 0;

  constructor(
    readonly kernel: SimKernel,
    readonly name: string,
    readonly kind: 'node' | 'app',
  ) {
    this.random = kernel.random(`host ${name}`);
  }

  /** Whole milliseconds since 1970. */
  get wallMs(): number {
    return WALL_CLOCK_ORIGIN_MS + Math.floor(this.kernel.wallShiftMs + this.kernel.nowMs + this.skewMs);
  }

  /** Makes the wall clock jump. Timers count elapsed time, and do not notice. */
  skew(byMs: number): void {
    this.skewMs += byMs;
    this.kernel.trace.emit({ type: 'clock.skewed', host: this.name, byMs });
  }

  /** Where a reading of this host's wall clock falls on the run's timeline. */
  toTimelineMs(wallMs: number): number {
    return wallMs - WALL_CLOCK_ORIGIN_MS - this.kernel.wallShiftMs - this.skewMs;
  }
}

/** One incarnation of a program. All its work passes through `run`, so pausing queues it and a crash drops it. */
export class Process {
  readonly kernel: SimKernel;
  private crashed = false;
  private readonly pauses = new Set<symbol>();
  /** What undoes each freeze. */
  private readonly freezes = new Set<() => void>();
  private readonly threads: Process[] = [];
  private readonly postponed: (() => void)[] = [];
  private readonly crashHandlers = new Set<() => void>();

  constructor(readonly host: Host) {
    this.kernel = host.kernel;
  }

  get alive(): boolean {
    return !this.crashed;
  }

  get isPaused(): boolean {
    return this.pauses.size > 0;
  }

  /** Whether `run` would act at once. */
  get isReady(): boolean {
    return !this.crashed && this.pauses.size === 0 && this.postponed.length === 0;
  }

  run(action: () => void): void {
    if (this.isReady) action();
    else if (!this.crashed) this.postpone(action);
  }

  private postpone(action: () => void): void {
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

  /** Work of this program that goes on while it pauses itself, but is frozen and crashes with it. */
  thread(): Process {
    const thread = new Process(this.host);
    this.threads.push(thread);
    this.onCrash(() => thread.crash());
    return thread;
  }

  /** Stops it from outside, as SIGSTOP or a long GC pause does. Freezes add up; the returned function undoes this one. */
  freeze(): () => void {
    if (this.crashed) return () => {};
    if (this.freezes.size === 0) this.report('frozen');
    const resumes = [this, ...this.threads].map((process) => process.pause());
    const undo = (): void => {
      if (this.crashed || !this.freezes.delete(undo)) return;
      if (this.freezes.size === 0) this.report('thawed');
      for (const resume of resumes) resume();
    };
    this.freezes.add(undo);
    return undo;
  }

  /** Undoes every freeze. */
  thaw(): void {
    for (const undo of [...this.freezes]) undo();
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

  private report(change: 'frozen' | 'thawed'): void {
    const { kind, name } = this.host;
    this.kernel.trace.emit(
      kind === 'node' ? { type: `node.${change}`, node: name } : { type: `app.${change}`, app: name },
    );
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
