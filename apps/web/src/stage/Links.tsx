import type { MigrationView, World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { keySlot } from 'redisson-ts/core';
import { hostName } from '../wording/format.ts';
import { between, bottomOf, type Curve, centreOf, headOf, pathOf, translate } from './geometry.ts';
import type { Layout } from './layout.ts';
import { shardStyle } from './shard-colour.ts';

/** How far a message gets along a cut link. */
export const CUT_AT = 0.62;

interface LinksProps {
  world: World;
  layout: Layout;
}

/** What lasts between hosts: replication, slots on the move, and cuts. */
export function Links({ world, layout }: LinksProps): ReactElement {
  // A cut both ways is drawn once.
  const cuts = world.cuts.filter(
    ({ from, to }, index) => !world.cuts.slice(0, index).some((cut) => cut.from === to && cut.to === from),
  );
  return (
    <g>
      {[...world.nodes.values()].map(({ name, master }) => {
        const [replica, above] = [layout.hosts.get(name), layout.hosts.get(master ?? '')];
        if (!replica || !above) return null;
        const d = `M${centreOf(above).x} ${bottomOf(above)}L${centreOf(replica).x} ${replica.y}`;
        return <path key={name} className="replication-link" d={d} style={shardStyle(world, name)} />;
      })}
      {world.migrations.map((migration) => (
        <MigrationArrow key={migration.slot} world={world} layout={layout} migration={migration} />
      ))}
      {cuts.map((cut) => (
        <Cut key={`${cut.from} ${cut.to}`} layout={layout} {...cut} />
      ))}
    </g>
  );
}

function MigrationArrow({ world, layout, migration }: LinksProps & { migration: MigrationView }): ReactElement | null {
  const { t } = useTranslation();
  const { slot, from, to, keysMoved } = migration;
  const [source, target] = [layout.hosts.get(from), layout.hosts.get(to)];
  if (!source || !target) return null;
  const keysLeft = [...(world.nodes.get(from)?.keys.keys() ?? [])].filter((key) => keySlot(key) === slot).length;
  const lean = Math.sign(target.x - source.x) * source.width * 0.28;
  const start = { x: centreOf(source).x + lean, y: bottomOf(source) };
  const end = { x: centreOf(target).x - lean, y: start.y + 3 };
  const low = start.y + layout.fontSize * 2.4;
  const curve: Curve = [start, { ...start, y: low }, { ...end, y: low }, end];
  const middle = headOf(curve, 0.5)[3];
  return (
    <g className="between" data-testid="migration">
      <path className="migration-arrow" d={pathOf(curve)} />
      <path className="arrowhead" d="M0 -3l5 9h-10z" transform={translate(end)} />
      <text className="small" x={middle.x} y={middle.y + layout.fontSize} textAnchor="middle">
        {t('stage.keys-moved', { moved: keysMoved, count: keysMoved + keysLeft })}
      </text>
    </g>
  );
}

function Cut({ layout, from, to }: { layout: Layout; from: string; to: string }): ReactElement | null {
  const { t } = useTranslation();
  const [upper, lower] = [from, to].flatMap((name) => layout.hosts.get(name) ?? []).sort((a, b) => a.y - b.y);
  if (!upper || !lower) return null;
  const start = { x: centreOf(upper).x, y: bottomOf(upper) };
  const end = { x: centreOf(lower).x, y: lower.y };
  const rift = between(start, end, (CUT_AT + 1) / 2);
  const half = lower.width * 0.3;
  const teeth = Array.from({ length: 9 }, (_, index) => `${(index / 4 - 1) * half} ${index % 2 ? 4 : -4}`);
  return (
    <g className="broken" data-testid="cut" transform={translate({ x: end.x, y: rift.y })}>
      <path className="rift" d={`M${teeth.join('L')}`} />
      <text className="small" x={half + 8}>
        {t('stage.cut', { from: hostName(from), to: hostName(to) })}
      </text>
    </g>
  );
}
