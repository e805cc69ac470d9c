import type { EventOf, TraceEvent } from '../events/index.ts';
import type { ViolationOf } from './violation.ts';

interface Occupancy {
  /** Each owner's app. */
  inside: Map<string, string>;
  overlap?: ViolationOf<'mutual-exclusion'>;
}

const listFormat = new Intl.ListFormat('en-GB');

/**
 * Finds each stretch of time in which a lock had more than one owner inside. It goes by what the tasks do and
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

  private enter({ lock, owner, app, at, id }: EventOf<'hold.began'>): void {
    const occupancy: Occupancy = this.locks.get(lock) ?? { inside: new Map() };
    this.locks.set(lock, occupancy);
    occupancy.inside.set(owner, app);
    if (occupancy.inside.size < 2) return;
    if (!occupancy.overlap) {
      const apps = [...new Set(occupancy.inside.values())];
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
    occupancy?.inside.delete(owner);
    if (!occupancy?.overlap || occupancy.inside.size > 1) return;
    occupancy.overlap.to = at;
    occupancy.overlap = undefined;
  }
}
