import { sum } from 'd3-array';
import { scalePoint } from 'd3-scale';
import type { Column, Side } from './arrange.ts';
import type { Band, Box } from './geometry.ts';
import { placeTiles, TILE } from './place-tiles.ts';

export const HOST_ROWS = ['apps', 'masters', 'replicas', 'sentinels'] as const;
export type HostRow = (typeof HOST_ROWS)[number];
type HostKind = 'apps' | 'nodes' | 'sentinels';

export interface Placement {
  /** Each box's y counts from the top of its row. As tiles, replicas are in their masters' row. */
  rows: Record<HostRow, [string, Box][]>;
  /** The kinds of host that are too many for cards. */
  tiled: HostKind[];
  /** One for each side of a partition. */
  bands: Band[];
}

interface CardSizes {
  font: number;
  widths: { app: number; node: number };
  heights: Record<HostRow, number>;
}

export const RIFT_WIDTH = 14;
const CARD_GAP = 8;
/** In ems: a narrower card cannot hold its words. The first kind that is too narrow turns to tiles first. */
const NARROWEST_CARD: [HostKind, HostRow[], number][] = [
  ['apps', ['apps'], 9],
  ['sentinels', ['sentinels'], 6.9],
  ['nodes', ['masters', 'replicas'], 6.5],
];
/** How many tiles take the width of one card, when sides share out the stage. */
const TILES_PER_CARD = 4;

/** Gives each side of a partition its own stretch of every row. With very many sides, they run past `span`. */
export function placeHosts(sides: readonly Side[], span: Band, sizes: CardSizes, tiled: HostKind[] = []): Placement {
  const { font, widths, heights } = sizes;
  const weigh = (kind: HostKind, cards: number): number => (tiled.includes(kind) ? cards / TILES_PER_CARD : cards);
  const weightOf = ({ apps, columns, sentinels }: Side): number =>
    Math.max(
      weigh('apps', apps.length * (widths.app / widths.node)),
      weigh('nodes', sum(columns, cardsAcross)),
      weigh('sentinels', sentinels.length),
    );
  const bands = share(span, sides, weightOf, RIFT_WIDTH, tiled.length > 0 ? TILE.narrowest * font : 0);
  const inRow = (row: 'apps' | 'sentinels', maxWidth: number): [string, Box][] =>
    bands.flatMap(([side, band]) => {
      if (!tiled.includes(row)) return spread(side[row], band, maxWidth, heights[row]);
      return placeTiles(
        side[row].map((master) => ({ master, below: [] })),
        band,
        font,
      );
    });
  const cardColumns = tiled.includes('nodes')
    ? []
    : bands.flatMap(([{ columns }, band]) => share(band, columns, cardsAcross, 0, 0));
  const rows = {
    apps: inRow('apps', widths.app),
    masters: tiled.includes('nodes')
      ? bands.flatMap(([{ columns }, band]) => placeTiles(columns, band, font))
      : cardColumns.flatMap(([{ master }, band]) => spread(master ? [master] : [], band, widths.node, heights.masters)),
    replicas: cardColumns.flatMap(([{ below }, band]) => spread(below, band, widths.node, heights.replicas)),
    sentinels: inRow('sentinels', widths.node),
  };
  const cramped = NARROWEST_CARD.find(
    ([kind, names, ems]) =>
      !tiled.includes(kind) && names.some((name) => rows[name].some(([, { width }]) => width < ems * font)),
  );
  if (cramped) return placeHosts(sides, span, sizes, [...tiled, cramped[0]]);
  return { rows, tiled, bands: bands.map(([, band]) => band) };
}

function cardsAcross({ below }: Column): number {
  return Math.max(1, below.length);
}

/** Gives each item the least width, and divides the rest of the band by weight. */
function share<Item>(
  band: Band,
  items: readonly Item[],
  weigh: (item: Item) => number,
  gap: number,
  least: number,
): [Item, Band][] {
  const weights = items.map(weigh);
  const unit = Math.max(0, band.width + gap - (gap + least) * items.length) / sum(weights);
  return items.map((item, index) => [
    item,
    { x: band.x + unit * sum(weights.slice(0, index)) + (gap + least) * index, width: least + unit * weigh(item) },
  ]);
}

/** Centres the cards in the band, no further apart than keeps them a group. */
function spread(names: string[], band: Band, maxWidth: number, height: number): [string, Box][] {
  const used = Math.min(band.width, names.length * maxWidth * 1.3);
  const left = band.x + (band.width - used) / 2;
  const centre = scalePoint(names, [left, left + used]).padding(0.5);
  const width = Math.min(maxWidth, used / names.length - CARD_GAP);
  return names.map((name) => [name, { x: (centre(name) ?? 0) - width / 2, y: 0, width, height }]);
}
