import type { ListView } from '@slotscope/sim-core/internals';

type Trail = ListView['trail'];

export type Mark = 'followed' | 'refused' | 'changed';

export const isRead = ({ walk }: Trail, at: number): boolean =>
  walk !== undefined && at >= Math.min(walk.from, walk.to) && at <= Math.max(walk.from, walk.to);

/** What the operation did with the link that leaves a tower on a level. */
export function markOf(trail: Trail, at: number, level: number): Mark | undefined {
  const { hops, turns, outcome, walk } = trail;
  if (hops.some((hop) => hop.level === level && hop.at - hop.span === at)) return 'followed';
  if (level === 0 && walk && at >= walk.from && at < walk.to) return 'followed';
  const isTurn = turns.some((turn) => turn.level === level && turn.at === at);
  if (outcome?.kind === 'linked') {
    const isNewLevel = at === 0 && level >= turns.length;
    return isTurn || isNewLevel || at === outcome.at ? 'changed' : undefined;
  }
  if (!isTurn) return undefined;
  return outcome?.kind === 'unlinked' ? 'changed' : 'refused';
}
