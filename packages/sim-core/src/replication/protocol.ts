import type { CommandsFrame, RepliesFrame, StreamFrame } from '../events/index.ts';
import type { SavedKeys } from '../persistence/saved-keys.ts';

/** Stands for the RDB file of a full sync. */
export interface Snapshot {
  kind: 'snapshot';
  keys: SavedKeys;
  /** What the stream has selected. A replica that relays a stream cannot add a SELECT to it. */
  db: number;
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
