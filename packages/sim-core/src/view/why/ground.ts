import type { TraceEvent } from '../../events/index.ts';

/** An event, given as a reason for something. */
export interface Ground {
  event: TraceEvent;
  /** Set when the reason is that this write never reached that node. */
  missedBy?: string;
  /** What lies behind it in this role, in place of its own grounds. */
  grounds?: Grounds;
}

/** The last is the main one, which a chain goes on from. */
export type Grounds = readonly Ground[];

/** How many of a kind are cited, where a large cluster has dozens that say the same. */
export const MOST_ALIKE = 2;

/** Grounds from whichever of these were found. */
export function cite(...found: (TraceEvent | Ground | undefined | false)[]): Grounds {
  return found.flatMap((one) => (one ? ('id' in one ? { event: one } : one) : []));
}

export function newest(...events: (TraceEvent | undefined)[]): TraceEvent | undefined {
  return events.filter((event) => event !== undefined).sort((a, b) => b.id - a.id)[0];
}
