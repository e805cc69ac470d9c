/**
 * Why a replica cannot continue: it has no history, its history is not the master's, the backlog no longer reaches
 * back to it, or it has bytes that the master never had.
 */
export type FullSyncReason = 'first' | 'replid' | 'backlog' | 'ahead';

/** `closed` is the replica's doing. `history` means that the master's own replid or data has changed. */
export type DropReason = 'closed' | 'timeout' | 'output-buffer' | 'killed' | 'history';

export type ReplicationEvent =
  | { type: 'replication.following'; node: string; master: string }
  /** A replica became a master. */
  | { type: 'node.promoted'; node: string }
  /** `replid2` is all zeros while the node has no earlier history. */
  | { type: 'replication.id'; node: string; replid: string; replid2: string }
  /** The snapshot is taken at `offset`. `requestedOffset` is the first byte that the replica lacked, or -1. */
  | {
      type: 'sync.full';
      node: string;
      replica: string;
      offset: number;
      reason: FullSyncReason;
      requestedOffset: number;
    }
  /** The replica has the stream up to `offset`, and is sent the `bytes` after it from the backlog. */
  | { type: 'sync.partial'; node: string; replica: string; offset: number; bytes: number }
  /** The writes that wait in the output buffer while a snapshot is on its way. A `limitBytes` of 0 is none. */
  | { type: 'sync.buffered'; node: string; replica: string; usedBytes: number; limitBytes: number }
  /** The backlog was made, trimmed or resized. `sizeBytes` is `repl-backlog-size`, or 0 once it is freed. */
  | { type: 'backlog.changed'; node: string; sizeBytes: number; firstOffset: number }
  /** A replica's link to its master came up or went down. */
  | { type: 'replication.link'; node: string; up: boolean }
  /** A master's link to `replica` ended. */
  | { type: 'replica.dropped'; node: string; replica: string; reason: DropReason }
  /** A master wrote to its stream, or a replica applied it, up to `offset`. */
  | { type: 'replication.advanced'; node: string; offset: number }
  | { type: 'replication.acked'; node: string; replica: string; offset: number };
