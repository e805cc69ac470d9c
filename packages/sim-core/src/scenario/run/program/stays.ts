import type { HoldDetails, HoldEnd } from '../../../events/index.ts';
import { claimOf } from '../../../events/lock-kinds.ts';
import type { Process } from '../../../network/host.ts';

/** One grant of one lock. */
export interface Entrance {
  lock: string;
  owner: string;
  details: HoldDetails;
}

/** An owner's unbroken time inside a lock. Re-entries are part of it. */
interface Stay {
  readonly claim: { app: string; lock: string; owner: string };
  readonly isReading: boolean;
  entrances: Entrance[];
}

type Conclude = (end: HoldEnd) => void;

const isReading = ({ details }: Entrance): boolean => details.kind === 'read';

/** Tells the trace when one process's own code is inside a lock, whatever Redis believes. */
export class Stays {
  /** By `claimOf`. */
  private readonly inside = new Map<string, Stay>();
  private readonly unlocking = new Set<Stay>();

  constructor(private readonly process: Process) {
    process.onCrash(() => {
      for (const stay of this.inside.values()) this.leave(stay);
      for (const stay of this.unlocking) this.conclude(stay, 'crashed');
    });
  }

  /** Returns what to call when the work stops, which returns what to call with the unlock's outcome. */
  enter(entrance: Entrance): () => Conclude {
    const stay = this.inside.get(claimOf(entrance));
    if (stay) stay.entrances.push(entrance);
    else if (this.process.alive) this.begin(entrance, [entrance]);
    return () => this.exit(entrance);
  }

  /** The program has ended, so it works in none of the locks that it still has. */
  abandon(): void {
    for (const stay of this.inside.values()) {
      this.leave(stay);
      this.unlocking.delete(stay);
      this.process.kernel.trace.emit({ type: 'hold.abandoned', ...stay.claim });
    }
  }

  private exit(entrance: Entrance): Conclude {
    const stay = this.inside.get(claimOf(entrance));
    if (!stay?.entrances.includes(entrance)) return () => {};
    stay.entrances = stay.entrances.filter((other) => other !== entrance);
    const [next] = stay.entrances;
    if (!next) {
      this.leave(stay);
      return (end) => this.conclude(stay, end);
    }
    // A writer that has downgraded lets other readers in.
    if (!stay.isReading && stay.entrances.every(isReading)) {
      this.leave(stay);
      this.conclude(stay, 'released');
      this.begin(next, stay.entrances);
    }
    return () => {};
  }

  private begin(first: Entrance, entrances: Entrance[]): void {
    const claim = { app: this.process.host.name, lock: first.lock, owner: first.owner };
    this.inside.set(claimOf(claim), { claim, isReading: isReading(first), entrances });
    this.process.kernel.trace.enter({ type: 'hold.began', ...claim, ...first.details });
  }

  private leave(stay: Stay): void {
    this.inside.delete(claimOf(stay.claim));
    this.unlocking.add(stay);
    this.process.kernel.trace.enter({ type: 'hold.left', ...stay.claim });
  }

  private conclude(stay: Stay, end: HoldEnd): void {
    if (this.unlocking.delete(stay)) this.process.kernel.trace.emit({ type: 'hold.ended', ...stay.claim, end });
  }
}
