import { configEpochOf, type NodeView, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { LiveText } from '../player/LiveText.tsx';
import { useSelectedHost } from '../player/selection.ts';
import { formatTtl } from '../wording/format.ts';
import { masterSummary, nodeStatus, roleName, roleOf } from '../wording/node-status.ts';
import type { Box } from './geometry.ts';
import { HostCard } from './HostCard.tsx';
import type { Layout } from './layout.ts';
import { NodeTags, type Tag } from './NodeTag.tsx';
import { shardStyle } from './shard-colour.ts';
import { fitStatus, fitText, textWidth } from './text-width.ts';

interface NodeCardProps {
  world: World;
  node: NodeView;
  box: Box;
  layout: Layout;
  tags: readonly Tag[];
  /** The key that the story is about. */
  storyKey?: string;
}

/** A longer name does not fit its badge, and heads the card as well. */
const LONGEST_BADGE = 4;

export function NodeCard(props: NodeCardProps): ReactElement {
  const { world, node, box, layout, tags } = props;
  const believer = world.nodes.get(useSelectedHost() ?? '');
  const isOnTop = box.y === layout.masters.y;
  const unit = layout.fontSize;
  const isNarrow = box.width < unit * 10;
  const badge = unit * (isNarrow ? 1.8 : 2.1);
  const padding = unit * (isNarrow ? 0.4 : layout.compact ? 0.6 : 0.9);
  const middle = isOnTop ? box.height * 0.3 : box.height / 2;
  const textX = padding + badge + Math.min(padding, unit * 0.6);
  const room = box.width - textX - 2;
  const nameSize = node.name.length > 2 ? unit * 0.75 : unit;

  const epoch = believer?.members.get(node.name)?.configEpoch ?? configEpochOf(node);
  const status = nodeStatus(world, node, epoch);
  return (
    <HostCard
      name={node.name}
      box={box}
      className={`${roleOf(node)} ${node.status}`}
      style={shardStyle(world, node.name)}
    >
      <rect className="badge" x={padding} y={middle - badge / 2} width={badge} height={badge} rx={7} />
      <text className="badge-name" x={padding + badge / 2} y={middle} textAnchor="middle" fontSize={nameSize}>
        {fitText(node.name, nameSize, badge + 1)}
      </text>
      <text className="title" x={textX} y={middle - unit * 0.6}>
        {node.name.length > LONGEST_BADGE ? fitText(node.name, unit * 1.05, room) : roleName(node)}
      </text>
      <text className={`small ${status.tone}`} x={textX} y={middle + unit * 0.7}>
        {fitStatus(status, unit * 0.8, room)}
      </text>
      {isOnTop && node.status !== 'crashed' && (
        <Contents
          {...props}
          box={{ x: padding, y: box.height * 0.6, width: box.width - 2 * padding, height: box.height * 0.28 }}
        />
      )}
      <NodeTags tags={tags} card={box} layout={layout} />
    </HostCard>
  );
}

/** The one most telling thing about a master. */
function Contents({ node, box, layout, storyKey }: NodeCardProps): ReactElement {
  const fontSize = layout.fontSize * 0.9;
  const y = box.y + box.height / 2;
  const stored = storyKey === undefined ? undefined : node.keys.get(storyKey);
  if (!stored) {
    const summary = masterSummary(node);
    return (
      <text className={`mono small ${summary.tone}`} x={box.x} y={y}>
        {fitStatus(summary, fontSize, box.width + 2)}
      </text>
    );
  }
  const inset = fontSize * 0.45;
  // A count is what a lost write shows in.
  const count = stored.value.type === 'string' && /^\d+$/.test(stored.value.text) ? stored.value.text : '';
  const figureWidth = textWidth(stored.expiresAt === null ? `${count} ` : '30.0s ', fontSize);
  return (
    <g className="mono small" data-testid="stored-key">
      <rect className="key-chip" rx={5} {...box} />
      <text x={box.x + inset} y={y}>
        {fitText(storyKey ?? '', fontSize, box.width - 2 * inset - figureWidth)}
      </text>
      <text x={box.x + box.width - inset} y={y} textAnchor="end">
        <LiveText as="tspan" textAt={(timeMs) => formatTtl(stored, timeMs) || count} />
      </text>
    </g>
  );
}
