import { least, range, sum } from 'd3-array';
import {
  type Box,
  between,
  bottomOf,
  type Curve,
  centreOf,
  clamp,
  contains,
  headOf,
  overlapArea,
  type Point,
} from './geometry.ts';
import type { Layout } from './layout.ts';

const LABEL_MARGIN = 3;
const CARD_CLEARANCE = 4;
/** How far a path may be pulled aside, in widths of the stage, least first. */
const SWERVES = range(0.05, 0.55, 0.05);
/** Where along its path a label would like to be, best first. Fractions count from the upper end. */
const LABEL_SPOTS = [0.72, 0.8, 0.64, 0.88, 0.56, 0.45, 0.36, 0.28, 0.2, 0.12];
/** How far a label may stray from its spot, in its own widths and heights, least first. */
const LABEL_SHIFTS = [0, -0.6, 0.6, -1.2, 1.2]
  .flatMap((down) => [0, -0.4, 0.4, -0.7, 0.7].map((across) => [across, down] as const))
  .sort(([a, b], [c, d]) => Math.hypot(a, b) - Math.hypot(c, d));

export function curveBetween(
  { from, to }: { from: string; to: string },
  layout: Layout,
  lane: number,
): Curve | undefined {
  const [source, target] = [layout.hosts.get(from), layout.hosts.get(to)];
  if (!source || !target || from === to) return undefined;
  const port = (box: Box, other: Box, laneWidth: number): number => {
    // An app's paths leave from its corner, which takes them past the key's route.
    const reach = layout.hasSlots && box.y < layout.route.y ? 0.36 : 0.15;
    const lean = clamp((centreOf(other).x - centreOf(box).x) / box.width, -reach, reach);
    return centreOf(box).x + box.width * (lean + lane * laneWidth);
  };
  if (source.y === target.y) {
    const rise = layout.rowGap * (0.8 + lane * 0.4);
    // Above the top row there is no room.
    const y = source.y < layout.rowGap ? bottomOf(source) : source.y;
    const top = y === source.y ? y - rise : y + rise;
    const [startX, endX] = [port(source, target, 0.1), port(target, source, -0.1)];
    return [
      { x: startX, y },
      { x: startX, y: top },
      { x: endX, y: top },
      { x: endX, y },
    ];
  }
  const down = source.y < target.y;
  const start = { x: port(source, target, down ? 0.06 : 0.17), y: down ? bottomOf(source) : source.y };
  const end = { x: port(target, source, down ? 0.17 : 0.06), y: down ? target.y : bottomOf(target) };
  const cards = [...layout.hosts.values()].filter((box) => box !== source && box !== target);
  return curveAround(start, end, layout.tiles.size > 0 ? [] : cards, layout.width);
}

/** Straight down or up, unless that passes behind a card and some swerve does not. */
function curveAround(start: Point, end: Point, cards: readonly Box[], width: number): Curve {
  const y = (start.y + end.y) / 2;
  const direct: Curve = [start, { x: start.x, y }, { x: end.x, y }, end];
  const isClear = (curve: Curve): boolean =>
    range(0.04, 1, 0.04).every((fraction) => {
      const point = headOf(curve, fraction)[3];
      return point.x > 0 && point.x < width && !cards.some((card) => contains(card, point, CARD_CLEARANCE));
    });
  if (isClear(direct)) return direct;
  // The lower host's side comes first, so that a request and its reply go round the same way.
  const side = Math.sign((start.y > end.y ? start : end).x - width / 2) || 1;
  const shares = [side, -side].flatMap((sign) => SWERVES.map((share) => share * sign));
  const swerves = shares.map((share): Curve => {
    const x = (start.x + end.x) / 2 + share * width;
    return [start, { x, y: between(start, end, 0.2).y }, { x, y: between(start, end, 0.8).y }, end];
  });
  return swerves.find(isClear) ?? direct;
}

export function spotsAlong(curve: Curve): Point[] {
  const [start, , , end] = curve;
  if (start.y === end.y) return [0.5, 0.35, 0.65].map((fraction) => headOf(curve, fraction)[3]);
  return LABEL_SPOTS.map((fraction) => headOf(curve, start.y < end.y ? fraction : 1 - fraction)[3]);
}

export function spotsAbove(box: Box | undefined, rowHeight: number): Point[] {
  if (!box) return [];
  return [0, 1, 2].map((row) => ({ x: centreOf(box).x, y: box.y - (row + 0.75) * (rowHeight + LABEL_MARGIN) }));
}

/** Near the spots, best first; failing those, anywhere in the clearing above the nodes, nearest first. */
export function labelBoxes(spots: Point[], size: Pick<Box, 'width' | 'height'>, layout: Layout): Box[] {
  const { clearing } = layout;
  const boxAt = (x: number, y: number): Box => ({
    ...size,
    x: clamp(x - size.width / 2, 2, layout.width - size.width - 2),
    y: clamp(y - size.height / 2, 0, layout.height - size.height),
  });
  const near = LABEL_SHIFTS.flatMap(([across, down]) =>
    spots.map(({ x, y }) => boxAt(x + size.width * across, y + size.height * down)),
  );
  const wantedX = (spots[0] ?? centreOf(clearing)).x;
  const rowHeight = size.height + LABEL_MARGIN + 1;
  const rowsY = range(bottomOf(clearing) - rowHeight * 0.6, clearing.y + size.height / 2, -rowHeight);
  const spare = range(0, layout.width, size.width / 3)
    .sort((a, b) => Math.abs(a - wantedX) - Math.abs(b - wantedX))
    .flatMap((x) => rowsY.map((y) => boxAt(x, y)));
  return [...near, ...spare];
}

/** The first box that covers nothing. If there is none, earlier labels make way, oldest first. */
export function placeLabel(
  boxes: Box[],
  obstacles: readonly Box[],
  earlier: readonly Box[],
): { label: Box; displaced: number } {
  const isClearOf = (box: Box, others: readonly Box[]): boolean =>
    others.every((other) => overlapArea(box, other, LABEL_MARGIN) === 0);
  for (let displaced = 0; displaced <= earlier.length; displaced++) {
    const staying = earlier.slice(displaced);
    const label = boxes.find((box) => isClearOf(box, staying) && isClearOf(box, obstacles));
    if (label) return { label, displaced };
  }
  const covered = (box: Box): number => sum(obstacles, (other) => overlapArea(box, other, LABEL_MARGIN));
  return { label: least(boxes, covered) as Box, displaced: earlier.length };
}
