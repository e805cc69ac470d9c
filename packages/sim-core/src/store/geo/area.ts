import { type Cell, cellAt, edgesOf, FINEST_STEP, neighbourOf, type Position } from './geohash.ts';
import { asin, cos, sin } from './trigonometry.ts';

/** Sizes are in the unit that the command named. */
export type Shape = ({ radius: number } | { width: number; height: number }) & { metersPerUnit: number };

const EARTH_RADIUS_METERS = 6372797.560856;
const HALF_EQUATOR_METERS = 20037726.37;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** A cell and its eight neighbours, in the order that Redis searches them, which is that of unsorted results. */
const MOVES = [
  [0, 0],
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

const toRadians = (degrees: number): number => degrees * RADIANS_PER_DEGREE;

/** Along a great circle, by the haversine formula. */
export function distanceMeters(from: Position, to: Position): number {
  const eastward = sin((toRadians(to.longitude) - toRadians(from.longitude)) / 2);
  const [fromLatitude, toLatitude] = [toRadians(from.latitude), toRadians(to.latitude)];
  if (eastward === 0) return EARTH_RADIUS_METERS * Math.abs(toLatitude - fromLatitude);
  const northward = sin((toLatitude - fromLatitude) / 2);
  const haversine = northward * northward + cos(fromLatitude) * cos(toLatitude) * eastward * eastward;
  return 2 * EARTH_RADIUS_METERS * asin(Math.sqrt(haversine));
}

/** Undefined for a position outside the shape. */
export function distanceWithinMeters(center: Position, shape: Shape, position: Position): number | undefined {
  const { metersPerUnit } = shape;
  if ('radius' in shape) {
    const meters = distanceMeters(center, position);
    return meters > shape.radius * metersPerUnit ? undefined : meters;
  }
  const corner = { longitude: center.longitude, latitude: position.latitude };
  if (distanceMeters(corner, center) > (shape.height * metersPerUnit) / 2) return undefined;
  if (distanceMeters(position, corner) > (shape.width * metersPerUnit) / 2) return undefined;
  return distanceMeters(center, position);
}

/** At most nine cells, each about as large as the shape. */
export function cellsCovering(center: Position, shape: Shape): Cell[] {
  const [halfWidth, halfHeight] =
    'radius' in shape ? [shape.radius, shape.radius] : [shape.width / 2, shape.height / 2];
  const reach = 'radius' in shape ? shape.radius : Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
  let cell = cellAt(center, estimateStep(reach * shape.metersPerUnit, center.latitude));
  if (cell.step === 1) return quartersFrom(cell);

  const bounds = boundsOf(center, halfWidth * shape.metersPerUnit, halfHeight * shape.metersPerUnit);
  const northEast = edgesOf(neighbourOf(cell, 1, 1));
  const southWest = edgesOf(neighbourOf(cell, -1, -1));
  const fallsShort =
    northEast.north < bounds.north ||
    northEast.east < bounds.east ||
    southWest.south > bounds.south ||
    southWest.west > bounds.west;
  if (fallsShort) cell = cellAt(center, cell.step - 1);
  if (cell.step === 1) return quartersFrom(cell);

  const edges = edgesOf(cell);
  const isNeedless = (east: number, north: number): boolean =>
    (north < 0 && edges.south < bounds.south) ||
    (north > 0 && edges.north > bounds.north) ||
    (east < 0 && edges.west < bounds.west) ||
    (east > 0 && edges.east > bounds.east);
  return MOVES.filter(([east, north]) => !isNeedless(east, north)).map(([east, north]) =>
    neighbourOf(cell, east, north),
  );
}

/** The whole map: among four cells, opposite neighbours are the same one. */
function quartersFrom(cell: Cell): Cell[] {
  return MOVES.filter(([east, north]) => east >= 0 && north >= 0).map(([east, north]) =>
    neighbourOf(cell, east, north),
  );
}

function estimateStep(reachMeters: number, latitude: number): number {
  if (reachMeters === 0) return FINEST_STEP;
  let step = -1;
  for (let meters = reachMeters; meters < HALF_EQUATOR_METERS; meters *= 2) step++;
  // Cells narrow towards the poles.
  if (Math.abs(latitude) > 66) step--;
  if (Math.abs(latitude) > 80) step--;
  return Math.min(Math.max(step, 1), FINEST_STEP);
}

function boundsOf(center: Position, halfWidthMeters: number, halfHeightMeters: number): ReturnType<typeof edgesOf> {
  const { longitude, latitude } = center;
  const up = halfHeightMeters / EARTH_RADIUS_METERS / RADIANS_PER_DEGREE;
  // The side nearer the pole spans more degrees.
  const across = halfWidthMeters / EARTH_RADIUS_METERS / cos(toRadians(Math.abs(latitude) + up)) / RADIANS_PER_DEGREE;
  return { west: longitude - across, east: longitude + across, south: latitude - up, north: latitude + up };
}
