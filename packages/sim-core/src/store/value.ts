import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';

/**
 * `type` is what the TYPE command answers. To add a type, add it here and list its commands in commands.ts;
 * the compiler then points at the switches that copy, preview and dump it.
 */
export type Value =
  | { readonly type: 'string'; readonly bytes: Bytes }
  /** Never empty. Fields stay in the order they were added, as in a small Redis hash. */
  | { readonly type: 'hash'; readonly fields: Map<Bytes, Bytes> }
  /** Never empty. */
  | { readonly type: 'list'; readonly items: Bytes[] };

type ValueOf<Type extends Value['type']> = Extract<Value, { type: Type }>;

export const stringValue = (bytes: Bytes): Value => ({ type: 'string', bytes });

/** The value, unless it is of another type. A missing key suits every type. */
export function ofType<Type extends Value['type']>(type: Type, value: Value | undefined): ValueOf<Type> | undefined {
  if (value !== undefined && value.type !== type) {
    throw new CommandError('WRONGTYPE Operation against a key holding the wrong kind of value');
  }
  return value as ValueOf<Type> | undefined;
}

export function copyValue(value: Value): Value {
  switch (value.type) {
    case 'string':
      return value;
    case 'hash':
      return { type: 'hash', fields: new Map(value.fields) };
    case 'list':
      return { type: 'list', items: [...value.items] };
  }
}
