import type { World } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { CSSProperties } from 'react';
import { perObject } from './per-object.ts';

const SHARD_STYLES = range(6).map((index) => ({ '--shard': `var(--shard-${index})` }) as CSSProperties);

const positionsOf = perObject((world: World) => new Map([...world.nodes.keys()].map((name, index) => [name, index])));

/** Sets `--shard` to the colour that a node shares with its master and its slots. */
export function shardStyle(world: World, name: string | undefined): CSSProperties | undefined {
  const node = world.nodes.get(name ?? '');
  if (!node || node.watching) return undefined;
  return SHARD_STYLES[(positionsOf(world).get(node.shard) ?? 0) % SHARD_STYLES.length];
}
