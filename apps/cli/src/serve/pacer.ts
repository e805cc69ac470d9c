import type { LiveWorld } from '@slotscope/sim-core/live';
import { reportBug } from '../complaints.ts';

/** The two clocks are read at slightly different moments, so a smaller gap is noise. */
const CLOCK_TOLERANCE_MS = 5;
const LONGEST_SLEEP_MS = 60_000;

/** Keeps a world's virtual time level with real time, and sleeps until its next task is due. */
export class Pacer {
  private readonly startMs: number;
  private alarm: NodeJS.Timeout | undefined;
  private alarmAtMs = Infinity;
  private nextTurn: NodeJS.Immediate | undefined;

  /** `originMs` is what the wall clock read at the world's time zero. */
  constructor(
    private readonly world: LiveWorld,
    private originMs: number,
  ) {
    this.startMs = performance.now() - (Date.now() - originMs);
  }

  /** Runs what is due. Call it before the world is given anything: it also sees to the tasks that follow from that. */
  catchUp(): void {
    this.runDueTasks();
    this.nextTurn ??= setImmediate(() => this.turn());
  }

  stop(): void {
    clearTimeout(this.alarm);
    clearImmediate(this.nextTurn);
  }

  private get elapsedMs(): number {
    return performance.now() - this.startMs;
  }

  /** A turn of the event loop to itself, so no promise callback is pending. */
  private turn(): void {
    this.nextTurn = undefined;
    this.world.kernel.settleAsyncCode();
    if (this.runDueTasks()) this.setAlarm();
    else this.nextTurn = setImmediate(() => this.turn());
  }

  /** Returns whether all have run. */
  private runDueTasks(): boolean {
    try {
      return this.world.kernel.runWhileSynchronous(this.elapsedMs);
    } catch (error) {
      reportBug(error);
      return false;
    }
  }

  private setAlarm(): void {
    const { nextDueMs } = this.world.kernel;
    if (this.alarm && nextDueMs >= this.alarmAtMs) return;
    clearTimeout(this.alarm);
    this.alarmAtMs = nextDueMs;
    this.alarm = setTimeout(() => this.wake(), Math.min(Math.ceil(nextDueMs - this.elapsedMs), LONGEST_SLEEP_MS));
  }

  private wake(): void {
    this.alarm = undefined;
    this.followWallClock();
    if (!this.nextTurn) this.turn();
  }

  /** The wall clock jumps when it is set, or when the machine has slept. */
  private followWallClock(): void {
    const beforeMs = this.elapsedMs;
    const originMs = Date.now() - beforeMs;
    const readingTookMs = this.elapsedMs - beforeMs;
    if (Math.abs(originMs - this.originMs) <= CLOCK_TOLERANCE_MS + readingTookMs) return;
    this.originMs = originMs;
    this.world.setWallClock(originMs);
  }
}
