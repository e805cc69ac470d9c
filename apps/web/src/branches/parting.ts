import type { TraceEvent } from '@slotscope/sim-core/view';
import { cutShort } from '../wording/format.ts';

const LONGEST_VALUE = 16;

export interface Parting {
  /** How many events the two runs share. */
  shared: number;
  /** The earlier of the two events that come next. */
  atMs: number;
}

/** Where two traces first differ. Undefined if they never do. */
export function findParting(a: readonly TraceEvent[], b: readonly TraceEvent[]): Parting | undefined {
  let shared = 0;
  while (shared < a.length && isSame(a[shared], b[shared])) shared++;
  const next = [a[shared], b[shared]].flatMap((event) => event?.at ?? []);
  return next.length > 0 ? { shared, atMs: Math.min(...next) } : undefined;
}

/** What sets an event apart from its like in the other run, for when both have the same words: `replid 3f2a…`. */
export function tellApart(event: TraceEvent, other: TraceEvent): string {
  const [field, value] = Object.entries(event).find(([field]) => !isSameIn(field, event, other)) ?? [];
  if (field === undefined || field === 'at') return '';
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return `${field} ${cutShort(text, LONGEST_VALUE)}`;
}

/** A step goes by its position in the file, which a step added elsewhere changes. That alone is no difference. */
function isSameIn(field: string, a: object, b: object): boolean {
  return field === 'step' || isSame(Reflect.get(a, field), Reflect.get(b, field));
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const fields = Object.keys(a);
  return fields.length === Object.keys(b).length && fields.every((field) => isSameIn(field, a, b));
}
