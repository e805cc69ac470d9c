import type { NodeView, Suspicion, World } from '@slotscope/sim-core/view';
import { group, sum } from 'd3-array';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { formatSkew } from '../wording/format.ts';
import { type Box, bottomOf, centreOf } from './geometry.ts';
import type { Layout } from './layout.ts';
import { textWidth } from './text-width.ts';

export interface Tag {
  text: string;
  /** For a tile, which has no room for a count and so leaves out what only a few hold. */
  short?: string;
  tone: 'between' | 'broken' | 'good' | 'muted';
  edge: 'top' | 'bottom';
}

const GRAVEST_FIRST: readonly Suspicion[] = ['FAIL', 'ODOWN', 'PFAIL', 'SDOWN'];

/** By host, most telling first. */
export function tagsOf(world: World, believer: NodeView | undefined): Map<string, Tag[]> {
  const held = group(
    (believer ? [believer] : [...world.nodes.values()]).flatMap(({ suspicions }) => [...suspicions]),
    ([suspect]) => suspect,
    ([, suspicion]) => suspicion,
  );
  const judges = believer
    ? 1
    : sum(world.nodes.values(), ({ watching }) => Number(Boolean(watching))) || world.nodes.size;
  const tags = new Map<string, Tag[]>();
  for (const node of world.nodes.values()) {
    const tag = standingOf(node, held.get(node.name), believer, judges);
    if (tag) tags.set(node.name, [{ ...tag, edge: 'top' }]);
  }
  for (const [host, byMs] of world.skews) {
    if (byMs === 0) continue;
    const short = formatSkew(byMs);
    const tag: Tag = { text: t('stage.skewed', { by: short }), short, tone: 'between', edge: 'bottom' };
    tags.set(host, [...(tags.get(host) ?? []), tag]);
  }
  return tags;
}

/** What others hold against a node (only the selected node, if there is one), or else how its election stands. */
function standingOf(
  { name, election }: NodeView,
  held: Map<Suspicion, unknown[]> | undefined,
  believer: NodeView | undefined,
  judges: number,
): Omit<Tag, 'edge'> | undefined {
  if (believer?.members.size && !believer.members.has(name)) {
    return { text: t('stage.unknown'), short: t('stage.unknown'), tone: 'muted' };
  }
  const gravest = GRAVEST_FIRST.find((suspicion) => held?.has(suspicion));
  if (gravest) {
    const text = believer ? gravest : `${gravest} ×${held?.get(gravest)?.length}`;
    const isWidelyHeld = 2 * sum(held?.values() ?? [], (holders) => holders.length) >= judges;
    return {
      text,
      short: isWidelyHeld ? gravest : undefined,
      tone: gravest === 'FAIL' || gravest === 'ODOWN' ? 'broken' : 'between',
    };
  }
  if (!election) return undefined;
  return {
    text: t(`election.${election.stage}`, { count: election.voters.length }),
    short: t(election.stage === 'won' ? 'tile.elected' : 'tile.standing'),
    tone: election.stage === 'won' ? 'good' : 'between',
  };
}

/** Astride the card's edge, at the right. */
export function tagBox({ text, edge }: Tag, card: Box, { fontSize }: Layout): Box {
  // Bold capitals are wider than `textWidth` allows for.
  const padding = fontSize * (1 + 0.1 * (text.match(/[A-Z]/g)?.length ?? 0));
  const [width, height] = [textWidth(text, fontSize * 0.85) + padding, fontSize * 1.35];
  const y = edge === 'top' ? card.y - height * 0.6 : bottomOf(card) - height * 0.3;
  return { x: Math.max(card.x + card.width - width - 6, card.x + (card.width - width) / 2), y, width, height };
}

export function NodeTags({ tags, card, layout }: { tags: readonly Tag[]; card: Box; layout: Layout }): ReactElement[] {
  return tags.map((tag) => {
    const box = tagBox(tag, { ...card, x: 0, y: 0 }, layout);
    return (
      <g key={tag.edge} className={`tag ${tag.tone}`} data-testid="tag">
        <rect rx={4} {...box} />
        <text className="pill-text" textAnchor="middle" {...centreOf(box)}>
          {tag.text}
        </text>
      </g>
    );
  });
}
