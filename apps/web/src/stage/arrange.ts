import { isCluster, type NodeView, sidesOf, type World } from '@slotscope/sim-core/view';
import { group } from 'd3-array';

/** A master above its replicas. Replicas whose master is elsewhere have a column with nothing on top. */
export interface Column {
  master?: string;
  below: string[];
}

/** The hosts on one side of a partition. */
export interface Side {
  apps: string[];
  columns: Column[];
  sentinels: string[];
}

/** All that a layout needs of the world. It changes far less often than the world does. */
export interface Arrangement {
  hasSlots: boolean;
  /** Smallest first. */
  sides: Side[];
}

export function arrange(world: World): Arrangement {
  const sides = sidesOf(world)
    .sort((a, b) => a.length - b.length)
    .map((names): Side => {
      const members = new Set(names);
      const nodes = [...world.nodes.values()].filter(({ name }) => members.has(name));
      const byShard = group(
        nodes.filter(({ watching }) => !watching),
        ({ shard }) => shard,
      );
      return {
        apps: [...world.apps.keys()].filter((name) => members.has(name)),
        columns: [...world.nodes.keys()].flatMap((shard) => columnsOf(byShard.get(shard) ?? [])),
        sentinels: nodes.filter(({ watching }) => watching).map(({ name }) => name),
      };
    });
  return { hasSlots: isCluster(world), sides };
}

/** A crashed master steps down a row once its shard has another. */
function columnsOf(shard: readonly NodeView[]): Column[] {
  if (shard.length === 0) return [];
  const masters = shard.filter(({ master }) => master === null);
  const running = masters.filter(({ status }) => status !== 'crashed');
  const tops = (running.length > 0 ? running : masters).map(({ name }) => name);
  const columns: Column[] = tops.length > 0 ? tops.map((master) => ({ master, below: [] })) : [{ below: [] }];
  for (const { name, master } of shard.filter((node) => !tops.includes(node.name))) {
    (columns.find((column) => column.master === master) ?? columns.at(-1))?.below.push(name);
  }
  return columns;
}
