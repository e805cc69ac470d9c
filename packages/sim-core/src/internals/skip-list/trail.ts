import type { Bytes } from '../../resp/bytes.ts';
import { previewText } from '../../store/preview.ts';
import type { SearchGoal, SkipList, SkipStep } from '../../store/structures/skip-list.ts';
import { positionsIn, towerAt } from './towers.ts';

/** A level of the tower at a position. */
interface Cell {
  level: number;
  at: number;
}

/** What the latest operation on one member or range has done so far. */
export interface Trail {
  /** The member that the dictionary was asked for. */
  asked?: Bytes;
  goal?: SearchGoal;
  /** The latest links followed, each by the cell that it led to. */
  hops: (Cell & { span: number })[];
  hopCount: number;
  /** Where the search left each level. */
  turns: Cell[];
  cursor?: Cell;
  /** A node whose height is drawn, and which is yet to be linked in after `at`. */
  newcomer?: { at: number; height: number; member: string; score: number };
  outcome?: { kind: 'arrived' | 'linked' | 'found' | 'unlinked' | 'overwritten'; at: number };
  /** Along the bottom level. */
  walk?: { from: number; to: number };
}

const MOST_HOPS = 60;
const MOST_VISITS = 8;

export const emptyTrail = (): Trail => ({ hops: [], hopCount: 0, turns: [] });

/** May change the trail that it is given. */
export function extend(trail: Trail, step: SkipStep): Trail {
  switch (step.kind) {
    case 'lookup':
    case 'rescore':
      return { ...emptyTrail(), asked: step.member };
    case 'search':
      return { ...emptyTrail(), asked: trail.asked, goal: step.goal };
    case 'hop':
      trail.hops.push({ level: step.level, at: step.at, span: step.span });
      if (++trail.hopCount > MOST_HOPS) trail.hops.shift();
      trail.cursor = { level: step.level, at: step.at };
      return trail;
    case 'turn':
      trail.cursor = { level: step.level, at: step.at };
      trail.turns.push(trail.cursor);
      return trail;
    case 'drawn':
      trail.newcomer = { at: step.at, height: step.height, member: previewText(step.member), score: step.score };
      return trail;
    case 'visit': {
      const previous = step.direction === 'up' ? step.at - 1 : step.at + 1;
      trail.walk = { from: trail.walk?.to === previous ? trail.walk.from : step.at, to: step.at };
      trail.cursor = { level: 0, at: step.at };
      return trail;
    }
    default:
      return { ...trail, newcomer: undefined, outcome: step };
  }
}

/** The towers that the trail stood on, looked at or changed. */
export function positionsOn(list: SkipList, { hops, turns, outcome, walk }: Trail): number[] {
  const ahead = (at: number): (number | null)[] => towerAt(list, at).links.map(({ to }) => to);
  const positions = [
    ...hops.flatMap(({ at, span }) => [at - span, at]),
    ...turns.flatMap(({ at, level }) => [at, ahead(at)[level]]),
    outcome?.at,
    ...(outcome?.kind === 'linked' || outcome?.kind === 'found' ? ahead(outcome.at) : []),
  ];
  if (walk) {
    const { from, to } = walk;
    const oldest = to + Math.sign(from - to) * Math.min(Math.abs(from - to), MOST_VISITS - 1);
    positions.push(from, ...positionsIn({ first: Math.min(oldest, to), last: Math.max(oldest, to) }));
  }
  return positions.filter((at) => typeof at === 'number');
}
