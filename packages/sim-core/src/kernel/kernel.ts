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

const inOrder = (a: Task, b: Task): number => a.dueUs - b.dueUs || a.sequence - b.sequence;
const FEWEST_TASKS_TO_SWEEP = 128;

const toMicroseconds = (ms: number): number => Math.round(ms * 1000);

/** Virtual time. It counts whole microseconds and breaks ties by order of scheduling; its API speaks milliseconds. */
export class Kernel<Event extends object> {
  readonly trace = new Trace<Event>(() => this.nowMs);
  /** Added to every host's wall clock, which is how it can be made to read the real time. */
  wallShiftMs = 0;
  private nowUs = 0;
  private sequence = 0;
  private asyncCodeWoken = false;
  private tasks = new TinyQueue<Task>([], inOrder);
  private sweepAtLength = FEWEST_TASKS_TO_SWEEP;

  constructor(readonly seed: number) {}

  get nowMs(): number {
    return this.nowUs / 1000;
  }

  /** When the next task is due. It may have been cancelled. */
  get nextDueMs(): number {
    return (this.tasks.peek()?.dueUs ?? Infinity) / 1000;
  }

  random(name: string): Random {
    return new Random(this.seed, name);
  }

  after(delayMs: number, action: () => void, cause: EventId | null = this.trace.cause): Timer {
    return this.add(new Task(this.nowUs + Math.max(0, toMicroseconds(delayMs)), this.sequence++, cause, action));
  }

  /** Gives a way to set timers later on, which break ties as if they had been set now. */
  reserveTurn(): (atMs: number, action: () => void) => Timer {
    const sequence = this.sequence++;
    const { cause } = this.trace;
    return (atMs, action) => this.add(new Task(Math.max(this.nowUs, toMicroseconds(atMs)), sequence, cause, action));
  }

  /** Says that the running task settled a promise, so its continuations must run before time moves on. */
  wakeAsyncCode(): void {
    this.asyncCodeWoken = true;
  }

  /** Says that every pending promise callback has run. */
  settleAsyncCode(): void {
    this.asyncCodeWoken = false;
  }

  /** Runs every task due up to and including `endMs`. */
  async runUntil(endMs: number, drain: DrainMicrotasks): Promise<void> {
    while (!this.runWhileSynchronous(endMs)) {
      await drain();
      this.settleAsyncCode();
    }
  }

  /** Like `runUntil`, for a world with no async code in it. */
  advance(byMs: number): void {
    if (!this.runWhileSynchronous((this.nowUs + toMicroseconds(byMs)) / 1000))
      throw new Error('async code needs runUntil');
  }

  /** Stops early at a task that wakes async code. Returns whether it reached the end. */
  runWhileSynchronous(endMs: number): boolean {
    const endUs = toMicroseconds(endMs);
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

  private add(task: Task): Timer {
    this.tasks.push(task);
    if (this.tasks.length >= this.sweepAtLength) this.sweep();
    return task;
  }

  /** A cancelled timeout would otherwise stay until it is due, which may be never. */
  private sweep(): void {
    this.tasks = new TinyQueue(
      this.tasks.data.filter(({ action }) => action),
      inOrder,
    );
    this.sweepAtLength = Math.max(FEWEST_TASKS_TO_SWEEP, this.tasks.length * 2);
  }
}
