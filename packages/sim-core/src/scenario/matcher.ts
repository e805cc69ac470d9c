import type { EventType, TraceEvent } from '../events/index.ts';
import type { Reply } from '../resp/reply.ts';
import { fieldOf } from './event-fields.ts';
import { replyToJson } from './json-reply.ts';
import type { Occurrence } from './scenario.ts';

/** An event's name, and the values that some of its fields must have. */
export type EventMatcher = { event: EventType } & Record<string, unknown>;

/** A map fits if the keys that it names do, and a list item by item. A number also fits its own digits as text. */
export function fits(expected: unknown, actual: unknown): boolean {
  if (typeof expected === 'number' && typeof actual === 'string') return String(expected) === actual;
  if (typeof expected !== 'object' || expected === null) return expected === (actual ?? null);
  if (typeof actual !== 'object' || actual === null) return false;
  if (Array.isArray(expected) !== Array.isArray(actual)) return false;
  if (Array.isArray(expected) && expected.length !== Reflect.get(actual, 'length')) return false;
  return Object.entries(expected).every(([key, value]) => fits(value, Reflect.get(actual, key)));
}

export function matchesEvent(matcher: EventMatcher, event: TraceEvent): boolean {
  if (matcher.event !== event.type) return false;
  return Object.entries(matcher).every(([name, expected]) => {
    if (name === 'event') return true;
    const actual: unknown = Reflect.get(event, name);
    return fits(expected, fieldOf(event.type, name) === 'resp' ? replyToJson(actual as Reply) : actual);
  });
}

/** Returns a test that is true of one event only, when given each event of a run in turn. */
export function watchFor({ matcher, nth }: Occurrence): (event: TraceEvent) => boolean {
  let matches = 0;
  return (event) => matches < nth && matchesEvent(matcher, event) && ++matches === nth;
}
