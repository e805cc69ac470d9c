import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, NIL_ARRAY } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { syntaxError } from '../arguments.ts';
import { type StoreCommand, type StoreContext, writing } from '../command.ts';
import { doubleReply } from '../double.ts';
import type { ScoredMember } from '../structures/skip-list.ts';
import type { SortedSetValue } from '../types/sorted-set.ts';
import { parsePopCount } from './counts.ts';
import { countedKeys, parseMultiPop } from './multi-pop.ts';
import { entriesReply, readSorted } from './sorted-sets.ts';
import { writeBack } from './write-back.ts';

export const SORTED_ENDS = ['min', 'max'] as const;
type SortedEnd = (typeof SORTED_ENDS)[number];

function pop(context: StoreContext, key: Bytes, sorted: SortedSetValue, end: SortedEnd, count = 1): ScoredMember[] {
  const popped = end === 'min' ? sorted.slice([0, count]) : sorted.slice([sorted.size - count, sorted.size], 'down');
  for (const [member] of popped) sorted.delete(member);
  if (popped.length > 0) writeBack(context, key, sorted, `zpop${end}`);
  return popped;
}

/** Empty if the key is missing. Replicates as ZPOPMIN or ZPOPMAX, with a count only if it is given one. */
export function popSorted(context: StoreContext, key: Bytes, end: SortedEnd, count?: number): ScoredMember[] {
  const popped = pop(context, key, readSorted(context, key), end, count);
  const effect = [`ZPOP${end.toUpperCase()}`, key];
  if (popped.length > 0) context.propagate(count === undefined ? effect : [...effect, String(popped.length)]);
  return popped;
}

/** What ZMPOP and BZMPOP answer. */
export function sortedMultiPopReply(key: Bytes, popped: readonly ScoredMember[]): TypedReply {
  return [key, popped.map(([member, score]) => [member, doubleReply(score)])];
}

function zpop(end: SortedEnd, context: StoreContext, argv: Argv): TypedReply {
  const [, key = '', countText] = argv;
  if (argv.length > 3) throw syntaxError();
  const count = countText === undefined ? undefined : parsePopCount(countText);
  const popped = pop(context, key, readSorted(context, key), end, count);
  if (popped.length > 0) context.propagate(argv);
  if (count !== undefined) return entriesReply(popped, true);
  return popped.flatMap(([member, score]) => [member, doubleReply(score)]);
}

function zmpop(context: StoreContext, argv: Argv): TypedReply {
  const { keys, end, count } = parseMultiPop(argv.slice(1), SORTED_ENDS);
  for (const key of keys) {
    const popped = popSorted(context, key, end, count);
    if (popped.length > 0) return sortedMultiPopReply(key, popped);
  }
  return NIL_ARRAY;
}

export const SORTED_POP_COMMANDS: readonly StoreCommand[] = [
  ...SORTED_ENDS.map((end) => writing(`zpop${end}`, -2, 'key [count]', (context, argv) => zpop(end, context, argv))),
  writing('zmpop', -4, 'numkeys key [key ...] <MIN|MAX> [COUNT count]', zmpop, countedKeys(1)),
];
