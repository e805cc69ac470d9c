import type { NodeView, World } from '@slotscope/sim-core/view';

/** Where a replica stands in its master's stream. */
export interface Place {
  name: string;
  offset: number;
  missingBytes: number;
  /** How many of those the backlog no longer has. One is enough to need a full sync. */
  overwrittenBytes: number;
}

export function readPlaces(world: World, { name: master, offset: head, backlog }: NodeView): Place[] {
  const lastGoneOffset = backlog ? backlog.firstOffset - 1 : head;
  return [...world.nodes.values()]
    .filter((node) => node.master === master)
    .map(({ name, offset }) => ({
      name,
      offset,
      missingBytes: Math.max(0, head - offset),
      overwrittenBytes: Math.max(0, lastGoneOffset - offset),
    }));
}
