import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { parsePairs, syntaxError, toKeyword } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { doubleReply, parseDouble, toExactText } from '../double.ts';
import type { ScoredMember } from '../structures/skip-list.ts';
import { SortedSetValue } from '../types/sorted-set.ts';
import { ofType } from '../value.ts';
import { parsePickCount, pickAtRandom } from './random-picks.ts';
import { scanCollection } from './scan-options.ts';
import { writeBack } from './write-back.ts';

const ZADD_FLAGS = ['NX', 'XX', 'GT', 'LT', 'CH', 'INCR'];

/** A missing key reads as an empty sorted set. */
export function readSorted({ keyspace }: Pick<StoreContext, 'keyspace'>, key: Bytes): SortedSetValue {
  return ofType('zset', keyspace.get(key)) ?? new SortedSetValue();
}

export function entriesReply(entries: readonly ScoredMember[], withScores: boolean): TypedReply {
  if (!withScores) return entries.map(([member]) => member);
  return { pairs: entries.flatMap(([member, score]) => [member, doubleReply(score)]) };
}

/** Parts the flags at the front, in upper case, from what follows them. */
export function takeFlags(items: Argv, known: readonly string[]): [flags: Set<string>, rest: Argv] {
  const firstOther = items.findIndex((item) => !known.includes(toKeyword(item)));
  const flags = firstOther < 0 ? items : items.slice(0, firstOther);
  return [new Set(flags.map(toKeyword)), items.slice(flags.length)];
}

function checkZadd(flags: ReadonlySet<string>, items: Argv): void {
  if (items.length === 0 || items.length % 2 !== 0) throw syntaxError();
  if (flags.has('NX') && flags.has('XX')) {
    throw new CommandError('ERR XX and NX options at the same time are not compatible');
  }
  if (['GT', 'LT', 'NX'].filter((flag) => flags.has(flag)).length > 1) {
    throw new CommandError('ERR GT, LT, and/or NX options at the same time are not compatible');
  }
  if (flags.has('INCR') && items.length > 2) {
    throw new CommandError('ERR INCR option supports a single increment-element pair');
  }
}

/** Undefined if the flags leave the member alone. */
function scoreAfter(flags: ReadonlySet<string>, oldScore: number | undefined, given: number): number | undefined {
  if (oldScore === undefined) return flags.has('XX') ? undefined : given;
  if (flags.has('NX')) return undefined;
  const score = flags.has('INCR') ? oldScore + given : given;
  if (Number.isNaN(score)) throw new CommandError('ERR resulting score is not a number (NaN)');
  return (flags.has('GT') && score <= oldScore) || (flags.has('LT') && score >= oldScore) ? undefined : score;
}

export function zadd(context: StoreContext, argv: Argv, impliedFlag?: 'INCR'): TypedReply {
  const key = argv[1] ?? '';
  const [flags, items] = takeFlags(argv.slice(2), ZADD_FLAGS);
  if (impliedFlag) flags.add(impliedFlag);
  checkZadd(flags, items);
  const entries = parsePairs('zadd', items).map(([score, member]) => [member, parseDouble(score)] as const);
  const sorted = readSorted(context, key);
  const sizeBefore = sorted.size;
  let changedCount = 0;
  let score: number | undefined;
  for (const [member, given] of entries) {
    const oldScore = sorted.scoreOf(member);
    score = scoreAfter(flags, oldScore, given);
    if (score === undefined || score === oldScore) continue;
    sorted.set(member, score, context.settings);
    changedCount++;
  }
  if (changedCount > 0) {
    writeBack(context, key, sorted, flags.has('INCR') ? 'zincr' : 'zadd', argv);
  }
  if (flags.has('INCR')) return scoreReply(score);
  return flags.has('CH') ? changedCount : sorted.size - sizeBefore;
}

const scoreReply = (score: number | undefined): TypedReply => (score === undefined ? null : doubleReply(score));

function zrem(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...members] = argv;
  const sorted = readSorted(context, key);
  const removedCount = members.filter((member) => sorted.delete(member)).length;
  if (removedCount === 0) return 0;
  writeBack(context, key, sorted, 'zrem', argv);
  return removedCount;
}

function zmscore(context: StoreContext, [, key = '', ...members]: Argv): TypedReply {
  const sorted = readSorted(context, key);
  return members.map((member) => scoreReply(sorted.scoreOf(member)));
}

function zrevrank(context: StoreContext, [, key = '', member = '']: Argv): Reply {
  const sorted = readSorted(context, key);
  const rank = sorted.rankOf(member);
  return rank === undefined ? null : sorted.size - 1 - rank;
}

function zrandmember(context: StoreContext, [, key = '', ...options]: Argv): TypedReply {
  const { random } = context;
  const [count, withScores] = options.length === 0 ? [1, false] : parsePickCount(options, 'WITHSCORES');
  const sorted = readSorted(context, key);
  const names = (): Bytes[] => sorted.slice([0, sorted.size], 'down').map(([member]) => member);
  const randomName = (): Bytes => {
    const rank = random.below(sorted.size);
    return sorted.slice([rank, rank + 1])[0]?.[0] ?? '';
  };
  const members = sorted.size === 0 ? [] : pickAtRandom(random, { size: sorted.size, names, randomName }, count);
  if (options.length === 0) return members[0] ?? null;
  return withScores ? { pairs: members.flatMap((member) => [member, scoreReply(sorted.scoreOf(member))]) } : members;
}

function zscan(context: StoreContext, argv: Argv): Reply {
  return scanCollection<number | Bytes>(
    argv,
    (key) => {
      const { structure, size } = readSorted(context, key);
      if (size === 0) return undefined;
      return structure.encoding === 'skiplist' ? structure.dict : parsePairs('zscan', structure.listpack.slice());
    },
    // A packed score comes as it is stored: 1e17 is an integer there.
    (score) => (typeof score === 'number' ? toExactText(score) : score),
  );
}

export const SORTED_SET_COMMANDS: readonly StoreCommand[] = [
  growing('zadd', -4, 'key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]', zadd),
  growing('zincrby', 4, 'key increment member', (context, argv) => zadd(context, argv, 'INCR')),
  writing('zrem', -3, 'key member [member ...]', zrem),
  reading('zcard', 2, 'key', (context, [, key = '']) => readSorted(context, key).size),
  reading('zscore', 3, 'key member', (context, [, key = '', member = '']) =>
    scoreReply(readSorted(context, key).scoreOf(member)),
  ),
  reading('zmscore', -3, 'key member [member ...]', zmscore),
  reading(
    'zrank',
    3,
    'key member',
    (context, [, key = '', member = '']) => readSorted(context, key).rankOf(member) ?? null,
  ),
  reading('zrevrank', 3, 'key member', zrevrank),
  reading('zrandmember', -2, 'key [count [WITHSCORES]]', zrandmember),
  reading('zscan', -3, 'key cursor [MATCH pattern] [COUNT count]', zscan),
];
