import { configEpochOf, type NodeView, replicaLag, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LiveText } from '../player/LiveText.tsx';
import { useSelectedHost } from '../player/selection.ts';
import { formatRuns, formatTtl } from '../wording/format.ts';
import type { Box } from './geometry.ts';
import { HostCard } from './HostCard.tsx';
import type { Layout } from './layout.ts';
import { shardStyle } from './shard-colour.ts';
import { fitText, textWidth } from './text-width.ts';

interface NodeCardProps {
  world: World;
  node: NodeView;
  box: Box;
  layout: Layout;
  /** The key that the story is about. */
  storyKey?: string;
}

export function NodeCard(props: NodeCardProps): ReactElement {
  const { t } = useTranslation();
  const { world, node, box, layout } = props;
  const believer = world.nodes.get(useSelectedHost() ?? '');
  const isMaster = node.master === null;
  const unit = layout.fontSize;
  const badge = unit * 2.1;
  const padding = unit * (layout.compact ? 0.6 : 0.9);
  const middle = isMaster ? box.height * 0.3 : box.height / 2;
  const textX = padding + badge + unit * 0.6;

  const epoch = believer?.members.get(node.name)?.configEpoch ?? configEpochOf(node);
  const keys = t('node.keys', { count: node.keys.size });
  const lag = replicaLag(world, node);
  const replicaState = !node.masterLinkUp ? 'node.link-down' : lag > 0 ? 'node.behind' : 'node.in-sync';
  const masterState = layout.compact || epoch === undefined ? keys : `${t('node.epoch', { epoch })} · ${keys}`;
  return (
    <HostCard
      name={node.name}
      box={box}
      className={isMaster ? 'master' : 'replica'}
      style={shardStyle(world, node.name)}
    >
      <rect className="badge" x={padding} y={middle - badge / 2} width={badge} height={badge} rx={7} />
      <text className="badge-name" x={padding + badge / 2} y={middle} textAnchor="middle">
        {node.name}
      </text>
      <text className="title" x={textX} y={middle - unit * 0.6}>
        {t(isMaster ? 'node.master' : 'node.replica')}
      </text>
      <text className="muted small" x={textX} y={middle + unit * 0.7}>
        {isMaster ? masterState : t(replicaState, { bytes: lag })}
      </text>
      {isMaster && (
        <Contents
          {...props}
          box={{ x: padding, y: box.height * 0.6, width: box.width - 2 * padding, height: box.height * 0.28 }}
        />
      )}
    </HostCard>
  );
}

/** The one most telling thing about a master: the story's key, else a slot on the move, else its slots. */
function Contents({ node, box, layout, storyKey = '' }: NodeCardProps): ReactElement {
  const { t } = useTranslation();
  const fontSize = layout.fontSize * 0.9;
  const y = box.y + box.height / 2;
  const stored = node.keys.get(storyKey);
  if (stored) {
    const inset = fontSize * 0.45;
    const ttlWidth = stored.expiresAt === null ? 0 : textWidth('30.0s ', fontSize);
    return (
      <g className="mono small" data-testid="stored-key">
        <rect className="key-chip" rx={5} {...box} />
        <text x={box.x + inset} y={y}>
          {fitText(storyKey, fontSize, box.width - 2 * inset - ttlWidth)}
        </text>
        <text x={box.x + box.width - inset} y={y} textAnchor="end">
          <LiveText as="tspan" textAt={(timeMs) => formatTtl(stored, timeMs)} />
        </text>
      </g>
    );
  }
  const [migrating] = node.migrating.keys();
  const [importing] = node.importing.keys();
  const moving = migrating ?? importing;
  const runs = node.slots.filter((run) => run.node === node.name);
  const count = runs.reduce((total, { first, last }) => total + last - first + 1, 0);
  const slots = runs.length > 1 ? t('node.slot-count', { count }) : t('node.slots', { slots: formatRuns(runs) });
  return (
    <text className={`mono small ${moving === undefined ? 'muted' : 'between'}`} x={box.x} y={y}>
      {moving === undefined ? slots : t(moving === migrating ? 'node.migrating' : 'node.importing', { slot: moving })}
    </text>
  );
}
