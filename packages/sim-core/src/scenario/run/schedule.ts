import TinyQueue from 'tinyqueue';
import type { EventId, SimKernel } from '../../events/index.ts';
import type { Kernel, Timer } from '../../kernel/kernel.ts';
import { watchFor } from '../matcher.ts';
import type { Step } from '../scenario.ts';
import { roundMs } from '../text/duration.ts';
import { Listeners } from './listeners.ts';

interface Firing {
  step: Step;
  position: number;
  /** The event that the step waited for, if any. */
  cause: EventId | null;
}

/** Fires each step when it is due. */
export class Schedule {
  private readonly fired = new Set<Step>();
  private readonly due = new TinyQueue<Firing>([], (a, b) => a.position - b.position);

  /** By position. Only a step that starts at a set time has one. */
  private readonly starts: (Timer | undefined)[] = [];
  private readonly setStart: ReturnType<Kernel<object>['reserveTurn']>;

  constructor(
    private readonly kernel: SimKernel,
    private steps: readonly Step[],
    private readonly perform: (step: Step) => void,
  ) {
    this.setStart = kernel.reserveTurn();
    this.planFrom(0);
  }

  get unfired(): string[] {
    return this.steps.filter((step) => !this.fired.has(step)).map(({ id }) => id);
  }

  /** Keeps the first `kept` steps and puts `later` after them. Those dropped and those added must be timed, and still to come. */
  amend(kept: number, later: readonly Step[]): void {
    for (const start of this.starts.splice(kept)) start?.cancel();
    this.steps = [...this.steps.slice(0, kept), ...later];
    this.planFrom(kept);
  }

  private planFrom(first: number): void {
    const { kernel, steps } = this;
    const triggers = new Listeners();
    let waiting = 0;
    for (const [position, step] of [...steps.entries()].slice(first)) {
      const { start } = step;
      if ('atMs' in start) {
        this.starts[position] = this.setStart(start.atMs, () => this.gather({ step, position, cause: null }));
        continue;
      }
      const isTrigger = watchFor(start.after);
      waiting++;
      triggers.add([start.after.matcher], (event) => {
        if (!isTrigger(event)) return;
        if (--waiting === 0) stopReading?.();
        const firing = { step, position, cause: event.id };
        // Straight to the kernel, ahead of whatever the event's own task goes on to send.
        if (start.delayMs === 0) kernel.after(0, () => this.fire(firing));
        else this.fireAt(kernel.nowMs + start.delayMs, firing);
      });
    }
    const stopReading = waiting > 0 ? kernel.trace.read((event) => triggers.read(event)) : undefined;
  }

  private fireAt(atMs: number, firing: Firing): void {
    this.kernel.after(atMs - this.kernel.nowMs, () => this.gather(firing));
  }

  /** The kernel breaks ties by when a timer was set, so steps due together first gather, to go in file order. */
  private gather(firing: Firing): void {
    this.due.push(firing);
    if (this.due.length === 1) this.fireNextDue();
  }

  private fireNextDue(): void {
    this.kernel.after(0, () => {
      const firing = this.due.pop();
      if (firing) this.fire(firing);
      if (this.due.length > 0) this.fireNextDue();
    });
  }

  private fire(firing: Firing): void {
    const { step, cause } = firing;
    const { trace, nowMs } = this.kernel;
    this.fired.add(step);
    trace.cause = cause;
    trace.enter({ type: 'step.fired', step: step.id, action: step.action });
    this.perform(step);
    if (!step.repeat) return;
    const nextMs = roundMs(nowMs + step.repeat.everyMs);
    if (nextMs <= step.repeat.untilMs) this.fireAt(nextMs, firing);
  }
}
