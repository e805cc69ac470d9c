import { max, sum } from 'd3-array';
import type { Column } from './arrange.ts';
import type { Band, Box } from './geometry.ts';

/** In ems. A shard's tiles are closer to one another than to the next line of shards. */
export const TILE = { narrowest: 5.5, widest: 9, height: 2.75, gap: 0.45, lineGap: 1.2 };
/** A shard with more replicas than this spreads sideways. */
const MOST_STACKED = 2;

/** Sets shards side by side in as few lines as fit the band, from y = 0 down. */
export function placeTiles(columns: readonly Column[], band: Band, fontSize: number): [string, Box][] {
  const [height, gap] = [TILE.height * fontSize, TILE.gap * fontSize];
  const mostAcross = Math.max(1, Math.floor(band.width / (TILE.narrowest * fontSize)));
  const acrossOf = ({ below }: Column): number => Math.min(mostAcross, Math.ceil(below.length / MOST_STACKED) || 1);
  const total = sum(columns, acrossOf);
  const evenAcross = Math.max(Math.ceil(total / Math.ceil(total / mostAcross)), max(columns, acrossOf) ?? 1);
  const pitch = Math.min(TILE.widest * fontSize, band.width / evenAcross);
  const left = band.x + (band.width - pitch * evenAcross) / 2;

  const tiles: [string, Box][] = [];
  let [used, top, bottom] = [0, 0, 0];
  const put = (name: string, across: number, down: number): void => {
    const y = top + down * (height + gap);
    tiles.push([name, { x: left + (used + across) * pitch + gap / 2, y, width: pitch - gap, height }]);
    bottom = Math.max(bottom, y + height);
  };
  for (const column of columns) {
    const across = acrossOf(column);
    if (used + across > evenAcross) [used, top] = [0, bottom + TILE.lineGap * fontSize];
    if (column.master) put(column.master, (across - 1) / 2, 0);
    for (const [index, name] of column.below.entries()) put(name, index % across, 1 + Math.floor(index / across));
    used += across;
  }
  return tiles;
}
