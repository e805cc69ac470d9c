import type { TraceEvent } from '@slotscope/sim-core/view';

/** Every batch but a run's last has this many, so two runs that begin alike begin with the same batches. */
export const EVENTS_PER_BATCH = 2048;

export interface Batch {
  /** Of the whole trace, up to the end of this batch. */
  hash: string;
  /** Null if the page has them already. */
  events: string | readonly TraceEvent[] | null;
}

/** JSON crosses to the page several times faster than objects do, and parses into smaller ones. */
export function packEvents(events: readonly TraceEvent[]): string | readonly TraceEvent[] {
  try {
    return JSON.stringify(events);
  } catch {
    // An integer beyond 2^53 is a bigint, which JSON lacks.
    return events;
  }
}

export function unpackEvents(packed: string | readonly TraceEvent[]): readonly TraceEvent[] {
  return typeof packed === 'string' ? JSON.parse(packed) : packed;
}
