import type { TimingWheel, WheelTimeout } from 'redisson-ts/core';
import type { SimKernel } from '../../events/index.ts';
import type { Timer } from '../../kernel/kernel.ts';
import { HierarchicalWheel } from './hierarchical-wheel.ts';
import type { WheelStep, WheelTask, WheelTaskKind } from './types.ts';

interface Notes {
  id: number;
  kind: WheelTaskKind;
  nextLap?: Timer;
  /** The wheel may look at one bucket twice in a row, which is one step to a reader. */
  passedAtTick?: number;
}

/** Observes the client's wheel, and gives each of its tasks to the hierarchical model too. */
export class Wheels {
  readonly model = new HierarchicalWheel<WheelTimeout>({
    onCascade: (timeout, from, place) => this.report({ type: 'cascaded', task: this.describe(timeout), from, place }),
    onDue: (timeout) => void this.ranInModel.push(this.describe(timeout)),
  });
  /** In the tick at which the model last moved. */
  ranInModel: WheelTask[] = [];
  private readonly notes = new WeakMap<WheelTimeout, Notes>();
  private placedCount = 0;
  /** What does not come through `schedule` is the watchdog's. */
  private placing: WheelTaskKind = 'renewal';
  private modelAlarm: Timer | undefined;

  constructor(
    readonly real: TimingWheel,
    private readonly kernel: SimKernel,
    private readonly report: (step: WheelStep) => void,
  ) {
    real.observer = (type, timeout, tick): void => {
      if (type === 'placed') this.onPlaced(timeout);
      else if (type === 'passed') this.onPassed(timeout, tick);
      else this.onRemoved(type, timeout);
    };
  }

  get nowTick(): number {
    return Math.floor(this.kernel.nowMs / this.real.tickMs);
  }

  /** All that the client's wheel holds, soonest first. */
  get tasks(): WheelTask[] {
    return this.soonestFirst(this.real.buckets.flatMap((bucket) => [...(bucket ?? [])]));
  }

  soonestFirst(timeouts: Iterable<WheelTimeout>): WheelTask[] {
    return [...timeouts].map((timeout) => this.describe(timeout)).sort((a, b) => a.dueTick - b.dueTick || a.id - b.id);
  }

  schedule(kind: WheelTaskKind, delayMs: number, callback: () => void, lock?: string): () => void {
    this.placing = kind;
    return this.real.schedule(this.kernel.nowMs + delayMs, callback, lock);
  }

  /** Brings the model up to the present. */
  turnModel(): void {
    this.ranInModel = this.ranInModel.filter(({ dueTick }) => dueTick === this.nowTick);
    this.model.advanceTo(this.nowTick);
    this.setModelAlarm();
  }

  private setModelAlarm(): void {
    const tick = this.model.nextBusyTick;
    this.modelAlarm?.cancel();
    if (tick !== Infinity) this.modelAlarm = this.at(tick, () => this.turnModel());
  }

  private describe(timeout: WheelTimeout): WheelTask {
    const { id, kind } = this.notes.get(timeout) as Notes;
    const { dueTick, name: lock } = timeout;
    const { length } = this.real.buckets;
    const turnsLeft = Math.max(0, Math.floor((dueTick - this.nowTick - 1) / length));
    return { id, kind, lock, dueTick, bucket: dueTick % length, turnsLeft };
  }

  private onPlaced(timeout: WheelTimeout): void {
    const notes = { id: ++this.placedCount, kind: this.placing };
    this.placing = 'renewal';
    this.notes.set(timeout, notes);
    this.turnModel();
    const place = this.model.add(timeout, timeout.dueTick);
    this.setModelAlarm();
    this.awaitLap(timeout, notes);
    this.report({ type: 'placed', task: this.describe(timeout), place });
  }

  private onPassed(timeout: WheelTimeout, tick: number): void {
    const notes = this.notes.get(timeout) as Notes;
    // The search starts at the hand, whose going by is told as a lap.
    if (notes.passedAtTick === tick || tick === this.nowTick) return;
    notes.passedAtTick = tick;
    this.report({ type: 'passed', task: this.describe(timeout) });
  }

  private onRemoved(type: 'cancelled' | 'fired', timeout: WheelTimeout): void {
    this.notes.get(timeout)?.nextLap?.cancel();
    // The model must find for itself that a task is due.
    if (type === 'cancelled') this.model.remove(timeout);
    this.report({ type, task: this.describe(timeout) });
  }

  /** The client's wheel sleeps through a lap, so the lab has to stop the clock there to show it. */
  private awaitLap(timeout: WheelTimeout, notes: Notes): void {
    const { turnsLeft } = this.describe(timeout);
    if (turnsLeft === 0) return;
    notes.nextLap = this.at(timeout.dueTick - turnsLeft * this.real.buckets.length, () => {
      this.turnModel();
      this.report({ type: 'lapped', task: this.describe(timeout) });
      this.awaitLap(timeout, notes);
    });
  }

  private at(tick: number, action: () => void): Timer {
    return this.kernel.after(tick * this.real.tickMs - this.kernel.nowMs, action);
  }
}
