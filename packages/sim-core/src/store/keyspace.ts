import type { Bytes } from '../resp/bytes.ts';
import type { Value } from './value.ts';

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

export interface Entry {
  readonly value: Value;
  readonly expiresAtMs: number | null;
  /** The same moment to the last digit: Redis accepts expiry times up to 2^63, beyond what a number holds. */
  readonly exactExpiresAtMs: bigint | null;
  /** Counts up from 1 as keys are created, and stays while the key does. SCAN's cursor is one of these. */
  readonly serial: number;
}

/** The one database of a node. */
export class Keyspace {
  private readonly entries = new Map<Bytes, Entry>();
  private readonly expiries = new Map<Bytes, number>();
  /** No key expires before this, which lets most cron ticks skip the sweep. */
  private earliestExpiryMs = Infinity;
  private nextSerial = 1;

  constructor(readonly owner: KeyspaceOwner) {}

  /** Counts keys that are past their expiry but not yet deleted, as DBSIZE does. */
  get size(): number {
    return this.entries.size;
  }

  get expiringCount(): number {
    return this.expiries.size;
  }

  /** Oldest first, with no expiry check. */
  keys(): IterableIterator<Bytes> {
    return this.entries.keys();
  }

  /** With no expiry check. */
  peek(key: Bytes): Entry | undefined {
    return this.entries.get(key);
  }

  /** The entry as a command sees it. On a master, this is what deletes an expired key. */
  lookup(key: Bytes): Entry | undefined {
    if (!this.isExpired(key)) return this.entries.get(key);
    if (this.owner.expiryPolicy() === 'delete') this.remove(key, 'expired');
    return undefined;
  }

  has(key: Bytes): boolean {
    return this.lookup(key) !== undefined;
  }

  get(key: Bytes): Value | undefined {
    return this.lookup(key)?.value;
  }

  isExpired(key: Bytes): boolean {
    const expiresAtMs = this.expiries.get(key);
    // Redis keeps a key through the millisecond that its expiry names.
    return expiresAtMs !== undefined && this.owner.nowMs() > expiresAtMs && this.owner.expiryPolicy() !== 'ignore';
  }

  set(key: Bytes, value: Value, expiry: number | bigint | null): void {
    const expiresAtMs = expiry === null ? null : Number(expiry);
    const exactExpiresAtMs = expiry === null ? null : BigInt(expiry);
    const serial = this.entries.get(key)?.serial ?? this.nextSerial++;
    this.entries.set(key, { value, expiresAtMs, exactExpiresAtMs, serial });
    if (expiresAtMs === null) {
      this.expiries.delete(key);
    } else {
      this.expiries.set(key, expiresAtMs);
      this.earliestExpiryMs = Math.min(this.earliestExpiryMs, expiresAtMs);
    }
    this.owner.onWritten(key);
  }

  /** Writes a value, or reports one that was changed in place, and keeps the key's expiry. */
  update(key: Bytes, value: Value): void {
    this.set(key, value, this.lookup(key)?.exactExpiresAtMs ?? null);
  }

  /** With no expiry check. */
  delete(key: Bytes): boolean {
    return this.remove(key, 'deleted');
  }

  flush(): void {
    this.entries.clear();
    this.expiries.clear();
    this.earliestExpiryMs = Infinity;
    this.owner.onFlushed();
  }

  /** Active expiry. Redis samples keys and may take several ticks to find one; this deletes all that are due. */
  expireSome(): void {
    if (this.expiries.size === 0) return;
    const nowMs = this.owner.nowMs();
    if (nowMs <= this.earliestExpiryMs || this.owner.expiryPolicy() !== 'delete') return;
    this.earliestExpiryMs = Infinity;
    for (const [key, expiresAtMs] of this.expiries) {
      if (nowMs > expiresAtMs) this.remove(key, 'expired');
      else this.earliestExpiryMs = Math.min(this.earliestExpiryMs, expiresAtMs);
    }
  }

  private remove(key: Bytes, reason: 'deleted' | 'expired'): boolean {
    if (!this.entries.delete(key)) return false;
    this.expiries.delete(key);
    this.owner.onRemoved(key, reason);
    return true;
  }
}
