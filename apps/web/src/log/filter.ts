import type { TraceEvent } from '@slotscope/sim-core/view';
import { authorOf, type Kind, kindOf, LEVELS, type Level, levelOf } from './levels.ts';

/** An empty field lets everything through. */
export interface LogFilter {
  host: string;
  kind: Kind | '';
  level: Level;
  text: string;
}

/** How long the page is kept from drawing at a stretch. */
const SLICE_MS = 12;
const ITEMS_PER_CLOCK_READING = 128;

/** Visits every item, giving way to the page now and then. It resolves with whether it got to the end. */
export async function inSlices<Item>(
  items: readonly Item[],
  visit: (item: Item) => void,
  signal?: AbortSignal,
): Promise<boolean> {
  let sliceEndMs = performance.now() + SLICE_MS;
  for (let position = 0; position < items.length; position++) {
    visit(items[position] as Item);
    if (position % ITEMS_PER_CLOCK_READING > 0 || performance.now() < sliceEndMs) continue;
    await new Promise((resume) => setTimeout(resume));
    if (signal?.aborted) return false;
    sliceEndMs = performance.now() + SLICE_MS;
  }
  return true;
}

/** Wording a line costs far more than the other tests, so it comes last. */
export function matcherOf(
  { host, kind, level, text }: LogFilter,
  events: readonly TraceEvent[],
  textOf: (event: TraceEvent) => string,
): (event: TraceEvent) => boolean {
  const levels = new Set(LEVELS.slice(0, LEVELS.indexOf(level) + 1));
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return (event) => {
    if (!levels.has(levelOf(event)) || (kind && kindOf(event.type) !== kind)) return false;
    if (host && authorOf(event, events) !== host && !isLinkOf(event, host)) return false;
    const line = words.length > 0 ? textOf(event).toLowerCase() : '';
    return words.every((word) => line.includes(word));
  };
}

function isLinkOf(event: TraceEvent, host: string): boolean {
  return event.type.startsWith('link.') && 'from' in event && 'to' in event && [event.from, event.to].includes(host);
}
