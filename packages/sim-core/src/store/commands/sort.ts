import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError, toKeyword } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { readLooseDouble } from '../double.ts';
import { ListValue } from '../types/list.ts';
import { ofType, type Value } from '../value.ts';
import { storeResult } from './write-back.ts';

interface SortOptions {
  descends: boolean;
  isAlpha: boolean;
  /** A BY pattern without a star leaves the items as they are. */
  sorts: boolean;
  by?: Bytes | undefined;
  gets: Bytes[];
  offset: number;
  /** Negative for no limit. */
  count: number;
  targetKey?: Bytes;
}

const SYNTAX = 'key [BY pattern] [LIMIT offset count] [GET pattern [GET pattern ...]] [ASC|DESC] [ALPHA]';
const VALUE_COUNTS = new Map([
  ['LIMIT', 2],
  ['BY', 1],
  ['GET', 1],
]);

function parseOptions({ databases }: StoreContext, items: Argv, mayStore: boolean): SortOptions {
  const options: SortOptions = { descends: false, isAlpha: false, sorts: true, gets: [], offset: 0, count: -1 };
  for (const [name, takeValue] of eachOption(items)) {
    if (name === 'ASC' || name === 'DESC') options.descends = name === 'DESC';
    else if (name === 'ALPHA') options.isAlpha = true;
    else if (name === 'STORE' && mayStore) options.targetKey = takeValue();
    else if (name === 'LIMIT') {
      const [offsetText, countText] = [takeValue(), takeValue()];
      [options.offset, options.count] = [Math.max(0, parseInteger(offsetText)), parseInteger(countText)];
    } else if (name === 'BY' || name === 'GET') {
      const pattern = takeValue();
      if (name === 'GET') options.gets.push(pattern);
      else options.by = pattern;
      if (name === 'BY' && !pattern.includes('*')) options.sorts = false;
      // The keys that a pattern names may be on any node.
      else if (databases.isClustered) throw new CommandError(`ERR ${name} option of SORT denied in Cluster mode.`);
    } else throw syntaxError();
  }
  return options;
}

/** `weight:*` is a string and `user:*->age` a field, with the item in place of the star. `#` is the item. */
function lookUp({ keyspace }: StoreContext, pattern: Bytes, item: Bytes): Bytes | undefined {
  if (pattern === '#') return item;
  const star = pattern.indexOf('*');
  if (star < 0) return undefined;
  const arrow = pattern.indexOf('->', star);
  const field = arrow < 0 ? '' : pattern.slice(arrow + 2);
  const value = keyspace.read(pattern.slice(0, star) + item + pattern.slice(star + 1, field ? arrow : undefined));
  if (field) return value?.type === 'hash' ? value.get(field) : undefined;
  return value?.type === 'string' ? value.bytes : undefined;
}

function itemsOf(value: Value | undefined): Bytes[] {
  if (value?.type === 'list') return value.items.slice(0, value.items.length);
  if (value?.type === 'zset') return [...value].map(([member]) => member);
  return [...(ofType('set', value) ?? [])];
}

const compare = <Key extends Bytes | number>(left: Key, right: Key): number =>
  Number(left > right) - Number(left < right);

function parseWeight(text: Bytes = '0'): number {
  const number = readLooseDouble(text);
  if (number === undefined || number.outOfRange) {
    throw new CommandError("ERR One or more scores can't be converted into double");
  }
  return number.value;
}

/** Equal numbers go by their items' bytes. A missing text comes first, and equal texts keep their order. */
function sortItems(context: StoreContext, items: Bytes[], { by, isAlpha, descends }: SortOptions): Bytes[] {
  // Every key is looked up, and counts as a hit or a miss, even if an earlier one holds no number.
  const texts = by === undefined ? items : items.map((item) => lookUp(context, by, item));
  const weighed = items.map((item, i) => {
    const text = texts[i];
    if (isAlpha) return { item, weight: Number(text !== undefined), text: text ?? '' };
    return { item, weight: parseWeight(text), text: item };
  });
  weighed.sort(
    (left, right) => (compare(left.weight, right.weight) || compare(left.text, right.text)) * (descends ? -1 : 1),
  );
  return weighed.map(({ item }) => item);
}

function arrange(context: StoreContext, value: Value | undefined, options: SortOptions): Bytes[] {
  const items = itemsOf(value);
  if (options.sorts) return sortItems(context, items, options);
  if (value?.type !== 'set') return options.descends ? items.reverse() : items;
  // A set's order differs from node to node, and must not reach what is stored or what a script goes on with.
  const needsOrder = options.targetKey !== undefined || context.isScripted;
  return needsOrder ? sortItems(context, items, { ...options, by: undefined, isAlpha: true }) : items;
}

function sort(context: StoreContext, argv: Argv, mayStore: boolean): Reply {
  const options = parseOptions(context, argv.slice(2), mayStore);
  const { offset, count, gets, targetKey } = options;
  const value = context.keyspace.read(argv[1] ?? '');
  // Redis sorts from a skip list only, and leaves the key in that encoding.
  if (value?.type === 'zset') value.expand();
  const items = arrange(context, value, options).slice(offset, count < 0 ? undefined : offset + count);
  const results =
    gets.length === 0 ? items : items.flatMap((item) => gets.map((get) => lookUp(context, get, item) ?? null));
  if (targetKey === undefined) return results;
  const list = ListValue.empty(context.settings);
  for (const result of results) list.items.push('right', result ?? '');
  return storeResult(context, targetKey, list, 'sortstore', argv);
}

/** The key that is sorted, and the last one that STORE names. */
function sortKeys(argv: Argv): Argv {
  let target: Argv = [];
  for (let i = 2; i + 1 < argv.length; i++) {
    const name = toKeyword(argv[i] ?? '');
    if (name === 'STORE') target = argv.slice(i + 1, i + 2);
    i += VALUE_COUNTS.get(name) ?? 0;
  }
  return [...argv.slice(1, 2), ...target];
}

export const SORT_COMMANDS: readonly StoreCommand[] = [
  growing('sort', -2, `${SYNTAX} [STORE destination-key]`, (context, argv) => sort(context, argv, true), sortKeys),
  reading(
    'sort_ro',
    -2,
    SYNTAX,
    (context, argv) => sort(context, argv, false),
    (argv) => argv.slice(1, 2),
  ),
];
