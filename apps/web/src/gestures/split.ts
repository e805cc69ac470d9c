import { max } from 'd3-array';
import { polygonContains } from 'd3-polygon';
import { type Box, centreOf, distance, type Point } from '../stage/geometry.ts';

/** Anything shorter is a slip of the hand. */
const SHORTEST_STROKE = 60;
/** A stroke that ends nearer its start than this share of its furthest reach is a loop. */
const LOOP_GAP = 0.6;
/** Beyond the edge of any stage. */
const FAR = 1e4;

/** What a stroke fences off: the inside of a loop, or else one side of it, with its ends run on out of the stage. */
export function fenceOf(stroke: readonly Point[]): Point[] {
  const [start, end] = [stroke[0], stroke.at(-1)];
  if (!start || !end) return [];
  const reach = max(stroke, (point) => distance(start, point)) ?? 0;
  const gap = distance(start, end);
  if (reach < SHORTEST_STROKE) return [];
  if (gap < reach * LOOP_GAP) return [...stroke];
  const [dx, dy] = [(FAR * (end.x - start.x)) / gap, (FAR * (end.y - start.y)) / gap];
  return [
    { x: start.x - dx, y: start.y - dy },
    ...stroke,
    { x: end.x + dx, y: end.y + dy },
    { x: end.x + dx - dy, y: end.y + dy + dx },
    { x: start.x - dx - dy, y: start.y - dy + dx },
  ];
}

/** The hosts on the stroke's smaller side. None if all are on one side. */
export function splitBy(stroke: readonly Point[], hosts: ReadonlyMap<string, Box>): string[] {
  const fence = fenceOf(stroke).map(({ x, y }): [number, number] => [x, y]);
  if (fence.length === 0) return [];
  const [inside, outside]: [string[], string[]] = [[], []];
  for (const [name, box] of hosts) {
    const { x, y } = centreOf(box);
    (polygonContains(fence, [x, y]) ? inside : outside).push(name);
  }
  return inside.length <= outside.length ? inside : outside;
}
