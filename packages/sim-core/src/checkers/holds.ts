import type { HoldEnd, TraceEvent } from '../events/index.ts';

/** One stay inside a lock, from the grant until the task stopped working. */
export interface Hold {
  app: string;
  lock: string;
  from: number;
  to: number;
  /** `open` if the run ended first, or if the task never unlocked. */
  end: HoldEnd | 'open';
}

/** Lists a run's holds, in order of grant. */
export class HoldReader {
  readonly holds: Hold[] = [];
  /** By owner, which is unique to a task. */
  private readonly unsettled = new Map<string, Hold>();

  constructor(private readonly runEndMs: number) {}

  read(event: TraceEvent): void {
    if (event.type === 'hold.began') {
      const hold: Hold = { app: event.app, lock: event.lock, from: event.at, to: this.runEndMs, end: 'open' };
      this.holds.push(hold);
      this.unsettled.set(event.owner, hold);
    } else if (event.type === 'hold.left') {
      const hold = this.unsettled.get(event.owner);
      if (hold) hold.to = event.at;
    } else if (event.type === 'hold.ended') {
      const hold = this.unsettled.get(event.owner);
      if (hold) hold.end = event.end;
      this.unsettled.delete(event.owner);
    }
  }
}
