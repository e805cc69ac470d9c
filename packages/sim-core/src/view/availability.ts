import type { TraceEvent } from '../events/index.ts';
import { claimOf } from '../events/lock-kinds.ts';

/**
 * Measures how long a lock is unavailable: the time, from the first `lock` step on, in which no running app works inside it.
 * A frozen holder does no work. It is meant for a run with one lock that somebody always wants.
 */
export class AvailabilityReader {
  /** The app of each task that is inside, by `claimOf`. */
  private readonly inside = new Map<string, string>();
  private readonly frozen = new Set<string>();
  private isWanted = false;
  private idleSinceMs: number | undefined;
  private idleMs = 0;

  read(event: TraceEvent): void {
    if (event.type === 'step.fired' && event.action === 'lock') this.isWanted = true;
    else if (event.type === 'hold.began') this.inside.set(claimOf(event), event.app);
    else if (event.type === 'hold.left') this.inside.delete(claimOf(event));
    else if (event.type === 'app.frozen') this.frozen.add(event.app);
    else if (event.type === 'app.thawed' || event.type === 'app.crashed') this.frozen.delete(event.app);
    else return;
    this.idleMs = this.unavailableMs(event.at);
    const isInUse = [...this.inside.values()].some((app) => !this.frozen.has(app));
    this.idleSinceMs = this.isWanted && !isInUse ? event.at : undefined;
  }

  /** The total up to a moment that is no earlier than the last event. */
  unavailableMs(untilMs: number): number {
    return this.idleMs + untilMs - (this.idleSinceMs ?? untilMs);
  }
}
