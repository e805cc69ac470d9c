import type { Bytes } from '../resp/bytes.ts';
import type { Keyspace } from '../store/keyspace.ts';
import { copyValue, type Value } from '../store/value.ts';

/** A keyspace at one moment, which later writes do not change. */
export type SavedKeys = readonly { readonly key: Bytes; readonly value: Value; readonly expiresAtMs: bigint | null }[];

export function saveKeys(keyspace: Keyspace): SavedKeys {
  return [...keyspace.keys()].flatMap((key) => {
    const entry = keyspace.peek(key);
    return entry ? [{ key, value: copyValue(entry.value), expiresAtMs: entry.exactExpiresAtMs }] : [];
  });
}

export function loadKeys(keyspace: Keyspace, keys: SavedKeys): void {
  for (const { key, value, expiresAtMs } of keys) keyspace.set(key, copyValue(value), expiresAtMs);
}
