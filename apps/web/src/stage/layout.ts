import type { World } from '@slotscope/sim-core/view';
import { type ScaleLinear, scaleLinear, scalePoint } from 'd3-scale';
import { SLOT_COUNT } from 'redisson-ts/core';
import type { Size } from '../shell/use-size.ts';
import { type Box, centreOf, clamp } from './geometry.ts';
import { textWidth } from './text-width.ts';

/** Where everything sits, top to bottom in the way a request goes. */
export interface Layout extends Size {
  compact: boolean;
  fontSize: number;
  hosts: Map<string, Box>;
  /** The row in which a key turns into a slot. */
  route: Box;
  slotBar: Box;
  slotX: ScaleLinear<number, number>;
}

const COMPACT_BELOW = 620;
const SIZES = {
  wide: { minHeight: 480, margin: 30, font: 12.5, appWidth: 250, nodeWidth: 190, rows: [92, 42, 20, 92, 54] },
  compact: { minHeight: 380, margin: 8, font: 10.5, appWidth: 220, nodeWidth: 150, rows: [68, 34, 16, 74, 38] },
};
/** Shares of the spare height: above each row, and below the last. The widest gap is where labels go. */
const GAPS = [0.13, 0.24, 0.15, 1, 0.68, 0.08];

/** Below a least height the drawing keeps its proportions, and the SVG's viewBox scales it down. */
export function layOut(world: World, size: Size): Layout {
  const compact = size.width < COMPACT_BELOW || size.height < SIZES.compact.minHeight;
  const { minHeight, margin, font, appWidth, nodeWidth, rows } = SIZES[compact ? 'compact' : 'wide'];
  const height = Math.max(size.height, minHeight);
  const width = (size.width * height) / size.height;
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const gapUnit = (height - sum(rows)) / sum(GAPS);
  const row = (index: number): Box => ({
    x: margin,
    y: sum(rows.slice(0, index)) + gapUnit * sum(GAPS.slice(0, index + 1)),
    width: width - 2 * margin,
    height: rows[index] ?? 0,
  });

  const nodes = [...world.nodes.values()];
  const named = (master: string | null): string[] =>
    nodes.filter((node) => node.master === master).map(({ name }) => name);
  const masters = spread(named(null), row(3), nodeWidth);
  const replicas = masters.flatMap(([master, { x, width }]) =>
    spread(named(master), { ...row(4), x, width }, nodeWidth),
  );
  const appsWidth = Math.min(row(0).width, world.apps.size * appWidth * 1.3);
  const apps = spread([...world.apps.keys()], { ...row(0), x: (width - appsWidth) / 2, width: appsWidth }, appWidth);
  return {
    width,
    height,
    compact,
    fontSize: font,
    hosts: new Map([...apps, ...masters, ...replicas]),
    route: row(1),
    slotBar: row(2),
    slotX: scaleLinear([0, SLOT_COUNT], [margin, width - margin]),
  };
}

/** Centres a box in each equal share of the row. */
function spread(names: string[], row: Box, maxWidth: number): [string, Box][] {
  const centre = scalePoint(names, [row.x, row.x + row.width]).padding(0.5);
  const width = Math.min(maxWidth, names.length > 1 ? centre.step() - 8 : row.width);
  return names.map((name) => [name, { ...row, x: (centre(name) ?? 0) - width / 2, width }]);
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
