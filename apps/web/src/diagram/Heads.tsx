import type { ReactElement } from 'react';
import { shardStyle } from '../stage/shard-colour.ts';
import { fitText, textWidth } from '../stage/text-width.ts';
import { hostName } from '../wording/format.ts';
import { type Columns, FONT_SIZE } from './columns.ts';

export const HEADS_HEIGHT = 34;
const WIDEST = 120;

export function Heads({ columns: { xs, spacing, world } }: { columns: Columns }): ReactElement[] {
  return [...xs].map(([host, x]) => {
    const room = Math.min(spacing - 4, WIDEST);
    // An app's own name is shorter than its translation, which would lose its number if cut.
    const name = fitText(textWidth(hostName(host), FONT_SIZE) <= room ? hostName(host) : host, FONT_SIZE, room);
    const width = Math.min(spacing - 3, Math.max(34, textWidth(name, FONT_SIZE) + 14));
    return (
      <g key={host} className="head" style={shardStyle(world, host)} data-testid="lifeline">
        <title>{hostName(host)}</title>
        <rect x={x - width / 2} y={6} width={width} height={22} rx={7} />
        <text x={x} y={17}>
          {name}
        </text>
      </g>
    );
  });
}
