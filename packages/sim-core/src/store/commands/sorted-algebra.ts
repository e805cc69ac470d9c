import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { parseDouble } from '../double.ts';
import { type ScoredMember, sortsBefore } from '../structures/skip-list.ts';
import { SortedSetValue } from '../types/sorted-set.ts';
import { ofType, type Value } from '../value.ts';
import { parseLimit } from './counts.ts';
import { countedKeys } from './multi-pop.ts';
import { entriesReply } from './sorted-sets.ts';
import { storeResult } from './write-back.ts';

/** A sorted set, or a set whose members all score 1. */
interface Source {
  readonly size: number;
  weight: number;
  entries(): Iterable<ScoredMember>;
  scoreOf(member: Bytes): number | undefined;
}

type Aggregate = (total: number, score: number) => number;

interface Request {
  sources: Source[];
  aggregate: Aggregate;
  withScores: boolean;
  limit: number;
}

const WEIGHING = ['WEIGHTS', 'AGGREGATE'];

/** Where infinities cancel, or one is weighted by zero. */
const zeroIfNaN = (score: number): number => (Number.isNaN(score) ? 0 : score);
const sum: Aggregate = (total, score) => zeroIfNaN(total + score);
const AGGREGATES = new Map<string, Aggregate>([
  ['SUM', sum],
  // A NaN never wins, and of 0 and -0 the first stays.
  ['MIN', (total, score) => (score - total < 0 ? score : total)],
  ['MAX', (total, score) => (score - total > 0 ? score : total)],
]);

function sourceOf(value: Value | undefined): Source {
  if (value?.type === 'set') {
    return {
      size: value.size,
      weight: 1,
      *entries() {
        for (const member of value) yield [member, 1];
      },
      scoreOf: (member) => (value.has(member) ? 1 : undefined),
    };
  }
  const sorted = ofType('zset', value) ?? new SortedSetValue();
  return { size: sorted.size, weight: 1, entries: () => sorted, scoreOf: (member) => sorted.scoreOf(member) };
}

function parseRequest({ keyspace }: StoreContext, command: string, items: Argv, allowed: readonly string[]): Request {
  const [keyCountText = '', ...rest] = items;
  const keyCount = parseInteger(keyCountText);
  if (keyCount < 1) throw new CommandError(`ERR at least 1 input key is needed for '${command}' command`);
  if (keyCount > rest.length) throw syntaxError();
  const sources = rest.slice(0, keyCount).map((key) => sourceOf(keyspace.read(key)));
  const request: Request = { sources, aggregate: sum, withScores: false, limit: Infinity };
  for (const [name, takeValue] of eachOption(rest.slice(keyCount))) {
    if (!allowed.includes(name)) throw syntaxError();
    if (name === 'WITHSCORES') request.withScores = true;
    else if (name === 'LIMIT') request.limit = parseLimit(takeValue());
    else if (name === 'WEIGHTS') {
      const weights = sources.map((source) => [source, takeValue()] as const);
      for (const [source, text] of weights) source.weight = parseDouble(text, 'ERR weight value is not a float');
    } else {
      const aggregate = AGGREGATES.get(takeValue().toUpperCase());
      if (!aggregate) throw syntaxError();
      request.aggregate = aggregate;
    }
  }
  return request;
}

/** The order in which Redis adds scores up, which shows in their last digits. */
const smallestFirst = (sources: Source[]): Source[] => sources.toSorted((left, right) => left.size - right.size);

function unite({ sources, aggregate }: Request): ScoredMember[] {
  const totals = new Map<Bytes, number>();
  for (const { entries, weight } of smallestFirst(sources)) {
    for (const [member, score] of entries()) {
      const [total, weighted] = [totals.get(member), zeroIfNaN(score * weight)];
      totals.set(member, total === undefined ? weighted : aggregate(total, weighted));
    }
  }
  return [...totals];
}

function intersect({ sources, aggregate, limit }: Request): ScoredMember[] {
  const [smallest = sourceOf(undefined), ...others] = smallestFirst(sources);
  const common: ScoredMember[] = [];
  for (const [member, firstScore] of smallest.entries()) {
    let total = zeroIfNaN(firstScore * smallest.weight);
    const isInAll = others.every(({ scoreOf, weight }) => {
      const score = scoreOf(member);
      if (score !== undefined) total = aggregate(total, score * weight);
      return score !== undefined;
    });
    if (isInAll && common.push([member, total]) === limit) break;
  }
  return common;
}

function subtract({ sources: [first, ...others] }: Request): ScoredMember[] {
  return [...(first?.entries() ?? [])].filter(([member]) =>
    others.every(({ scoreOf }) => scoreOf(member) === undefined),
  );
}

/** The command that answers, and the one that stores. */
function rowsFor(name: string, operate: (request: Request) => ScoredMember[], options: string[]): StoreCommand[] {
  const weighing = options.length > 0 ? ' [WEIGHTS weight [weight ...]] [AGGREGATE <SUM|MIN|MAX>]' : '';
  const syntax = `numkeys key [key ...]${weighing}`;
  const answer: StoreCommand['run'] = (context, argv) => {
    const request = parseRequest(context, name, argv.slice(1), [...options, 'WITHSCORES']);
    const entries = operate(request).sort((left, right) => (sortsBefore(...right)(...left) ? -1 : 1));
    return entriesReply(entries, request.withScores);
  };
  const store: StoreCommand['run'] = (context, argv) => {
    const entries = operate(parseRequest(context, `${name}store`, argv.slice(2), options));
    return storeResult(context, argv[1] ?? '', SortedSetValue.from(entries, context.settings), `${name}store`, argv);
  };
  const storeKeys = (argv: Argv): Argv => [...argv.slice(1, 2), ...countedKeys(2)(argv)];
  return [
    reading(name, -3, `${syntax} [WITHSCORES]`, answer, countedKeys(1)),
    growing(`${name}store`, -4, `destination-key ${syntax}`, store, storeKeys),
  ];
}

export const SORTED_ALGEBRA_COMMANDS: readonly StoreCommand[] = [
  ...rowsFor('zunion', unite, WEIGHING),
  ...rowsFor('zinter', intersect, WEIGHING),
  ...rowsFor('zdiff', subtract, []),
  reading(
    'zintercard',
    -3,
    'numkeys key [key ...] [LIMIT limit]',
    (context, argv) => intersect(parseRequest(context, 'zintercard', argv.slice(1), ['LIMIT'])).length,
    countedKeys(1),
  ),
];
