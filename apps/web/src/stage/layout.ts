import { isCluster, type World } from '@slotscope/sim-core/view';
import { sum } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { SLOT_COUNT } from 'redisson-ts/core';
import type { Size } from '../shell/use-size.ts';
import { type Box, centreOf, clamp } from './geometry.ts';
import { type Placement, placeHosts } from './place-hosts.ts';
import { textWidth } from './text-width.ts';

/** Where everything sits, top to bottom in the way a request goes. */
export interface Layout extends Size, Placement {
  compact: boolean;
  fontSize: number;
  /** The least clear height above a row of nodes. */
  rowGap: number;
  masters: Box;
  /** Outside a cluster, `route` and `slotBar` are not drawn. */
  hasSlots: boolean;
  /** The row in which a key turns into a slot. */
  route: Box;
  slotBar: Box;
  slotX: ScaleLinear<number, number>;
}

const COMPACT_BELOW = 620;
const SIZES = {
  wide: {
    minHeight: 480,
    margin: 26,
    font: 12.5,
    widths: { app: 250, node: 190 },
    heights: { apps: 92, route: 42, slotBar: 20, masters: 92, replicas: 54, sentinels: 54 },
  },
  compact: {
    minHeight: 380,
    margin: 4,
    font: 10.5,
    widths: { app: 220, node: 150 },
    heights: { apps: 68, route: 34, slotBar: 16, masters: 74, replicas: 38, sentinels: 38 },
  },
};
const ROW_NAMES = ['apps', 'route', 'slotBar', 'masters', 'replicas', 'sentinels'] as const;
/** Shares of the spare height above each row, and below the last. The widest gaps are where labels go. */
const GAPS = { apps: 0.13, route: 0.24, slotBar: 0.15, masters: 1, replicas: 0.68, sentinels: 0.8, end: 0.08 };

/** Below a least height the drawing keeps its proportions, and the SVG's viewBox scales it down. */
export function layOut(world: World, size: Size): Layout {
  const compact = size.width < COMPACT_BELOW || size.height < SIZES.compact.minHeight;
  const { minHeight, margin, font, widths, heights } = SIZES[compact ? 'compact' : 'wide'];
  const height = Math.max(size.height, minHeight);
  const width = (size.width * height) / size.height;

  const hasSlots = isCluster(world);
  const hasSentinels = [...world.nodes.values()].some(({ watching }) => watching);
  const absent = [
    ...(world.apps.size > 0 ? [] : ['apps']),
    ...(hasSlots ? [] : ['route', 'slotBar']),
    ...(hasSentinels ? [] : ['sentinels']),
  ];
  const present = ROW_NAMES.filter((name) => !absent.includes(name));
  const gapUnit =
    (height - sum(present.map((name) => heights[name]))) / sum([GAPS.end, ...present.map((name) => GAPS[name])]);
  const row = (name: (typeof ROW_NAMES)[number]): Box => {
    const above = present.filter((other) => ROW_NAMES.indexOf(other) < ROW_NAMES.indexOf(name));
    const y = sum(above.map((other) => heights[other] + gapUnit * GAPS[other])) + gapUnit * GAPS[name];
    return { x: margin, y, width: width - 2 * margin, height: heights[name] };
  };
  const rows = { apps: row('apps'), masters: row('masters'), replicas: row('replicas'), sentinels: row('sentinels') };
  return {
    width,
    height,
    compact,
    fontSize: font,
    hasSlots,
    ...placeHosts(world, rows, widths),
    rowGap: gapUnit * GAPS.replicas,
    masters: rows.masters,
    route: row('route'),
    slotBar: row('slotBar'),
    slotX: scaleLinear([0, SLOT_COUNT], [margin, width - margin]),
  };
}

/** The key, CRC16 and slot boxes, with the last one as near its slot as it can be while leaving the middle to messages. */
export function routeBoxes({ route, fontSize, slotX }: Layout, key: string, slot: number): [Box, Box, Box] {
  const gap = fontSize * 1.3;
  const width = fontSize * 6.4;
  const keyWidth = clamp(textWidth(key, fontSize) + 2 * fontSize, width, route.width - 2 * (width + gap));
  const leftmost = route.x + keyWidth + width + 2 * gap;
  const x = Math.max(leftmost, Math.min(slotX(slot) - width / 2, centreOf(route).x - 2 * width));
  return [
    { ...route, x: x - width - 2 * gap - keyWidth, width: keyWidth },
    { ...route, x: x - width - gap, width },
    { ...route, x, width },
  ];
}
