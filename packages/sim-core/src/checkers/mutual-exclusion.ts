import type { EventOf, TraceEvent } from '../events/index.ts';
import type { ViolationOf } from './violation.ts';

interface Occupancy {
  /** By owner. */
  inside: Map<string, EventOf<'hold.began'>>;
  readers: number;
  /** How many may be inside, other than readers alone. */
  room: number;
  overlap?: ViolationOf<'mutual-exclusion'>;
}

const listFormat = new Intl.ListFormat('en-GB');

function isCrowded({ inside, readers, room }: Occupancy): boolean {
  return inside.size > room && inside.size > readers;
}

/**
 * Finds each stretch of time in which a lock had more owners inside than it allows. It goes by what the tasks do and
 * not by what Redis holds: a task that works on after its key expired is still inside.
 */
export class MutualExclusionCheck {
  readonly violations: ViolationOf<'mutual-exclusion'>[] = [];
  private readonly locks = new Map<string, Occupancy>();

  constructor(private readonly runEndMs: number) {}

  read(event: TraceEvent): void {
    if (event.type === 'hold.began') this.enter(event);
    else if (event.type === 'hold.left') this.leave(event);
  }

  private enter(entry: EventOf<'hold.began'>): void {
    const { lock, owner, app, at, id, kind, permits = 1 } = entry;
    const occupancy: Occupancy = this.locks.get(lock) ?? { inside: new Map(), readers: 0, room: permits };
    this.locks.set(lock, occupancy);
    occupancy.inside.set(owner, entry);
    if (kind === 'read') occupancy.readers++;
    if (!isCrowded(occupancy)) return;
    if (!occupancy.overlap) {
      const apps = [...new Set([...occupancy.inside.values()].map((holder) => holder.app))];
      occupancy.overlap = { check: 'mutual-exclusion', at, message: '', lock, apps, to: this.runEndMs, event: id };
      this.violations.push(occupancy.overlap);
    }
    const { overlap } = occupancy;
    if (!overlap.apps.includes(app)) overlap.apps.push(app);
    const who = overlap.apps.length > 1 ? listFormat.format(overlap.apps) : `tasks of ${app}`;
    overlap.message = `${who} were inside ${lock} at the same time`;
  }

  private leave({ lock, owner, at }: EventOf<'hold.left'>): void {
    const occupancy = this.locks.get(lock);
    if (occupancy?.inside.get(owner)?.kind === 'read') occupancy.readers--;
    occupancy?.inside.delete(owner);
    if (!occupancy?.overlap || isCrowded(occupancy)) return;
    occupancy.overlap.to = at;
    occupancy.overlap = undefined;
  }
}
