import { type SlotRun, type SlotTable, staleRuns, trueSlots, type World } from '@slotscope/sim-core/view';
import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { SLOT_COUNT } from 'redisson-ts/core';
import { perObject } from '../shell/per-object.ts';
import type { Box } from './geometry.ts';
import { shardStyle } from './shard-colour.ts';

/** One slot is a twentieth of a pixel wide, and is often the one that matters. */
const NARROWEST_RUN = 7;
const NARROWEST_HATCH = 12;

export const ownersOf = perObject(trueSlots);

interface SlotRunsProps {
  world: World;
  belief: SlotTable;
  box: Box;
}

/** Someone's idea of who has which slots, hatched where it is wrong. */
export function SlotRuns({ world, belief, box }: SlotRunsProps): ReactElement {
  const x = scaleLinear([0, SLOT_COUNT], [box.x, box.x + box.width]);
  const rectangle = ({ first, last }: SlotRun, narrowest: number, overhang: number): Box => {
    const width = Math.max(x(last + 1) - x(first) - 2, narrowest);
    return { x: (x(first) + x(last + 1) - width) / 2, y: box.y - overhang, width, height: box.height + 2 * overhang };
  };
  const widestFirst = belief.toSorted((a, b) => b.last - b.first - (a.last - a.first));
  return (
    <g>
      {widestFirst.map((run) => (
        <rect
          key={run.first}
          className="slot-run"
          rx={3}
          style={shardStyle(world, run.node)}
          {...rectangle(run, Math.min(NARROWEST_RUN, box.width / belief.length), 0)}
        />
      ))}
      {staleRuns(belief, ownersOf(world)).map((run) => (
        <rect key={run.first} className="stale-run" rx={2} {...rectangle(run, NARROWEST_HATCH, 1.5)} />
      ))}
    </g>
  );
}

export function HatchPattern(): ReactElement {
  return (
    <pattern id="hatch" width={4} height={4} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width={4} height={4} fill="var(--surface)" />
      <rect width={2} height={4} fill="var(--between)" />
    </pattern>
  );
}
