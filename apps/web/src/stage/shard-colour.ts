import type { NodeView, World } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { CSSProperties } from 'react';
import { perObject } from '../shell/per-object.ts';

const SHARD_STYLES = range(6).map((index) => ({ '--shard': `var(--shard-${index})` }) as CSSProperties);

/** A master that joins later takes the next colour, however many replicas came before it. */
const positionsOf = perObject((world: World) => {
  const nodes = [...world.nodes.values()];
  const founders = nodes.filter(({ name, shard }) => name === shard);
  const isJoiner = (node: NodeView, index: number): boolean => index >= SHARD_STYLES.length && founders.includes(node);
  return new Map(nodes.map((node, index) => [node.name, isJoiner(node, index) ? founders.indexOf(node) : index]));
});

/** Sets `--shard` to the colour that a node shares with its master and its slots. */
export function shardStyle(world: World, name: string | undefined): CSSProperties | undefined {
  const node = world.nodes.get(name ?? '');
  if (!node || node.watching) return undefined;
  return SHARD_STYLES[(positionsOf(world).get(node.shard) ?? 0) % SHARD_STYLES.length];
}
