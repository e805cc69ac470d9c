import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { ListEnd, Quicklist } from '../structures/quicklist.ts';
import { parseAtLeast } from './counts.ts';
import { LIST_END_COMMANDS, readList } from './list-ends.ts';
import { writeBack } from './write-back.ts';

const ZERO_RANK =
  "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... " +
  'or use negative to start from the end of the list';
const SIDES = new Map<Bytes, ListEnd>([
  ['before', 'left'],
  ['after', 'right'],
]);

/** A negative index counts from the end. Undefined if there is no such item. */
function parseIndex({ length }: Quicklist, text: Bytes): number | undefined {
  const index = parseInteger(text);
  return index >= -length && index < length ? (index + length) % length : undefined;
}

/** The part of an inclusive range that exists. */
function clip({ length }: Quicklist, first: number, last: number): [start: number, count: number] {
  const start = Math.max(0, first < 0 ? first + length : first);
  const end = Math.min(length, (last < 0 ? last + length : last) + 1);
  return start < end ? [start, end - start] : [0, 0];
}

/** The indexes of the item, among the first `searchedCount` from that end. */
function* positionsOf(items: Quicklist, item: Bytes, end: ListEnd, searchedCount = items.length): Generator<number> {
  let distance = 0;
  for (const other of items.walkFrom(end)) {
    if (other === item) yield end === 'left' ? distance : items.length - 1 - distance;
    if (++distance === searchedCount) return;
  }
}

function lrange(context: StoreContext, [, key = '', firstText = '', lastText = '']: Argv): Reply {
  const [first, last] = [parseInteger(firstText), parseInteger(lastText)];
  const items = readList(context, key)?.items;
  return items?.slice(...clip(items, first, last)) ?? [];
}

function lindex(context: StoreContext, [, key = '', indexText = '']: Argv): Reply {
  const items = readList(context, key)?.items;
  const index = items && parseIndex(items, indexText);
  return index === undefined ? null : (items?.slice(index, 1)[0] ?? null);
}

function lset(context: StoreContext, argv: Argv): Reply {
  const [, key = '', indexText = '', item = ''] = argv;
  const list = readList(context, key);
  if (!list) throw new CommandError('ERR no such key');
  const index = parseIndex(list.items, indexText);
  if (index === undefined) throw new CommandError('ERR index out of range');
  list.items.set(index, item);
  writeBack(context, key, list, 'lset', argv);
  return OK;
}

function linsert(context: StoreContext, argv: Argv): Reply {
  const [, key = '', where = '', pivot = '', item = ''] = argv;
  const side = SIDES.get(where.toLowerCase());
  if (side === undefined) throw syntaxError();
  const list = readList(context, key);
  if (!list) return 0;
  const [index] = positionsOf(list.items, pivot, 'left');
  if (index === undefined) return -1;
  list.items.insert(index, side, item);
  writeBack(context, key, list, 'linsert', argv);
  return list.items.length;
}

function lrem(context: StoreContext, argv: Argv): Reply {
  const [, key = '', countText = '', item = ''] = argv;
  const count = parseInteger(countText);
  const list = readList(context, key);
  if (!list) return 0;
  const removedCount = list.items.removeEqual(item, count < 0 ? 'right' : 'left', Math.abs(count) || Infinity);
  if (removedCount > 0) writeBack(context, key, list, 'lrem', argv);
  return removedCount;
}

function ltrim(context: StoreContext, argv: Argv): Reply {
  const [, key = '', firstText = '', lastText = ''] = argv;
  const [first, last] = [parseInteger(firstText), parseInteger(lastText)];
  const list = readList(context, key);
  if (!list) return OK;
  const { items } = list;
  const [start, keptCount] = clip(items, first, last);
  const effect = keptCount < items.length ? argv : undefined;
  items.removeRange(0, start);
  items.removeRange(keptCount, items.length - keptCount);
  writeBack(context, key, list, 'ltrim', effect);
  return OK;
}

function lpos(context: StoreContext, [, key = '', item = '', ...options]: Argv): Reply {
  let rank = 1;
  const limits: { COUNT?: number; MAXLEN?: number } = {};
  for (const [name, takeValue] of eachOption(options)) {
    if (name === 'RANK') rank = parseInteger(takeValue());
    else if (name === 'COUNT' || name === 'MAXLEN') {
      limits[name] = parseAtLeast(0, takeValue(), `ERR ${name} can't be negative`) || Infinity;
    } else throw syntaxError();
    if (rank === 0) throw new CommandError(ZERO_RANK);
  }
  const items = readList(context, key)?.items;
  const found: number[] = [];
  let toSkip = Math.abs(rank) - 1;
  for (const index of items ? positionsOf(items, item, rank < 0 ? 'right' : 'left', limits.MAXLEN) : []) {
    if (toSkip-- <= 0 && found.push(index) === (limits.COUNT ?? 1)) break;
  }
  return limits.COUNT === undefined ? (found[0] ?? null) : found;
}

export const LIST_COMMANDS: readonly StoreCommand[] = [
  ...LIST_END_COMMANDS,
  reading('llen', 2, 'key', (context, [, key = '']) => readList(context, key)?.items.length ?? 0),
  reading('lrange', 4, 'key start stop', lrange),
  reading('lindex', 3, 'key index', lindex),
  reading('lpos', -3, 'key element [RANK rank] [COUNT num-matches] [MAXLEN len]', lpos),
  growing('lset', 4, 'key index element', lset),
  growing('linsert', 5, 'key <BEFORE|AFTER> pivot element', linsert),
  writing('lrem', 4, 'key count element', lrem),
  writing('ltrim', 4, 'key start stop', ltrim),
];
