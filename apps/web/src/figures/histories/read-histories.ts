import type { TraceEvent } from '@slotscope/sim-core/view';

export const HISTORY_EVENTS = ['node.started', 'replication.id', 'replication.advanced'] as const;

/** The part of a stream that was written under one replication id. */
export interface Line {
  replid: string;
  parent?: string;
  fromOffset: number;
  toOffset: number;
}

export interface Position {
  replid: string;
  replid2?: string;
  offset: number;
}

/** Where each of these nodes stands, and the lines that they stand on or descend from, oldest first. */
export function readHistories(
  events: readonly TraceEvent[],
  nodes: readonly string[],
): { lines: Line[]; positions: Map<string, Position> } {
  const lines = new Map<string, Line>();
  const positions = new Map<string, Position>();
  for (const event of events) {
    if (!('node' in event) || !nodes.includes(event.node ?? '')) continue;
    if (event.type === 'node.started') positions.delete(event.node);
    else if (event.type === 'replication.id') {
      const { node, replid } = event;
      const offset = positions.get(node)?.offset ?? 0;
      const parent = /^0+$/.test(event.replid2) ? undefined : event.replid2;
      const known = lines.get(replid);
      positions.set(node, { replid, replid2: parent, offset });
      if (known && (known.parent || !parent)) continue;
      const fromOffset = parent ? offset : 0;
      lines.delete(replid);
      lines.set(replid, { replid, parent, fromOffset, toOffset: fromOffset });
    } else if (event.type === 'replication.advanced') {
      const position = positions.get(event.node);
      const line = lines.get(position?.replid ?? '');
      if (position) position.offset = event.offset;
      if (line) line.toOffset = Math.max(line.toOffset, event.offset);
    }
  }
  const shown = new Set<string | undefined>([...positions.values()].map(({ replid }) => replid));
  for (const replid of shown) shown.add(lines.get(replid ?? '')?.parent);
  return { lines: [...lines.values()].filter(({ replid }) => shown.has(replid)), positions };
}
