import { SLOTS_PER_LEVEL, slotAt, spanOf } from './hierarchical-wheel.ts';
import type { ModelLevel, WheelsPicture, WheelTask, WheelTasks } from './types.ts';
import type { Wheels } from './wheels.ts';

export const BUCKETS_PER_STRETCH = 16;
const MOST_LISTED = 6;
const MOST_IN_ONE_PLACE = 3;
/** Levels that the model has not needed yet are drawn empty, so that the figure keeps its shape. */
const FEWEST_LEVELS = 4;

const listOf = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

function summary(tasks: WheelTask[], most = MOST_IN_ONE_PLACE): WheelTasks {
  return { first: tasks.slice(0, most), count: tasks.length };
}

function levelOf(wheels: Wheels, level: number): ModelLevel {
  const slots = wheels.model.levels[level];
  return {
    slotMs: spanOf(level) * wheels.real.tickMs,
    hand: slotAt(wheels.nowTick, level),
    slots: listOf(SLOTS_PER_LEVEL, (slot) => summary(wheels.soonestFirst(slots?.[slot]?.keys() ?? []))),
  };
}

/** `focus` is a bucket, whose stretch is given in detail. The default is the hand's. */
export function pictureOf(wheels: Wheels, nowMs: number, focus: number | undefined): WheelsPicture {
  const { real, model, nowTick, tasks } = wheels;
  const bucketCount = real.buckets.length;
  const hand = nowTick % bucketCount;
  const within = (first: number, count: number): WheelTasks =>
    summary(tasks.filter(({ bucket }) => bucket >= first && bucket < first + count));
  const stretch = Math.floor((focus ?? hand) / BUCKETS_PER_STRETCH);
  return {
    nowMs,
    tickMs: real.tickMs,
    bucketCount,
    hand,
    tasks: summary(tasks, MOST_LISTED),
    stretches: listOf(bucketCount / BUCKETS_PER_STRETCH, (at) => within(at * BUCKETS_PER_STRETCH, BUCKETS_PER_STRETCH)),
    detail: { stretch, buckets: listOf(BUCKETS_PER_STRETCH, (at) => within(stretch * BUCKETS_PER_STRETCH + at, 1)) },
    levels: listOf(Math.max(FEWEST_LEVELS, model.levels.length), (level) => levelOf(wheels, level)),
    ranInModel: wheels.ranInModel.filter(({ dueTick }) => dueTick === nowTick).map(({ id }) => id),
  };
}
