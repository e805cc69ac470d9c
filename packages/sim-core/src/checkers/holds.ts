import type { HoldEnd, TraceEvent } from '../events/index.ts';
import { claimOf, type LockKind } from '../events/lock-kinds.ts';

/** One stay inside a lock, from the grant until the task stopped working. */
export interface Hold {
  app: string;
  lock: string;
  from: number;
  to: number;
  /** `open` if the run ended first, or if the task never unlocked. */
  end: HoldEnd | 'open';
  /** Absent for a reentrant lock. */
  kind?: LockKind;
  /** A fenced lock's. */
  token?: number;
}

/** Lists a run's holds, in order of grant. */
export class HoldReader {
  readonly holds: Hold[] = [];
  /** By `claimOf`. */
  private readonly unsettled = new Map<string, Hold>();

  constructor(private readonly runEndMs: number) {}

  read(event: TraceEvent): void {
    if (event.type === 'hold.began') {
      const hold: Hold = { app: event.app, lock: event.lock, from: event.at, to: this.runEndMs, end: 'open' };
      if (event.kind) hold.kind = event.kind;
      if (event.token !== undefined) hold.token = event.token;
      this.holds.push(hold);
      this.unsettled.set(claimOf(event), hold);
    } else if (event.type === 'hold.left') {
      const hold = this.unsettled.get(claimOf(event));
      if (hold) hold.to = event.at;
    } else if (event.type === 'hold.ended') {
      const hold = this.unsettled.get(claimOf(event));
      if (hold) hold.end = event.end;
      this.unsettled.delete(claimOf(event));
    }
  }
}
