/** Where the store's walks are not those of Redis 7.0's t_zset.c. The replies are the same. */
import type { Argv } from '../../resp/reply.ts';

export type Difference = 'count' | 'lex' | 'removal' | 'other';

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
