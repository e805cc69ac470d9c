import type { Bytes } from '../resp/bytes.ts';
import { POINTER_BYTES, sdsBytes } from './memory.ts';
import { DICT_ENTRY_BYTES, Dict } from './structures/dict.ts';
import { afterUse, countsFrequency, type UsageContext, usageOf } from './usage.ts';
import type { Value } from './value.ts';

export type RemovalReason = 'deleted' | 'expired' | 'evicted';

/** What a keyspace needs of the server around it. `db` is the keyspace's index. */
export interface KeyspaceOwner extends UsageContext {
  /** The wall clock. It stands still for the length of a command, script or transaction. */
  nowMs(): number;
  /**
   * What a key past its expiry is: deleted (a master), hidden (a replica's clients), or
   * still there (the commands that a replica gets from its master).
   */
  expiryPolicy(): 'delete' | 'hide' | 'ignore';
  /** A command looked for the key. `isRead` is set where it is known to be for reading. */
  onLookup(key: Bytes, db: number, isFound: boolean, isRead: boolean): void;
  /** The key was written, or its expiry changed. Called after the change. `isNew` is false for a key that is loaded. */
  onWritten(key: Bytes, db: number, isNew: boolean): void;
  onRemoved(key: Bytes, db: number, reason: RemovalReason): void;
  /** Called before the keys go. `db` is absent when all databases are emptied. */
  onFlushing(db: number | undefined): void;
  /** Called after the two have changed places. */
  onSwapped(first: Keyspace, second: Keyspace): void;
}

export interface Entry {
  readonly value: Value;
  readonly expiresAtMs: number | null;
  /** The same moment to the last digit: Redis accepts expiry times up to 2^63, beyond what a number holds. */
  readonly exactExpiresAtMs: bigint | null;
  /** The key, its value and its place in the table, when last written. */
  readonly memoryBytes: number;
  /** See usage.ts. */
  usage: number;
}

/** All that SWAPDB exchanges. */
class Contents {
  readonly entries = new Dict<Entry>('when asked');
  readonly expiries = new Dict<number>('when asked');
  entryBytes = 0;
  /** Where active expiry goes on, and its estimate for INFO. */
  expiryCursor = 0;
  averageTtlMs = 0;
}

/** One database of a node. */
export class Keyspace {
  /** For the cron, eviction and SCAN. Keys are added and removed through the methods below. */
  contents = new Contents();

  constructor(
    readonly owner: KeyspaceOwner,
    readonly index = 0,
  ) {}

  /** Counts keys that are past their expiry but not yet deleted, as DBSIZE does. */
  get size(): number {
    return this.contents.entries.size;
  }

  get expiringCount(): number {
    return this.contents.expiries.size;
  }

  get memoryBytes(): number {
    const { entries, expiries, entryBytes } = this.contents;
    return entryBytes + expiries.size * DICT_ENTRY_BYTES + (entries.bucketCount + expiries.bucketCount) * POINTER_BYTES;
  }

  /** In the table's order, with no expiry check. */
  keys(): IterableIterator<Bytes> {
    return this.contents.entries.keys();
  }

  /** With no expiry check. */
  peek(key: Bytes): Entry | undefined {
    return this.contents.entries.get(key);
  }

  /** The entry unless it has expired, which on a master deletes it. Counts as no use of the key, and no hit or miss. */
  find(key: Bytes): Entry | undefined {
    const entry = this.peek(key);
    if (entry === undefined || !this.hasExpired(entry)) return entry;
    if (this.owner.expiryPolicy() === 'delete') this.remove(key, 'expired');
    return undefined;
  }

  /** A hit or a miss, but no use of the key: for TYPE, TTL and the like. */
  inspect(key: Bytes, isRead = true): Entry | undefined {
    const entry = this.find(key);
    this.owner.onLookup(key, this.index, entry !== undefined, isRead);
    return entry;
  }

  /** The entry as a command sees it. Each call is a use of the key and, in a read-only command, a hit or a miss. */
  lookup(key: Bytes, isRead = false): Entry | undefined {
    const entry = this.inspect(key, isRead);
    if (entry) entry.usage = afterUse(this.owner, entry.usage);
    return entry;
  }

  has(key: Bytes): boolean {
    return this.lookup(key) !== undefined;
  }

  get(key: Bytes): Value | undefined {
    return this.lookup(key)?.value;
  }

  /** `get` for a key that a write command only reads, such as a source of SUNIONSTORE: a hit or a miss there too. */
  read(key: Bytes): Value | undefined {
    return this.lookup(key, true)?.value;
  }

  isExpired(key: Bytes): boolean {
    const entry = this.peek(key);
    return entry !== undefined && this.hasExpired(entry);
  }

  /** `usage` is for a key that brings its past along, as by RENAME. */
  set(key: Bytes, value: Value, expiry: number | bigint | null, usage?: number): void {
    this.owner.onWritten(key, this.index, this.put(key, this.find(key) ?? this.peek(key), value, expiry, usage));
  }

  /** Writes a value, or reports one that was changed in place, and keeps the key's expiry. */
  update(key: Bytes, value: Value): void {
    const live = this.find(key);
    const isNew = this.put(key, live ?? this.peek(key), value, live?.exactExpiresAtMs ?? null);
    this.owner.onWritten(key, this.index, isNew);
  }

  /** Adds a key from a snapshot. */
  load(key: Bytes, value: Value, expiry: bigint | null): void {
    this.put(key, this.peek(key), value, expiry);
    this.owner.onWritten(key, this.index, false);
  }

  /** With no expiry check. */
  delete(key: Bytes): boolean {
    return this.remove(key, 'deleted');
  }

  remove(key: Bytes, reason: RemovalReason): boolean {
    const { contents } = this;
    const entry = this.peek(key);
    if (!entry) return false;
    contents.entries.delete(key);
    contents.entryBytes -= entry.memoryBytes;
    if (entry.expiresAtMs !== null) this.forgetExpiry(key);
    this.owner.onRemoved(key, this.index, reason);
    return true;
  }

  /** The owner is not told: `Databases.flush` does that. */
  clear(): void {
    this.contents = new Contents();
  }

  private hasExpired({ expiresAtMs }: Entry): boolean {
    // Redis keeps a key through the millisecond that its expiry names.
    return expiresAtMs !== null && this.owner.nowMs() > expiresAtMs && this.owner.expiryPolicy() !== 'ignore';
  }

  /** True if the key is new. */
  private put(
    key: Bytes,
    old: Entry | undefined,
    value: Value,
    expiry: number | bigint | null,
    usage?: number,
  ): boolean {
    const { contents, owner } = this;
    const expiresAtMs = expiry === null ? null : Number(expiry);
    const memoryBytes = DICT_ENTRY_BYTES + sdsBytes(key.length) + value.memoryBytes;
    contents.entryBytes += memoryBytes - (old?.memoryBytes ?? 0);
    if (expiresAtMs !== null) {
      contents.expiries.set(key, expiresAtMs);
    } else if (old && old.expiresAtMs !== null) this.forgetExpiry(key);
    return contents.entries.set(key, {
      value,
      expiresAtMs,
      exactExpiresAtMs: expiry === null ? null : BigInt(expiry),
      memoryBytes,
      usage: usage ?? (old && countsFrequency(owner.settings) ? old.usage : usageOf(owner)),
    });
  }

  private forgetExpiry(key: Bytes): void {
    const { contents } = this;
    contents.expiries.delete(key);
    if (contents.expiries.size === 0) contents.averageTtlMs = 0;
  }
}
