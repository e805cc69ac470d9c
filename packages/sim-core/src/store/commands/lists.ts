import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, NIL_ARRAY, type Reply } from '../../resp/reply.ts';
import { arityError, parseInteger } from '../arguments.ts';
import { reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { ofType } from '../value.ts';

export type ListEnd = 'L' | 'R';

type ListContext = Pick<StoreContext, 'keyspace' | 'propagate'>;

const NOT_A_COUNT = 'ERR value is out of range, must be positive';

/** A missing key reads as an empty list. */
function readItems({ keyspace }: ListContext, key: Bytes): Bytes[] {
  return ofType('list', keyspace.get(key))?.items ?? [];
}

function storeItems(context: ListContext, key: Bytes, items: Bytes[], effect: Argv): void {
  if (items.length === 0) context.keyspace.delete(key);
  else context.keyspace.update(key, { type: 'list', items });
  context.propagate(effect);
}

function push(end: ListEnd, context: ListContext, argv: Argv): Reply {
  const [, key = '', ...added] = argv;
  const items = readItems(context, key);
  for (const item of added) {
    if (end === 'L') items.unshift(item);
    else items.push(item);
  }
  storeItems(context, key, items, argv);
  return items.length;
}

/** Undefined if the key is missing. */
export function popOne(
  end: ListEnd,
  context: ListContext,
  key: Bytes,
  effect: Argv = [`${end}POP`, key],
): Bytes | undefined {
  const items = readItems(context, key);
  const item = end === 'L' ? items.shift() : items.pop();
  if (item !== undefined) storeItems(context, key, items, effect);
  return item;
}

function pop(end: ListEnd, context: ListContext, argv: Argv): Reply {
  const [, key = '', countText] = argv;
  if (argv.length > 3) throw arityError(`${end.toLowerCase()}pop`);
  if (countText === undefined) return popOne(end, context, key, argv) ?? null;
  const count = parseInteger(countText, NOT_A_COUNT);
  if (count < 0) throw new CommandError(NOT_A_COUNT);
  const items = readItems(context, key);
  if (items.length === 0) return NIL_ARRAY;
  if (count === 0) return [];
  const popped = end === 'L' ? items.splice(0, count) : items.splice(-count).reverse();
  storeItems(context, key, items, argv);
  return popped;
}

function lrange(context: ListContext, [, key = '', firstText = '', lastText = '']: Argv): Reply {
  const [first, last] = [parseInteger(firstText), parseInteger(lastText)];
  return readItems(context, key).slice(first, last === -1 ? undefined : last + 1);
}

export const LIST_COMMANDS: readonly StoreCommand[] = [
  writing('lpush', -3, 'key element [element ...]', (context, argv) => push('L', context, argv)),
  writing('rpush', -3, 'key element [element ...]', (context, argv) => push('R', context, argv)),
  writing('lpop', -2, 'key [count]', (context, argv) => pop('L', context, argv)),
  writing('rpop', -2, 'key [count]', (context, argv) => pop('R', context, argv)),
  reading('llen', 2, 'key', (context, [, key = '']) => readItems(context, key).length),
  reading('lrange', 4, 'key start stop', lrange),
];
