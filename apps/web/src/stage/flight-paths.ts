import { type Flight, isStatus } from '@slotscope/sim-core/view';
import { groups, least, sum } from 'd3-array';
import { flightCaption } from '../wording/flight.ts';
import { type Box, bottomOf, type Curve, centreOf, clamp, headOf, overlapArea, type Point } from './geometry.ts';
import type { Layout } from './layout.ts';
import { fitText, textWidth } from './text-width.ts';

export interface FlightPath {
  /** The first of a broadcast stands for all of it. */
  flight: Flight;
  /** None for what redis-cli says beside its node. */
  trails: { flight: Flight; curve: Curve }[];
  text: string;
  label: Box;
  /** The index of the earliest path that can stay on the stage beside this one. */
  firstShown: number;
}

/** More than this at once cannot be read; a scene's earlier messages make way. */
const MOST_AT_ONCE = 6;

const LANES = 4;
const LABEL_MARGIN = 3;
/** Where along its path a label would like to be, best first. Fractions count from the upper end. */
const LABEL_SPOTS = [0.72, 0.8, 0.64, 0.88, 0.56, 0.45, 0.36, 0.28, 0.2, 0.12];
/** How far a label may stray from its spot, in its own widths and heights, least first. */
const LABEL_SHIFTS = [0, -0.6, 0.6, -1.2, 1.2]
  .flatMap((down) => [0, -0.4, 0.4, -0.7, 0.7].map((across) => [across, down] as const))
  .sort(([a, b], [c, d]) => Math.hypot(a, b) - Math.hypot(c, d));

/** Plans a whole scene at once, so that nothing moves when its next message appears. */
export function planPaths(flights: readonly Flight[], layout: Layout, obstacles: readonly Box[]): FlightPath[] {
  // An OK to redis-cli adds nothing to its command.
  const drawn = flights.filter(({ from, to, reply }) => from !== to || !isStatus(reply));
  const trailOf = (flight: Flight): FlightPath['trails'] => {
    const ends = ({ from, to }: Flight): string => [from, to].sort().join();
    const sameHosts = drawn.filter((other) => ends(other) === ends(flight));
    const lanes = Math.min(sameHosts.length, LANES);
    const curve = curveOf(flight, layout, (sameHosts.indexOf(flight) % lanes) - (lanes - 1) / 2);
    return curve ? [{ flight, curve }] : [];
  };
  const broadcasts = groups(drawn, (flight) => `${flight.from} ${flight.sentAt} ${flightCaption(flight)}`);
  const paths: FlightPath[] = [];
  for (const [index, [, copies]] of broadcasts.entries()) {
    const flight = copies[0] as Flight;
    const trails = copies.flatMap(trailOf);
    const number = broadcasts.length > 1 ? `${index + 1} ` : '';
    const caption = fitText(
      number + flightCaption(flight),
      layout.fontSize,
      layout.fontSize * (layout.compact ? 17 : 28),
    );
    const text = copies.length > 1 ? `${caption} ×${copies.length}` : caption;
    const size = { width: textWidth(text, layout.fontSize) + layout.fontSize * 1.4, height: layout.fontSize * 1.75 };
    const spots =
      trails.length > 0
        ? trails.flatMap(({ curve }) => spotsAlong(curve))
        : spotsAbove(layout.hosts.get(flight.from), size.height);
    const earliest = Math.max(paths.at(-1)?.firstShown ?? 0, index + 1 - MOST_AT_ONCE);
    paths.push({ flight, trails, text, ...placeLabel(labelBoxes(spots, size, layout), obstacles, paths, earliest) });
  }
  return paths;
}

function curveOf({ from, to }: Flight, layout: Layout, lane: number): Curve | undefined {
  const [source, target] = [layout.hosts.get(from), layout.hosts.get(to)];
  if (!source || !target || from === to) return undefined;
  const port = (box: Box, other: Box, laneWidth: number): number => {
    // An app's paths leave from its corner, which takes them past the key's route.
    const reach = layout.hasSlots && box.y < layout.route.y ? 0.36 : 0.15;
    const lean = clamp((centreOf(other).x - centreOf(box).x) / box.width, -reach, reach);
    return centreOf(box).x + box.width * (lean + lane * laneWidth);
  };
  if (source.y === target.y) {
    const top = source.y - layout.rowGap * (0.8 + lane * 0.4);
    const [startX, endX] = [port(source, target, 0.1), port(target, source, -0.1)];
    return [
      { x: startX, y: source.y },
      { x: startX, y: top },
      { x: endX, y: top },
      { x: endX, y: source.y },
    ];
  }
  const down = source.y < target.y;
  const start = { x: port(source, target, down ? 0.06 : 0.17), y: down ? bottomOf(source) : source.y };
  const end = { x: port(target, source, down ? 0.17 : 0.06), y: down ? target.y : bottomOf(target) };
  const middle = (start.y + end.y) / 2;
  return [start, { x: start.x, y: middle }, { x: end.x, y: middle }, end];
}

function spotsAlong(curve: Curve): Point[] {
  const [start, , , end] = curve;
  if (start.y === end.y) return [0.5, 0.35, 0.65].map((fraction) => headOf(curve, fraction)[3]);
  return LABEL_SPOTS.map((fraction) => headOf(curve, start.y < end.y ? fraction : 1 - fraction)[3]);
}

function spotsAbove(box: Box | undefined, rowHeight: number): Point[] {
  if (!box) return [];
  return [0, 1, 2].map((row) => ({ x: centreOf(box).x, y: box.y - (row + 0.75) * (rowHeight + LABEL_MARGIN) }));
}

function labelBoxes(spots: Point[], size: Pick<Box, 'width' | 'height'>, layout: Layout): Box[] {
  return LABEL_SHIFTS.flatMap(([across, down]) =>
    spots.map(({ x, y }) => ({
      ...size,
      x: clamp(x + size.width * (across - 0.5), 2, layout.width - size.width - 2),
      y: y + size.height * (down - 0.5),
    })),
  );
}

/** The first box that covers nothing. If there is none, earlier labels make way, oldest first. */
function placeLabel(
  boxes: Box[],
  obstacles: readonly Box[],
  earlier: readonly FlightPath[],
  earliest: number,
): Pick<FlightPath, 'label' | 'firstShown'> {
  const covered = (box: Box, others: readonly Box[]): number =>
    sum(others, (other) => overlapArea(box, other, LABEL_MARGIN));
  const clear = boxes.filter((box) => covered(box, obstacles) === 0);
  for (let firstShown = earliest; firstShown <= earlier.length; firstShown++) {
    const labels = earlier.slice(firstShown).map(({ label }) => label);
    const label = clear.find((box) => covered(box, labels) === 0);
    if (label) return { label, firstShown };
  }
  return { label: least(boxes, (box) => covered(box, obstacles)) as Box, firstShown: earlier.length };
}
