import type { NodeView, Suspicion, World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { type Box, centreOf } from './geometry.ts';
import type { Layout } from './layout.ts';
import { textWidth } from './text-width.ts';

interface Tag {
  text: string;
  tone: 'between' | 'broken' | 'good';
}

const GRAVEST_FIRST: readonly Suspicion[] = ['FAIL', 'ODOWN', 'PFAIL', 'SDOWN'];

/** What others hold against a node (only the selected node, if there is one), or else how its election stands. */
export function tagOf(world: World, node: NodeView, believer: NodeView | undefined): Tag | undefined {
  const held = (believer ? [believer] : [...world.nodes.values()]).map(({ suspicions }) => suspicions.get(node.name));
  const gravest = GRAVEST_FIRST.find((suspicion) => held.includes(suspicion));
  if (gravest) {
    const text = believer ? gravest : `${gravest} ×${held.filter((suspicion) => suspicion === gravest).length}`;
    return { text, tone: gravest === 'FAIL' || gravest === 'ODOWN' ? 'broken' : 'between' };
  }
  const { election } = node;
  if (!election) return undefined;
  return {
    text: t(`election.${election.stage}`, { count: election.voters.length }),
    tone: election.stage === 'won' ? 'good' : 'between',
  };
}

/** Astride the card's top edge, at the right. */
function tagBox({ text }: Tag, card: Box, { fontSize }: Layout): Box {
  const [width, height] = [textWidth(text, fontSize * 0.85) + fontSize, fontSize * 1.35];
  return { x: card.x + card.width - width - 6, y: card.y - height * 0.6, width, height };
}

export function tagBoxes(world: World, believer: NodeView | undefined, layout: Layout): Box[] {
  return [...world.nodes.values()].flatMap((node) => {
    const [tag, card] = [tagOf(world, node, believer), layout.hosts.get(node.name)];
    return tag && card ? [tagBox(tag, card, layout)] : [];
  });
}

export function NodeTag({ tag, card, layout }: { tag: Tag; card: Box; layout: Layout }): ReactElement {
  const box = tagBox(tag, { ...card, x: 0, y: 0 }, layout);
  return (
    <g className={`tag ${tag.tone}`} data-testid="tag">
      <rect rx={4} {...box} />
      <text className="pill-text" textAnchor="middle" {...centreOf(box)}>
        {tag.text}
      </text>
    </g>
  );
}
