import type { World } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { shardStyle } from '../stage/shard-colour.ts';
import './seats.css';

/** A node as a small disc: filled for a master, hollow for a replica, square for a Sentinel, and grey once stopped. */
export function NodeToken({ world, name }: { world: World; name: string }): ReactElement {
  const node = world.nodes.get(name);
  const role = node?.watching ? 'sentinel' : node?.master ? 'replica' : 'master';
  return (
    <span className="node-token" data-role={role} data-status={node?.status} style={shardStyle(world, name)}>
      {name}
    </span>
  );
}

interface SeatsProps {
  world: World;
  /** Who has been counted. */
  taken: readonly string[];
  total: number;
  needed: number | undefined;
}

/** A count against its threshold: a seat for each who could be counted, and a bar after the last one needed. */
export function Seats({ world, taken, total, needed }: SeatsProps): ReactElement {
  return (
    <span className="seats" data-reached={needed !== undefined && taken.length >= needed}>
      {range(total).map((index) => (
        <span key={index} className="seats-seat" data-last-needed={index + 1 === needed}>
          {taken[index] && <NodeToken world={world} name={taken[index]} />}
        </span>
      ))}
    </span>
  );
}
