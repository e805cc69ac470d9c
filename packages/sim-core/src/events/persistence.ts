export type FsyncPolicy = 'always' | 'everysec' | 'no';

/** `sync` is a replica keeping the snapshot that its master sent. */
export type SaveReason = 'command' | 'save-point' | 'flushall' | 'sync';

export type PersistenceEvent =
  | { type: 'rdb.saved'; node: string; keys: number; reason: SaveReason }
  | { type: 'aof.configured'; node: string; fsync: FsyncPolicy | 'off' }
  /** All of the AOF is on the disk itself. With `always` that is so after every write, and goes unsaid. */
  | { type: 'aof.synced'; node: string }
  /** A power cut took the end of the AOF. */
  | { type: 'aof.truncated'; node: string; commands: number }
  /** What a node that restarted or joined found. It is the cause of a `key.written` for each key. */
  | { type: 'disk.loaded'; node: string; file: 'rdb' | 'aof' | 'none'; keys: number };
