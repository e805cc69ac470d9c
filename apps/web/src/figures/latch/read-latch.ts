import type { EventOf } from '@slotscope/sim-core/view';

export const LATCH_EVENTS = [
  'latch.set',
  'latch.counted-down',
  'latch.waiting',
  'latch.passed',
  'latch.gave-up',
] as const;

type LatchEvent = EventOf<(typeof LATCH_EVENTS)[number]>;

export interface Latch {
  /** Who has counted down since it was last set, in order. */
  counters: LatchEvent[];
  waiting: LatchEvent[];
  passed: (LatchEvent & { hasWaited: boolean })[];
}

/** `events` are those of one latch. */
export function readLatch(events: readonly LatchEvent[]): Latch {
  const latch: Latch = { counters: [], waiting: [], passed: [] };
  let count = 0;
  for (const event of events) {
    const hasWaited = latch.waiting.some(({ task }) => task === event.task);
    latch.waiting = latch.waiting.filter(({ task }) => task !== event.task);
    // Setting a latch that is still closed changes nothing.
    if (event.type === 'latch.set' && count === 0) Object.assign(latch, { counters: [], passed: [] });
    else if (event.type === 'latch.counted-down') latch.counters.push(event);
    else if (event.type === 'latch.waiting') latch.waiting.push(event);
    else if (event.type === 'latch.passed') latch.passed.push({ ...event, hasWaited });
    if ('count' in event) count = event.count;
  }
  return latch;
}
