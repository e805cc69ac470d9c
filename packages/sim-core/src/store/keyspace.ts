import type { Bytes } from '../resp/bytes.ts';

/** What a keyspace needs of the server around it. */
export interface KeyspaceOwner {
  /** The wall clock. It stands still for the length of a command, script or transaction. */
  nowMs(): number;
  /**
   * What a key past its expiry is: deleted (a master), hidden (a replica's clients), or
   * still there (the commands that a replica gets from its master).
   */
  expiryPolicy(): 'delete' | 'hide' | 'ignore';
  /** The key was written, or its expiry changed. Called after the change. */
  onWritten(key: Bytes): void;
  onRemoved(key: Bytes, reason: 'deleted' | 'expired'): void;
  onFlushed(): void;
}

export class Keyspace {
  constructor(readonly owner: KeyspaceOwner) {}
}
