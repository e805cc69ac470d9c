import type { NodeView } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { ringPath } from './geometry.ts';

/** In bytes. `needed` is what the slowest replica has not acknowledged, which may be more than is `held`. */
export function backlogFigures({
  backlog,
  offset,
  acked,
  syncingFrom,
}: NodeView): Record<'size' | 'held' | 'needed', number> {
  return {
    size: backlog?.sizeBytes ?? 0,
    held: offset - (backlog?.firstOffset ?? offset + 1) + 1,
    needed: offset - Math.min(offset, ...acked.values(), ...syncingFrom.values()),
  };
}

/** A master's backlog, around the origin, as a ring that its stream is written around. Amber is still needed. */
export function BacklogRing({ node, radius }: { node: NodeView; radius: number }): ReactElement {
  const { size, held, needed } = backlogFigures(node);
  // Redis trims whole blocks, so the backlog can hold more than its size.
  const turnBytes = Math.max(size, held);
  const endTurns = (node.offset % size) / size;
  const lastBytes = (bytes: number): string =>
    ringPath(radius * 0.66, radius, endTurns - Math.min(bytes / turnBytes, 1), endTurns);
  return (
    <g className="backlog-ring">
      <path className="empty" d={lastBytes(turnBytes)} />
      <path d={lastBytes(held)} />
      <path className={needed > held ? 'needed broken' : 'needed between'} d={lastBytes(needed)} />
      <text>{Math.round((100 * held) / turnBytes)}%</text>
    </g>
  );
}
