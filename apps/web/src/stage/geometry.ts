export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Band = Pick<Box, 'x' | 'width'>;

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const bottomOf = ({ y, height }: Box): number => y + height;
export const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** The curve's first part, by de Casteljau's construction. Its last point is the curve's point at `fraction`. */
export function headOf([start, first, second, end]: Curve, fraction: number): Curve {
  const a = between(start, first, fraction);
  const b = between(first, second, fraction);
  const ab = between(a, b, fraction);
  return [start, a, ab, between(ab, between(b, between(second, end, fraction), fraction), fraction)];
}

export function pathOf([start, ...rest]: Curve): string {
  return `M${start.x} ${start.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
}

export function overlapArea(a: Box, b: Box, margin: number): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) + margin;
  const height = Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y) + margin;
  return Math.max(0, width) * Math.max(0, height);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function contains(box: Box, point: Point, margin: number): boolean {
  return overlapArea(box, { ...point, width: 0, height: 0 }, margin + 0.5) > 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** A band around the origin, clockwise from the top, in turns. It goes by halves, as no one arc can close a circle. */
export function ringPath(innerRadius: number, outerRadius: number, fromTurns: number, toTurns: number): string {
  const along = (radius: number, stops: number[], sweep: 0 | 1): string =>
    stops
      .map((turns) => `${radius * Math.sin(2 * Math.PI * turns)} ${-radius * Math.cos(2 * Math.PI * turns)}`)
      .join(`A${radius} ${radius} 0 0 ${sweep} `);
  const stops = [fromTurns, (fromTurns + toTurns) / 2, toTurns];
  return `M${along(outerRadius, stops, 1)}L${along(innerRadius, stops.toReversed(), 0)}z`;
}
