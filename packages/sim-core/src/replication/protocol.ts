import type { CommandsFrame, RepliesFrame, StreamFrame } from '../events/index.ts';
import type { Bytes } from '../resp/bytes.ts';
import { dumpValue, restoreValue } from '../store/dump.ts';
import type { Keyspace } from '../store/keyspace.ts';

/** Stands for the RDB file of a full sync. */
export interface Snapshot {
  kind: 'snapshot';
  entries: readonly (readonly [key: Bytes, dump: Bytes, expiresAtMs: bigint | null])[];
}

/** `PSYNC <replid> <offset>`, where `offset` is the first byte that the replica lacks. */
export interface Psync {
  readonly replid: string;
  readonly offset: number;
}

export const NO_HISTORY: Psync = { replid: '?', offset: -1 };

/** `REPLCONF ACK <offset>`. */
export interface Ack {
  kind: 'ack';
  offset: number;
}

export type FromMaster = RepliesFrame | Snapshot | StreamFrame;
export type FromReplica = CommandsFrame | Ack;

export function takeSnapshot(keyspace: Keyspace): Snapshot {
  const entries = [...keyspace.keys()].flatMap((key) => {
    const entry = keyspace.peek(key);
    return entry ? [[key, dumpValue(entry.value), entry.exactExpiresAtMs] as const] : [];
  });
  return { kind: 'snapshot', entries };
}

/** Nothing is merged: whatever the replica had is gone. */
export function loadSnapshot(keyspace: Keyspace, { entries }: Snapshot): void {
  keyspace.flush();
  for (const [key, dump, expiresAtMs] of entries) keyspace.set(key, restoreValue(dump), expiresAtMs);
}
