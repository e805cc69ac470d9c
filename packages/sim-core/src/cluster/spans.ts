import type { SlotSpan } from '../events/index.ts';

/** A set of slots as ordered spans that do not touch. It stands for Redis's 2048-byte bitmap, and never changes. */
export type Spans = readonly SlotSpan[];

export function union(a: Spans, b: Spans): Spans {
  const merged: [number, number][] = [];
  for (const [first, last] of [...a, ...b].sort(([x], [y]) => x - y)) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

/** The slots of `a` that are not in `b`. */
export function difference(a: Spans, b: Spans): Spans {
  const left: SlotSpan[] = [];
  let next = 0;
  for (const [first, last] of a) {
    let from = first;
    for (let hole = b[next]; hole && hole[0] <= last; hole = b[++next]) {
      if (hole[0] > from) left.push([from, hole[0] - 1]);
      from = Math.max(from, hole[1] + 1);
      // It may cut into the next span of `a` as well.
      if (hole[1] > last) break;
    }
    if (from <= last) left.push([from, last]);
  }
  return left;
}

export function areEqual(a: Spans, b: Spans): boolean {
  return a === b || (a.length === b.length && a.every(([first, last], i) => b[i]?.[0] === first && b[i][1] === last));
}

export function includes(spans: Spans, slot: number): boolean {
  return spans.some(([first, last]) => first <= slot && slot <= last);
}

export function countSlots(spans: Spans): number {
  return spans.reduce((total, [first, last]) => total + last - first + 1, 0);
}

export function toSlots(spans: Spans): number[] {
  const slots: number[] = [];
  for (const [first, last] of spans) for (let slot = first; slot <= last; slot++) slots.push(slot);
  return slots;
}

export function toSpans(slots: readonly number[]): Spans {
  return union(
    slots.map((slot) => [slot, slot]),
    [],
  );
}
