import type { FaultKind } from '../scenario/scenario.ts';
import type { Trial } from './trial.ts';

/** What a search has tried, as plain data. */
export class Tally {
  seeds = 0;
  simulatedMs = 0;
  /** Those that fired. */
  readonly faults: Partial<Record<FaultKind, number>> = {};
  /** Runs in which an expectation was moot, and runs that threw. */
  moot = 0;
  errors = 0;

  add({ faults, firedAtMs, moot, error, result }: Trial): void {
    this.seeds++;
    this.simulatedMs += result?.simulatedMs ?? 0;
    if (moot.length > 0) this.moot++;
    if (error) this.errors++;
    for (const [index, { action }] of faults.entries())
      if (firedAtMs[index] !== null) this.faults[action] = (this.faults[action] ?? 0) + 1;
  }
}
