import type { TtlTooth } from '@slotscope/sim-core/view';
import { ticks } from 'd3-array';
import type { Bar } from './lanes.ts';

type ToPixel = (ms: number) => number;

const MINUTE_MS = 60_000;
const MINUTES_ABOVE_MS = 3 * MINUTE_MS;
/** In pixels. What starts nearer than this to the one before it cannot be told from it. */
const GRAIN = 4;

export function ticksOf(fromMs: number, toMs: number, count: number): { ms: number; text: string }[] {
  const [unitMs, unit] = toMs - fromMs > MINUTES_ABOVE_MS ? [MINUTE_MS, 'min'] : [1000, 's'];
  return ticks(fromMs / unitMs, toMs / unitMs, count).map((value) => ({
    ms: value * unitMs,
    text: `${value} ${unit}`,
  }));
}

/** Joins bars of a kind that start too close together to be seen apart. */
export function thinBars(bars: readonly Bar[], x: ToPixel): Bar[] {
  const kept: Bar[] = [];
  const latest = new Map<Bar['kind'], Bar>();
  for (const bar of bars) {
    const before = latest.get(bar.kind);
    if (before && Math.abs(x(bar.fromMs) - x(before.fromMs)) < GRAIN) before.toMs = Math.max(before.toMs, bar.toMs);
    else {
      const copy = { ...bar };
      kept.push(copy);
      latest.set(bar.kind, copy);
    }
  }
  return kept;
}

/** Of teeth that crowd together, the last stands for all. */
export function thinTeeth(teeth: readonly TtlTooth[], x: ToPixel): TtlTooth[] {
  const grainOf = (tooth: TtlTooth | undefined): number | undefined => tooth && Math.floor(x(tooth.fromMs) / GRAIN);
  return teeth.filter((tooth, index) => grainOf(tooth) !== grainOf(teeth[index + 1]));
}

/** Gathers what lies within `reach` pixels of a group's first. */
export function crowds<Item extends { atMs: number }>(
  items: readonly Item[],
  x: ToPixel,
  reach: number,
): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && x(item.atMs) - x(group[0].atMs) < reach) group.push(item);
    else groups.push([item]);
  }
  return groups;
}
