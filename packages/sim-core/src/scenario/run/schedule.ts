import TinyQueue from 'tinyqueue';
import type { EventId, SimKernel } from '../../events/index.ts';
import { watchFor } from '../matcher.ts';
import type { Step } from '../scenario.ts';
import { roundMs } from '../text/duration.ts';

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

  constructor(
    private readonly kernel: SimKernel,
    private readonly steps: readonly Step[],
    private readonly perform: (step: Step) => void,
  ) {
    for (const [position, step] of steps.entries()) {
      const { start } = step;
      if ('atMs' in start) {
        this.fireAt(start.atMs, { step, position, cause: null });
        continue;
      }
      const isTrigger = watchFor(start.after);
      const stopReading = kernel.trace.read((event) => {
        if (!isTrigger(event)) return;
        stopReading();
        const firing = { step, position, cause: event.id };
        // Straight to the kernel, ahead of whatever the event's own task goes on to send.
        if (start.delayMs === 0) kernel.after(0, () => this.fire(firing));
        else this.fireAt(kernel.nowMs + start.delayMs, firing);
      });
    }
  }

  get unfired(): string[] {
    return this.steps.filter((step) => !this.fired.has(step)).map(({ id }) => id);
  }

  /** The kernel breaks ties by when a timer was set, so steps due together first gather, to go in file order. */
  private fireAt(atMs: number, firing: Firing): void {
    this.kernel.after(atMs - this.kernel.nowMs, () => {
      this.due.push(firing);
      if (this.due.length === 1) this.fireNextDue();
    });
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
