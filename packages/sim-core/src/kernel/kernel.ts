import TinyQueue from 'tinyqueue';
import { Random } from './random.ts';
import { type EventId, Trace } from './trace.ts';

export interface Timer {
  cancel(): void;
}

/** Resolves once every pending promise callback has run: `setImmediate` in Node, a `MessageChannel` in a Worker. */
export type DrainMicrotasks = () => Promise<void>;

class Task implements Timer {
  constructor(
    readonly dueUs: number,
    readonly sequence: number,
    readonly cause: EventId | null,
    public action: (() => void) | null,
  ) {}

  cancel(): void {
    this.action = null;
  }
}

const toMicroseconds = (ms: number): number => Math.round(ms * 1000);

/** Virtual time. It counts whole microseconds and breaks ties by order of scheduling; its API speaks milliseconds. */
export class Kernel<Event extends object> {
  readonly trace = new Trace<Event>(() => this.nowMs);
  private nowUs = 0;
  private sequence = 0;
  private asyncCodeWoken = false;
  private readonly tasks = new TinyQueue<Task>([], (a, b) => a.dueUs - b.dueUs || a.sequence - b.sequence);

  constructor(readonly seed: number) {}

  get nowMs(): number {
    return this.nowUs / 1000;
  }

  random(name: string): Random {
    return new Random(this.seed, name);
  }

  after(delayMs: number, action: () => void, cause: EventId | null = this.trace.cause): Timer {
    const task = new Task(this.nowUs + Math.max(0, toMicroseconds(delayMs)), this.sequence++, cause, action);
    this.tasks.push(task);
    return task;
  }

  /** Says that the running task settled a promise, so its continuations must run before time moves on. */
  wakeAsyncCode(): void {
    this.asyncCodeWoken = true;
  }

  /** Runs every task due up to and including `endMs`. */
  async runUntil(endMs: number, drain: DrainMicrotasks): Promise<void> {
    while (!this.runWhileSynchronous(toMicroseconds(endMs))) {
      await drain();
      this.asyncCodeWoken = false;
    }
  }

  /** Like `runUntil`, for a world with no async code in it. */
  advance(byMs: number): void {
    if (!this.runWhileSynchronous(this.nowUs + toMicroseconds(byMs))) throw new Error('async code needs runUntil');
  }

  /** Returns whether it reached the end. */
  private runWhileSynchronous(endUs: number): boolean {
    while (!this.asyncCodeWoken) {
      const task = this.tasks.peek();
      if (!task || task.dueUs > endUs) {
        this.nowUs = Math.max(this.nowUs, endUs);
        this.trace.cause = null;
        return true;
      }
      this.tasks.pop();
      if (!task.action) continue;
      this.nowUs = task.dueUs;
      this.trace.cause = task.cause;
      task.action();
    }
    return false;
  }
}
