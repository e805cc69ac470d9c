import type { Bytes } from '../../resp/bytes.ts';

/** In degrees. */
export interface Position {
  readonly longitude: number;
  readonly latitude: number;
}

/** A square of the map after it has been halved `step` times each way, counted from the south-west. */
export interface Cell {
  readonly column: number;
  readonly row: number;
  readonly step: number;
}

export const MAX_LONGITUDE = 180;
/** Where the Mercator map is cut to make it square. */
export const MAX_LATITUDE = 85.05112878;
/** Two coordinates of 26 bits fit a score without rounding. */
export const FINEST_STEP = 26;

const ALPHABET = '0123456789bcdefghjkmnpqrstuvwxyz';

export function cellAt({ longitude, latitude }: Position, step: number, maxLatitude = MAX_LATITUDE): Cell {
  const indexOf = (degrees: number, max: number): number => Math.trunc(((degrees + max) / (2 * max)) * (1 << step));
  return { column: indexOf(longitude, MAX_LONGITUDE), row: indexOf(latitude, maxLatitude), step };
}

export function edgesOf({ column, row, step }: Cell): Record<'west' | 'east' | 'south' | 'north', number> {
  const edgeAt = (index: number, max: number): number => -max + ((index >>> 0) / (1 << step)) * (2 * max);
  return {
    west: edgeAt(column, MAX_LONGITUDE),
    east: edgeAt(column + 1, MAX_LONGITUDE),
    south: edgeAt(row, MAX_LATITUDE),
    north: edgeAt(row + 1, MAX_LATITUDE),
  };
}

/** The map wraps around at all four edges. */
export function neighbourOf({ column, row, step }: Cell, east: number, north: number): Cell {
  const move = (index: number, by: number): number => (by === 0 ? index : (index + by) & ((1 << step) - 1));
  return { column: move(column, east), row: move(row, north), step };
}

/** The scores of a cell's positions have its bits in front, so they are one range: from `first`, and below `end`. */
export function scoresOf(cell: Cell): { first: number; end: number } {
  const shift = BigInt(2 * (FINEST_STEP - cell.step));
  const bits = interleave(cell);
  return { first: Number(bits << shift), end: Number((bits + 1n) << shift) };
}

export const toGeohash = (position: Position): bigint => interleave(cellAt(position, FINEST_STEP));

/** The middle of the cell. ZADD can give a member any score, which is then read as C would cast it. */
export function positionOf(score: number): Position {
  const bits = BigInt(Math.trunc(clamp(score, -(2 ** 63), 2 ** 64)));
  const [high, low] = [Number(BigInt.asIntN(32, bits >> 32n)), Number(BigInt.asIntN(32, bits))];
  const gather = (from: number): number => (evenBits(high >>> from) << 16) | evenBits(low >>> from);
  const { west, east, south, north } = edgesOf({ column: gather(1), row: gather(0), step: FINEST_STEP });
  return {
    longitude: clamp((west + east) / 2, -MAX_LONGITUDE, MAX_LONGITUDE),
    latitude: clamp((south + north) / 2, -MAX_LATITUDE, MAX_LATITUDE),
  };
}

/** The standard geohash, whose map reaches the poles. There are no bits left for its eleventh letter. */
export function toGeohashText(position: Position): Bytes {
  const bits = interleave(cellAt(position, FINEST_STEP, 90));
  return `${Array.from({ length: 10 }, (_, i) => ALPHABET[Number((bits >> BigInt(47 - 5 * i)) & 31n)]).join('')}0`;
}

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Binary digits read in base 4 land on every other bit. */
function interleave({ column, row }: Cell): bigint {
  const spread = (index: number): bigint => BigInt(Number.parseInt(index.toString(2), 4));
  return (spread(column) << 1n) | spread(row);
}

function evenBits(word: number): number {
  let gathered = 0;
  for (let bit = 0; bit < 16; bit++) gathered |= ((word >>> (2 * bit)) & 1) << bit;
  return gathered;
}
