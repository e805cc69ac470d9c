import { type Argv, CommandError } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { firstTwoKeys, growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { ScoredMember } from '../structures/skip-list.ts';
import { SortedSetValue } from '../types/sorted-set.ts';
import { ofType } from '../value.ts';
import { parseRange, parseScoreBounds, type RangeKind } from './sorted-bounds.ts';
import { entriesReply, readSorted } from './sorted-sets.ts';
import { storeResult, writeBack } from './write-back.ts';

/** What the name of one of the older commands fixes, and ZRANGE takes as options. */
interface Form {
  kind?: RangeKind;
  direction?: 'up' | 'down';
  stores?: true;
}

interface Query extends Form {
  withScores: boolean;
  offset: number;
  /** Negative for no limit. */
  limit: number;
}

const LIMIT = '[LIMIT offset count]';
const RANGE = `start stop [BYSCORE|BYLEX] [REV] ${LIMIT}`;

function parseQuery(form: Form, options: Argv): Query {
  const query: Query = { ...form, withScores: false, offset: 0, limit: -1 };
  for (const [name, takeValue] of eachOption(options)) {
    if (name === 'WITHSCORES' && !form.stores) query.withScores = true;
    else if (name === 'REV' && !query.direction) query.direction = 'down';
    else if (name === 'BYSCORE' && !query.kind) query.kind = 'score';
    else if (name === 'BYLEX' && !query.kind) query.kind = 'lex';
    else if (name === 'LIMIT') {
      const [offsetText, limitText] = [takeValue(), takeValue()];
      [query.offset, query.limit] = [parseInteger(offsetText), parseInteger(limitText)];
    } else throw syntaxError();
  }
  if (query.limit !== -1 && (query.kind ?? 'rank') === 'rank') {
    throw new CommandError('ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX');
  }
  if (query.withScores && query.kind === 'lex') {
    throw new CommandError('ERR syntax error, WITHSCORES not supported in combination with BYLEX');
  }
  return query;
}

function select(
  { keyspace }: StoreContext,
  form: Form,
  [key = '', from = '', to = '', ...options]: Argv,
): [entries: ScoredMember[], withScores: boolean] {
  const { kind = 'rank', direction = 'up', offset, limit, withScores } = parseQuery(form, options);
  const [min, max] = direction === 'down' && kind !== 'rank' ? [to, from] : [from, to];
  const range = parseRange(kind, min, max);
  const sorted = ofType('zset', keyspace.read(key)) ?? new SortedSetValue();
  if (kind === 'score' && sorted.structure.encoding === 'skiplist') {
    const entries = sorted.structure.skipList.between(...parseScoreBounds(min, max), direction);
    return [takePage(entries, offset, limit), withScores];
  }
  const [first, end] = range(sorted);
  if (kind === 'rank') {
    const { size } = sorted;
    return [sorted.slice(direction === 'up' ? [first, end] : [size - end, size - first], direction), withScores];
  }
  const count = offset < 0 ? 0 : Math.min(end - first - offset, limit < 0 ? Infinity : limit);
  const start = direction === 'up' ? first + offset : end - offset - count;
  return [count > 0 ? sorted.slice([start, start + count], direction) : [], withScores];
}

/** As in Redis 7.0, the offset is walked, an entry at a time. */
function takePage(entries: Iterable<ScoredMember>, offset: number, limit: number): ScoredMember[] {
  const page: ScoredMember[] = [];
  if (offset < 0 || limit === 0) return page;
  let skipped = 0;
  for (const entry of entries) if (skipped++ >= offset && page.push(entry) === limit) break;
  return page;
}

function zrangestore(context: StoreContext, argv: Argv): TypedReply {
  const [entries] = select(context, { stores: true }, argv.slice(2));
  return storeResult(context, argv[1] ?? '', SortedSetValue.from(entries, context.settings), 'zrangestore', argv);
}

function ranging(name: string, syntax: string, form: Form): StoreCommand {
  return reading(name, -4, `key ${syntax}`, (context, argv) => entriesReply(...select(context, form, argv.slice(1))));
}

function counting(name: string, kind: RangeKind): StoreCommand {
  return reading(name, 4, 'key min max', (context, [, key = '', min = '', max = '']) => {
    const range = parseRange(kind, min, max);
    const [first, end] = range(readSorted(context, key));
    return end - first;
  });
}

function removing(kind: RangeKind, syntax: string): StoreCommand {
  const name = `zremrangeby${kind}`;
  return writing(name, 4, syntax, (context, argv) => {
    const [, key = '', min = '', max = ''] = argv;
    const range = parseRange(kind, min, max);
    const sorted = readSorted(context, key);
    const removed = sorted.slice(range(sorted));
    if (removed.length === 0) return 0;
    for (const [member] of removed) sorted.delete(member);
    writeBack(context, key, sorted, name, argv);
    return removed.length;
  });
}

export const SORTED_RANGE_COMMANDS: readonly StoreCommand[] = [
  ranging('zrange', `${RANGE} [WITHSCORES]`, {}),
  ranging('zrevrange', 'start stop [WITHSCORES]', { kind: 'rank', direction: 'down' }),
  ranging('zrangebyscore', `min max [WITHSCORES] ${LIMIT}`, { kind: 'score', direction: 'up' }),
  ranging('zrevrangebyscore', `max min [WITHSCORES] ${LIMIT}`, { kind: 'score', direction: 'down' }),
  ranging('zrangebylex', `min max ${LIMIT}`, { kind: 'lex', direction: 'up' }),
  ranging('zrevrangebylex', `max min ${LIMIT}`, { kind: 'lex', direction: 'down' }),
  growing('zrangestore', -5, `destination-key source-key ${RANGE}`, zrangestore, firstTwoKeys),
  counting('zcount', 'score'),
  counting('zlexcount', 'lex'),
  removing('rank', 'key start stop'),
  removing('score', 'key min max'),
  removing('lex', 'key min max'),
];
