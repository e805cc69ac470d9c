import { bisect, max, sum } from 'd3-array';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { SLOT_COUNT } from 'redisson-ts/core';
import type { Size } from '../shell/use-size.ts';
import type { Arrangement } from './arrange.ts';
import { type Box, bottomOf, centreOf, clamp } from './geometry.ts';
import { HOST_ROWS, type HostRow, type Placement, placeHosts, RIFT_WIDTH } from './place-hosts.ts';
import { textWidth } from './text-width.ts';

/** Where everything sits, top to bottom in the way a request goes. */
export interface Layout extends Size {
  /** Pixels to one of the layout's units. */
  scale: number;
  /** Whether it is larger than the stage. */
  scrolls: boolean;
  hosts: Map<string, Box>;
  /** The hosts that are drawn small. */
  tiles: Set<string>;
  /** Where the stage is torn between the sides of a partition. */
  riftsX: number[];
  /** By host: how many rifts are to its left. */
  sideOf: Map<string, number>;
  compact: boolean;
  fontSize: number;
  /** The least clear height above a row of nodes. */
  rowGap: number;
  masters: Box;
  /** The space above the masters, where a label can go that has no room on its path. */
  clearing: Box;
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

/** The least spare height that a share of `GAPS` stands for, in ems, where tiles could take it all. */
const LEAST_GAP = 6;

export function layOut(arrangement: Arrangement, size: Size): Layout {
  if (size.width >= COMPACT_BELOW && size.height >= SIZES.compact.minHeight) {
    const wide = layOutAs('wide', arrangement, size);
    if (!wide.scrolls) return wide;
  }
  return layOutAs('compact', arrangement, size);
}

/** Below a least height, cards keep their proportions and are scaled down. Tiles keep their size, and scroll. */
function layOutAs(style: keyof typeof SIZES, { sides, hasSlots }: Arrangement, size: Size): Layout {
  const sizes = SIZES[style];
  const { minHeight, margin, font } = sizes;
  const placeAt = (scale: number): Placement =>
    placeHosts(sides, { x: margin, width: size.width / scale - 2 * margin }, sizes);
  const cardScale = Math.min(1, size.height / minHeight);
  const scale = placeAt(cardScale).tiled.includes('nodes') ? 1 : cardScale;
  const { rows, tiled, bands } = placeAt(scale);

  const depthOf = (row: HostRow): number => max(rows[row], ([, box]) => bottomOf(box)) ?? 0;
  const heights = {
    apps: depthOf('apps'),
    route: hasSlots ? sizes.heights.route : 0,
    slotBar: hasSlots ? sizes.heights.slotBar : 0,
    masters: depthOf('masters') || sizes.heights.masters,
    replicas: tiled.includes('nodes') ? 0 : sizes.heights.replicas,
    sentinels: depthOf('sentinels'),
  };
  const present = ROW_NAMES.filter((name) => heights[name] > 0);
  const filled = sum(present, (name) => heights[name]);
  const shares = GAPS.end + sum(present, (name) => GAPS[name]);
  const gapUnit = Math.max((size.height / scale - filled) / shares, tiled.length > 0 ? LEAST_GAP * font : 0);
  const height = filled + shares * gapUnit;
  const width = Math.max(size.width / scale, (max(bands, (band) => band.x + band.width) ?? 0) + margin);
  const row = (name: (typeof ROW_NAMES)[number]): Box => {
    const above = present.filter((other) => ROW_NAMES.indexOf(other) < ROW_NAMES.indexOf(name));
    const y = sum(above, (other) => heights[other] + gapUnit * GAPS[other]) + gapUnit * GAPS[name];
    return { x: margin, y, width: width - 2 * margin, height: heights[name] };
  };
  const hosts = new Map(
    HOST_ROWS.flatMap((name) => {
      const { y } = row(name);
      return rows[name].map(([host, box]): [string, Box] => [host, { ...box, y: box.y + y }]);
    }),
  );
  const riftsX = bands.slice(1).map(({ x }) => x - RIFT_WIDTH / 2);
  const masters = row('masters');
  return {
    width,
    height,
    scale,
    scrolls: height * scale > size.height + 1 || width * scale > size.width + 1,
    compact: style === 'compact',
    fontSize: font,
    hasSlots,
    hosts,
    tiles: new Set(tiled.flatMap((kind) => rows[kind === 'nodes' ? 'masters' : kind].map(([host]) => host))),
    riftsX,
    sideOf: new Map([...hosts].map(([host, { x }]) => [host, bisect(riftsX, x)])),
    rowGap: gapUnit * GAPS.replicas,
    masters,
    clearing: { ...masters, y: masters.y - gapUnit, height: gapUnit },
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
