import type { Bytes } from '../resp/bytes.ts';
import type { Databases } from '../store/databases.ts';
import { dumpValue, restoreValue } from '../store/dump.ts';

interface SavedKey {
  readonly db: number;
  readonly key: Bytes;
  readonly dump: Bytes;
  readonly expiresAtMs: bigint | null;
}

/** A node's databases at one moment, which later writes do not change. */
export type SavedKeys = readonly SavedKey[];

export function saveKeys(databases: Databases): SavedKeys {
  return databases.used.flatMap(({ index: db, contents }) =>
    Array.from(contents.entries.entries(), ([key, { value, exactExpiresAtMs }]) => ({
      db,
      key,
      dump: dumpValue(value),
      expiresAtMs: exactExpiresAtMs,
    })),
  );
}

/** Each value takes the encoding that this node's settings give it. */
export function loadKeys(databases: Databases, keys: SavedKeys): void {
  for (const { db, key, dump, expiresAtMs } of keys) {
    const keyspace = databases.at(db);
    keyspace.load(key, restoreValue(dump, keyspace.owner.settings), expiresAtMs);
  }
}
