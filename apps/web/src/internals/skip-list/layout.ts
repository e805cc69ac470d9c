import type { ListView, Stretch, Tower } from '@slotscope/sim-core/internals';

export const ROW = 34;
export const CELL_HEIGHT = 24;
/** Under the towers: the member, its score and its rank. */
export const FOOT = 62;
const TOP = 6;
const END_WIDTH = 40;
const [NARROWEST, WIDEST] = [46, 84];

/** `x` is the middle. */
export type Column = { x: number; width: number } & (
  | { kind: 'tower'; tower: Tower }
  | { kind: 'gap'; stretch: Stretch }
  | { kind: 'newcomer'; newcomer: NonNullable<ListView['trail']['newcomer']> }
);

export interface Layout {
  columns: Column[];
  levels: number;
  width: number;
  height: number;
  cellWidth: number;
  /** Where the links to nothing end. */
  endX: number;
  /** Where the towers stand. */
  groundY: number;
  xOf(at: number): number;
  yOf(level: number): number;
}

const gapWidth = ({ first, last }: Stretch): number => Math.max(24, 12 + 7 * String(last - first + 1).length);

/** Towers are evenly spaced, whatever lies between them. A list too long for the room scrolls. */
export function layOut({ towers, size, trail: { newcomer } }: ListView, room: number): Layout {
  const isWhole = towers.length > size;
  const count = towers.length + Number(Boolean(newcomer));
  const pitch = isWhole ? Math.min(WIDEST, Math.max(NARROWEST, Math.floor((room - END_WIDTH) / count))) : NARROWEST;
  const columns: Column[] = [];
  let right = 0;
  const place = (width: number): { x: number; width: number } => {
    right += width;
    return { x: right - width / 2, width };
  };
  const xs = new Map<number, number>();
  for (const [index, tower] of towers.entries()) {
    xs.set(tower.at, right + pitch / 2);
    columns.push({ kind: 'tower', tower, ...place(pitch) });
    if (newcomer?.at === tower.at) columns.push({ kind: 'newcomer', newcomer, ...place(pitch) });
    const stretch = { first: tower.at + 1, last: (towers[index + 1]?.at ?? size + 1) - 1 };
    if (stretch.first <= stretch.last) columns.push({ kind: 'gap', stretch, ...place(gapWidth(stretch)) });
  }
  const levels = Math.max(1, towers[0]?.links.length ?? 0, newcomer?.height ?? 0);
  const groundY = TOP + levels * ROW;
  return {
    columns,
    levels,
    width: right + END_WIDTH,
    height: groundY + FOOT,
    cellWidth: pitch < 60 ? 34 : 38,
    endX: right + 6,
    groundY,
    xOf: (at) => xs.get(at) ?? 0,
    yOf: (level) => groundY - (level + 0.5) * ROW,
  };
}
