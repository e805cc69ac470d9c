import type { Process } from '../network/host.ts';
import type { Config } from './config.ts';

interface Job {
  periodMs: number;
  action(): void;
}

/** Ticks in a second at the highest `hz`, so that any job's first run can fall anywhere in its second. */
const START_TICK_LIMIT = 500;

/** Redis's serverCron: one timer, `hz` times a second, on which all periodic work rides. */
export class Cron {
  private readonly jobs: Job[] = [];
  private ticks: number;

  constructor(
    process: Process,
    private readonly config: Config,
  ) {
    this.ticks = process.host.random.below(START_TICK_LIMIT);
    process.every(
      // The event loop sleeps in whole milliseconds, rounded up, so a tick is late by a part of one. It matters:
      // ten punctual ticks would fall just short of a deadline of one second, and the ping would wait for an eleventh.
      () => this.tickMs + process.host.random.fraction(),
      () => this.tick(),
    );
  }

  /** A period no longer than a tick means every tick. */
  every(periodMs: number, action: () => void): void {
    this.jobs.push({ periodMs, action });
  }

  private get tickMs(): number {
    return Math.floor(1000 / this.config.hz);
  }

  private tick(): void {
    const { tickMs } = this;
    this.ticks++;
    for (const { periodMs, action } of this.jobs) {
      if (periodMs <= tickMs || this.ticks % Math.floor(periodMs / tickMs) === 0) action();
    }
  }
}
