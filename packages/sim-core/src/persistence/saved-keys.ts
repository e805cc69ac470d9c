import type { Bytes } from '../resp/bytes.ts';
import type { Databases } from '../store/databases.ts';
import type { Value } from '../store/value.ts';

interface SavedKey {
  readonly db: number;
  readonly key: Bytes;
  readonly value: Value;
  readonly expiresAtMs: bigint | null;
}

/** A node's databases at one moment, which later writes do not change. */
export type SavedKeys = readonly SavedKey[];

export function saveKeys(databases: Databases): SavedKeys {
  return databases.used.flatMap(({ index: db, contents }) =>
    Array.from(contents.entries.entries(), ([key, { value, exactExpiresAtMs }]) => ({
      db,
      key,
      value: value.copy(),
      expiresAtMs: exactExpiresAtMs,
    })),
  );
}

export function loadKeys(databases: Databases, keys: SavedKeys): void {
  for (const { db, key, value, expiresAtMs } of keys) databases.at(db).load(key, value.copy(), expiresAtMs);
}
