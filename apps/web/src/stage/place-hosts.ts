import { type NodeView, sidesOf, type World } from '@slotscope/sim-core/view';
import { sum } from 'd3-array';
import { scalePoint } from 'd3-scale';
import type { Box } from './geometry.ts';

export type Rows = Record<'apps' | 'masters' | 'replicas' | 'sentinels', Box>;

export interface Placement {
  hosts: Map<string, Box>;
  /** Where the stage is torn between the sides of a partition. */
  riftsX: number[];
}

/** A master above its replicas. Replicas whose master is elsewhere have a column with nothing on top. */
interface Column {
  master?: string;
  below: string[];
}

type Band = Pick<Box, 'x' | 'width'>;

const CARD_GAP = 8;
const RIFT_WIDTH = 14;

/** Gives each side of a partition its own stretch of every row, smallest side first. */
export function placeHosts(world: World, rows: Rows, widths: { app: number; node: number }): Placement {
  const sides = sidesOf(world)
    .sort((a, b) => a.length - b.length)
    .map((names) => {
      const nodes = [...world.nodes.values()].filter(({ name }) => names.includes(name));
      const columns = columnsOf(
        nodes.filter(({ watching }) => !watching),
        world,
      );
      const apps = [...world.apps.keys()].filter((name) => names.includes(name));
      const sentinels = nodes.filter(({ watching }) => watching).map(({ name }) => name);
      const weight = Math.max(sum(columns.map(weightOf)), sentinels.length, apps.length * (widths.app / widths.node));
      return { columns, apps, sentinels, weight };
    });

  const bands = share(rows.masters, sides, ({ weight }) => weight, RIFT_WIDTH);
  const boxes = bands.flatMap(([{ columns, apps, sentinels }, band]) => [
    ...spread(apps, rows.apps, band, widths.app),
    ...spread(sentinels, rows.sentinels, band, widths.node),
    ...share(band, columns, weightOf, 0).flatMap(([{ master, below }, column]) => [
      ...spread(master ? [master] : [], rows.masters, column, widths.node),
      ...spread(below, rows.replicas, column, widths.node),
    ]),
  ]);
  return { hosts: new Map(boxes), riftsX: bands.slice(1).map(([, { x }]) => x - RIFT_WIDTH / 2) };
}

function weightOf({ below }: Column): number {
  return Math.max(1, below.length);
}

/** A crashed master steps down a row once its shard has another. */
function columnsOf(nodes: readonly NodeView[], world: World): Column[] {
  const shards = [...world.nodes.keys()].filter((name) => nodes.some(({ shard }) => shard === name));
  return shards.flatMap((shard) => {
    const members = nodes.filter((node) => node.shard === shard);
    const masters = members.filter(({ master }) => master === null);
    const running = masters.filter(({ status }) => status !== 'crashed');
    const tops = (running.length > 0 ? running : masters).map(({ name }) => name);
    const columns: Column[] = tops.length > 0 ? tops.map((master) => ({ master, below: [] })) : [{ below: [] }];
    for (const { name, master } of members.filter((node) => !tops.includes(node.name))) {
      (columns.find((column) => column.master === master) ?? columns.at(-1))?.below.push(name);
    }
    return columns;
  });
}

/** Divides a band among items by weight. */
function share<Item>(band: Band, items: readonly Item[], weigh: (item: Item) => number, gap: number): [Item, Band][] {
  const weights = items.map(weigh);
  const unit = (band.width - gap * (items.length - 1)) / sum(weights);
  return items.map((item, index) => [
    item,
    { x: band.x + unit * sum(weights.slice(0, index)) + gap * index, width: unit * weigh(item) },
  ]);
}

/** Centres the cards in the band, no further apart than keeps them a group. */
function spread(names: string[], row: Box, band: Band, maxWidth: number): [string, Box][] {
  const used = Math.min(band.width, names.length * maxWidth * 1.3);
  const left = band.x + (band.width - used) / 2;
  const centre = scalePoint(names, [left, left + used]).padding(0.5);
  const width = Math.min(maxWidth, used / names.length - CARD_GAP);
  return names.map((name) => [name, { ...row, x: (centre(name) ?? 0) - width / 2, width }]);
}
