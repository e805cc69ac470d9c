/** Where the store's walks are not those of Redis 7.0's t_zset.c. The replies are the same. */
import type { Argv } from '../../resp/reply.ts';
import { type SkipList, sortsBefore } from '../../store/structures/skip-list.ts';
import { descend } from './towers.ts';

export type Difference = 'in-place' | 'count' | 'lex' | 'removal' | 'other';

const ALIKE = /^(zadd|zincrby|zrem|zm?score|z(rev)?(rank|range|rangebyscore)|b?zpop(min|max)|b?zmpop)$/;

/** Of a command that has touched the list or its dictionary. */
export function differenceOf([command = '', ...rest]: Argv): Difference | undefined {
  const name = command.toLowerCase();
  if (name.startsWith('zremrange')) return 'removal';
  if (name === 'zcount' || name === 'zlexcount') return 'count';
  const isByLex = name === 'zrange' && rest.slice(3).some((option) => option.toLowerCase() === 'bylex');
  if (isByLex || name.endsWith('bylex')) return 'lex';
  return ALIKE.test(name) ? undefined : 'other';
}

/** Redis overwrites a score that stays strictly between its neighbours'. The store always relinks the node. */
export function staysInPlace(list: SkipList, member: string, oldScore: number, score: number): boolean {
  const isBefore = sortsBefore(member, oldScore);
  const [node] = descend(list, (other) => isBefore(other.member, other.score) || other.member === member);
  const next = node.links[0]?.forward;
  return (!node.backward || node.backward.score < score) && (!next || next.score > score);
}
