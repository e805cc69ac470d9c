import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { StoreContext } from '../command.ts';
import type { HashValue } from '../types/hash.ts';
import type { ListValue } from '../types/list.ts';
import type { SetValue } from '../types/set.ts';
import type { SortedSetValue } from '../types/sorted-set.ts';
import type { StringValue } from '../types/string.ts';

type Collection = SetValue | SortedSetValue | ListValue | HashValue;

const CLASSES = { set: 's', zset: 'z', list: 'l', hash: 'h' } as const;

/** Reports the command's first key as changed, and sends the command on as it came. */
export function commitString(context: StoreContext, argv: Argv, event: string, value: StringValue): void {
  const [, key = ''] = argv;
  context.keyspace.update(key, value);
  context.notify('$', event, key);
  context.propagate(argv);
}

/** Reports a collection that is new or was changed in place, and propagates `effect`. One left empty is deleted. */
export function writeBack(
  context: StoreContext,
  key: Bytes,
  collection: Collection,
  event: string,
  effect?: Argv,
): void {
  const isEmpty = collection.size === 0;
  if (isEmpty) context.keyspace.delete(key);
  else context.keyspace.update(key, collection);
  context.notify(CLASSES[collection.type], event, key);
  if (isEmpty) context.notify('g', 'del', key);
  if (effect) context.propagate(effect);
}

/** Puts a result in place of whatever the key holds, and returns its size. An empty one deletes the key. */
export function storeResult(
  context: StoreContext,
  key: Bytes,
  result: Collection,
  event: string,
  effect: Argv,
): number {
  const { size } = result;
  if (size > 0) {
    context.keyspace.set(key, result, null);
    context.notify(CLASSES[result.type], event, key);
  } else if (context.keyspace.delete(key)) context.notify('g', 'del', key);
  else return 0;
  context.propagate(effect);
  return size;
}
