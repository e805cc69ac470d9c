import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';
import type { HashValue } from './types/hash.ts';
import type { ListValue } from './types/list.ts';
import type { SetValue } from './types/set.ts';
import type { SortedSetValue } from './types/sorted-set.ts';
import { StringValue } from './types/string.ts';

/**
 * Each is a class with `type` and `encoding` (what TYPE and OBJECT ENCODING answer), `memoryBytes` (its header
 * included), `copy()` and `preview()`. A collection in the keyspace is never empty.
 */
export type Value = StringValue | HashValue | ListValue | SetValue | SortedSetValue;

type ValueOf<Type extends Value['type']> = Extract<Value, { type: Type }>;

export const stringValue = (bytes: Bytes): Value => new StringValue(bytes);

/** The value, unless it is of another type. A missing key suits every type. */
export function ofType<Type extends Value['type']>(type: Type, value: Value | undefined): ValueOf<Type> | undefined {
  if (value !== undefined && value.type !== type) {
    throw new CommandError('WRONGTYPE Operation against a key holding the wrong kind of value');
  }
  return value as ValueOf<Type> | undefined;
}
