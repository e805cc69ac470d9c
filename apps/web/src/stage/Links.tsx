import { keyOfName, type MigrationView, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { keySlot } from 'redisson-ts/core';
import { bottomOf, type Curve, centreOf, headOf, pathOf, translate } from './geometry.ts';
import type { Layout } from './layout.ts';
import { shardStyle } from './shard-colour.ts';

interface LinksProps {
  world: World;
  layout: Layout;
}

/** What lasts between hosts: replication, and slots on the move. */
export function Links({ world, layout }: LinksProps): ReactElement {
  return (
    <g>
      {[...world.nodes.values()].map(({ name, master, masterLinkUp, status }) => {
        const [replica, above] = [layout.hosts.get(name), layout.hosts.get(master ?? '')];
        if (!replica || !above || above.y >= replica.y) return null;
        if (layout.tiles.has(name) && layout.sideOf.get(name) !== layout.sideOf.get(master ?? '')) return null;
        const d = `M${centreOf(above).x} ${bottomOf(above)}L${centreOf(replica).x} ${replica.y}`;
        const className = masterLinkUp && status !== 'crashed' ? 'replication-link' : 'replication-link down';
        return <path key={name} className={className} d={d} style={shardStyle(world, name)} />;
      })}
      {world.migrations.map((migration) => (
        <MigrationArrow key={migration.slot} world={world} layout={layout} migration={migration} />
      ))}
    </g>
  );
}

function MigrationArrow({ world, layout, migration }: LinksProps & { migration: MigrationView }): ReactElement | null {
  const { t } = useTranslation();
  const { slot, from, to, keysMoved } = migration;
  const [source, target] = [layout.hosts.get(from), layout.hosts.get(to)];
  if (!source || !target) return null;
  const keysLeft = [...(world.nodes.get(from)?.keys.keys() ?? [])].filter(
    (key) => keySlot(keyOfName(key)) === slot,
  ).length;
  const lean = Math.sign(target.x - source.x) * source.width * 0.28;
  const start = { x: centreOf(source).x + lean, y: bottomOf(source) };
  const end = { x: centreOf(target).x - lean, y: bottomOf(target) + 3 };
  const low = Math.max(start.y, bottomOf(target)) + layout.fontSize * 2.4;
  const curve: Curve = [start, { ...start, y: low }, { ...end, y: low }, end];
  const middle = headOf(curve, 0.5)[3];
  return (
    <g className="between" data-testid="migration">
      <path className="migration-arrow" d={pathOf(curve)} />
      <path className="arrowhead" d="M0 -3l5 9h-10z" transform={translate(end)} />
      {!layout.tiles.has(from) && migration === world.migrations[0] && (
        <text className="small" x={middle.x} y={middle.y + layout.fontSize} textAnchor="middle">
          {t('stage.keys-moved', { moved: keysMoved, count: keysMoved + keysLeft })}
        </text>
      )}
    </g>
  );
}
