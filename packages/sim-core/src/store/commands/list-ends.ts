/** Pushing to, popping from and moving between the ends of lists. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, NIL_ARRAY, type Reply } from '../../resp/reply.ts';
import { arityError, syntaxError } from '../arguments.ts';
import { firstTwoKeys, growing, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { ListEnd } from '../structures/quicklist.ts';
import { ListValue } from '../types/list.ts';
import { ofType } from '../value.ts';
import { parsePopCount } from './counts.ts';
import { countedKeys, parseMultiPop } from './multi-pop.ts';
import { writeBack } from './write-back.ts';

const PUSH_EVENTS = { left: 'lpush', right: 'rpush' };
const POP_EVENTS = { left: 'lpop', right: 'rpop' };

export const LIST_ENDS: readonly ListEnd[] = ['left', 'right'];

export function parseListEnd(word: Bytes): ListEnd {
  const end = LIST_ENDS.find((name) => name === word.toLowerCase());
  if (end === undefined) throw syntaxError();
  return end;
}

export const readList = ({ keyspace }: StoreContext, key: Bytes): ListValue | undefined =>
  ofType('list', keyspace.get(key));

function push(end: ListEnd, context: StoreContext, argv: Argv, creates: boolean): Reply {
  const [, key = '', ...items] = argv;
  const list = readList(context, key) ?? (creates ? ListValue.empty(context.settings) : undefined);
  if (!list) return 0;
  for (const item of items) list.items.push(end, item);
  writeBack(context, key, list, PUSH_EVENTS[end], argv);
  return list.items.length;
}

/** Outermost first. */
function take({ items }: ListValue, end: ListEnd, wantedCount: number): Bytes[] {
  const count = Math.min(wantedCount, items.length);
  const start = end === 'left' ? 0 : items.length - count;
  const taken = items.slice(start, count);
  items.removeRange(start, count);
  return end === 'left' ? taken : taken.reverse();
}

function pop(end: ListEnd, context: StoreContext, argv: Argv): Reply {
  const [, key = '', countText] = argv;
  if (argv.length > 3) throw arityError(POP_EVENTS[end]);
  const count = countText === undefined ? 1 : parsePopCount(countText);
  const list = readList(context, key);
  if (!list) return countText === undefined ? null : NIL_ARRAY;
  const popped = take(list, end, count);
  if (count > 0) writeBack(context, key, list, POP_EVENTS[end], argv);
  return countText === undefined ? (popped[0] ?? null) : popped;
}

/** The key with its item or, given a count, with its items. Undefined if it is missing. Replicas get a plain pop. */
export function popWithKey(context: StoreContext, key: Bytes, end: ListEnd, count?: number): Reply | undefined {
  const list = readList(context, key);
  if (!list) return undefined;
  const popped = take(list, end, count ?? 1);
  const effect = [POP_EVENTS[end].toUpperCase(), key, ...(count === undefined ? [] : [String(popped.length)])];
  writeBack(context, key, list, POP_EVENTS[end], effect);
  return count === undefined ? [key, ...popped] : [key, popped];
}

function lmpop(context: StoreContext, argv: Argv): Reply {
  const { keys, end, count } = parseMultiPop(argv.slice(1), LIST_ENDS);
  for (const key of keys) {
    const reply = popWithKey(context, key, end, count);
    if (reply !== undefined) return reply;
  }
  return NIL_ARRAY;
}

/** `effect` names the source and then the destination. Undefined if the source is missing. */
export function moveItem(context: StoreContext, from: ListEnd, to: ListEnd, effect: Argv): Bytes | undefined {
  const [, sourceKey = '', destinationKey = ''] = effect;
  const source = readList(context, sourceKey);
  if (!source) return undefined;
  const destination = readList(context, destinationKey) ?? ListValue.empty(context.settings);
  const [item = ''] = take(source, from, 1);
  destination.items.push(to, item);
  writeBack(context, destinationKey, destination, PUSH_EVENTS[to]);
  writeBack(context, sourceKey, source, POP_EVENTS[from], effect);
  return item;
}

function lmove(context: StoreContext, argv: Argv): Reply {
  const [, , , from = '', to = ''] = argv;
  return moveItem(context, parseListEnd(from), parseListEnd(to), argv) ?? null;
}

const rpoplpush = (context: StoreContext, argv: Argv): Reply => moveItem(context, 'right', 'left', argv) ?? null;

const PUSH_SYNTAX = 'key element [element ...]';

export const LIST_END_COMMANDS: readonly StoreCommand[] = [
  ...LIST_ENDS.flatMap((end) => [
    growing(PUSH_EVENTS[end], -3, PUSH_SYNTAX, (context, argv) => push(end, context, argv, true)),
    growing(`${PUSH_EVENTS[end]}x`, -3, PUSH_SYNTAX, (context, argv) => push(end, context, argv, false)),
    writing(POP_EVENTS[end], -2, 'key [count]', (context, argv) => pop(end, context, argv)),
  ]),
  writing('lmpop', -4, 'numkeys key [key ...] <LEFT|RIGHT> [COUNT count]', lmpop, countedKeys(1)),
  growing('lmove', 5, 'sourcekey destkey <LEFT|RIGHT> <LEFT|RIGHT>', lmove, firstTwoKeys),
  growing('rpoplpush', 3, 'sourcekey destkey', rpoplpush, firstTwoKeys),
];
