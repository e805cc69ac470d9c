import { ownerOf } from '@slotscope/sim-core/view';
import { SLOT_COUNT } from 'redisson-ts/core';
import { runningMasters } from '../controls/target.ts';
import { type Box, centreOf, clamp, contains, distance, type Point } from '../stage/geometry.ts';
import type { Layout } from '../stage/layout.ts';
import { ownersOf } from '../stage/SlotRuns.tsx';
import type { StageView } from '../stage/Stage.tsx';
import { splitBy } from './split.ts';

export interface Slots {
  first: number;
  last: number;
}

/** A drag so far, with what it would do if let go. */
export type Gesture =
  | { kind: 'cut'; from: string; at: Point; to?: string }
  | { kind: 'split'; stroke: Point[]; hosts: string[] }
  | { kind: 'select'; start: Point; slots: Slots }
  | { kind: 'move'; slots: Slots; at: Point; to?: string };

/** How far beside the slot bar, or beside some slots on it, still counts as on them. */
const REACH = 6;
/** A drag that leaves the bar after less than this along it was never meant as a range. */
const SHORTEST_RANGE = 24;
const STROKE_STEP = 4;
/** A move of a few slots is paced to last about this long, so that its stages can be watched. */
const MOVE_MS = 4000;
const STAGES_PER_SLOT = 4;

function hostAt({ hosts }: Layout, point: Point): string | undefined {
  return [...hosts].find(([, box]) => contains(box, point, 0))?.[0];
}

export function slotsBox({ slotBar, slotX }: Layout, { first, last }: Slots): Box {
  const width = Math.max(slotX(last + 1) - slotX(first), REACH);
  return { ...slotBar, x: (slotX(first) + slotX(last + 1) - width) / 2, width };
}

/** A pixel is some twenty slots wide, so the slot that the story is about, or one half-moved, draws the pointer to it. */
function slotAt({ layout, world, storySlot }: StageView, { x }: Point): number {
  const near = [...world.migrations.map(({ slot }) => slot), storySlot].find(
    (slot) => slot !== undefined && Math.abs(layout.slotX(slot) - x) <= REACH,
  );
  return near ?? clamp(Math.floor(layout.slotX.invert(x)), 0, SLOT_COUNT - 1);
}

export function begin(view: StageView, at: Point, selected: Slots | undefined): Gesture {
  const { layout } = view;
  const from = hostAt(layout, at);
  if (from) return { kind: 'cut', from, at };
  if (!layout.hasSlots || !contains(layout.slotBar, at, REACH)) return { kind: 'split', stroke: [at], hosts: [] };
  if (selected && contains(slotsBox(layout, selected), at, REACH)) return { kind: 'move', slots: selected, at };
  const slot = slotAt(view, at);
  return { kind: 'select', start: at, slots: { first: slot, last: slot } };
}

export function extend(view: StageView, gesture: Gesture, at: Point): Gesture {
  const { layout } = view;
  const host = hostAt(layout, at);
  switch (gesture.kind) {
    case 'cut':
      return { ...gesture, at, to: host === gesture.from ? undefined : host };
    case 'split': {
      if (distance(gesture.stroke.at(-1) ?? at, at) < STROKE_STEP) return gesture;
      const stroke = [...gesture.stroke, at];
      return { ...gesture, stroke, hosts: splitBy(stroke, layout.hosts) };
    }
    case 'select': {
      const { start, slots } = gesture;
      const anchor = slotAt(view, start);
      if (Math.abs(at.y - centreOf(layout.slotBar).y) <= layout.slotBar.height / 2 + REACH) {
        const slot = slotAt(view, at);
        return { ...gesture, slots: { first: Math.min(anchor, slot), last: Math.max(anchor, slot) } };
      }
      const isRange = slotsBox(layout, slots).width >= SHORTEST_RANGE;
      return extend(view, { kind: 'move', slots: isRange ? slots : { first: anchor, last: anchor }, at }, at);
    }
    case 'move':
      return { ...gesture, at, to: takersOf(view, gesture.slots).find((name) => name === host) };
  }
}

/** The running masters that lack some of those slots. */
export function takersOf({ world }: StageView, { first, last }: Slots): string[] {
  const owners = ownersOf(world);
  const sole = owners.some((run) => run.first <= first && last <= run.last) ? ownerOf(owners, first) : undefined;
  return runningMasters(world).flatMap(({ name }) => (name === sole ? [] : name));
}

/** The scenario step that letting go makes, if any. */
export function stepOf(gesture: Gesture): Record<string, unknown> | undefined {
  if (gesture.kind === 'split') return gesture.hosts.length > 0 ? { partition: [gesture.hosts] } : undefined;
  if (gesture.kind === 'select' || !gesture.to) return undefined;
  if (gesture.kind === 'cut') return { cut: [gesture.from, gesture.to] };
  const { first, last } = gesture.slots;
  const paceMs = Math.ceil(MOVE_MS / STAGES_PER_SLOT / (last - first + 1));
  return { migrate: { slots: first === last ? first : `${first}-${last}`, to: gesture.to, pace: `${paceMs}ms` } };
}
