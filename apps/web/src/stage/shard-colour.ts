import type { World } from '@slotscope/sim-core/view';
import type { CSSProperties } from 'react';

const SHARD_COLOURS = 6;

/** Sets `--shard` to the colour that a node shares with its master and its slots. */
export function shardStyle(world: World, name: string | undefined): CSSProperties | undefined {
  const node = world.nodes.get(name ?? '');
  if (!node || node.watching) return undefined;
  const index = [...world.nodes.keys()].indexOf(node.shard);
  return { '--shard': `var(--shard-${index % SHARD_COLOURS})` } as CSSProperties;
}
