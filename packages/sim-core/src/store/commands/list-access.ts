/** What the list commands share, the blocking ones included. */
import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { StoreContext } from '../command.ts';
import type { ListValue } from '../types/list.ts';
import { ofType } from '../value.ts';
import { writeBack } from './write-back.ts';

export const readList = ({ keyspace }: StoreContext, key: Bytes): ListValue | undefined =>
  ofType('list', keyspace.get(key));

export function storeList(context: StoreContext, key: Bytes, list: ListValue, event: string, effect?: Argv): void {
  writeBack(context, key, list, event);
  if (effect) context.propagate(effect);
}
