import type { Random } from '../kernel/random.ts';
import { type Bytes, display } from '../resp/bytes.ts';
import type { Argv } from '../resp/reply.ts';
import type { Keyspace, KeyspaceOwner, RemovalReason } from '../store/keyspace.ts';
import type { StoreSettings } from '../store/settings.ts';
import type { Effect } from './hooks.ts';
import { notify } from './notifications.ts';
import type { Server } from './server.ts';

/** By INFO's names. */
const NO_COUNTS = { expired_keys: 0, evicted_keys: 0, keyspace_hits: 0, keyspace_misses: 0 };

/** The `db` field of a key's events. */
export const inDatabase = (db: number): { db?: number } => (db === 0 ? {} : { db });

/** Gathers what one command, script or transaction does to the keyspace, and reports it as a whole when that ends. */
export class Changes implements KeyspaceOwner {
  /** The running command is read-only, so each key that it looks for is a hit or a miss. */
  isReading = false;
  readonly counts = { ...NO_COUNTS };
  private frozenMs: number | undefined;
  private effects: Effect[] = [];
  private followUps: (() => void)[] = [];
  /** The keys whose final state the trace has yet to hear, by database. */
  private readonly touched = new Map<number, Set<Bytes>>();

  constructor(private readonly server: Server) {
    server.hooks.statsReset.push(() => Object.assign(this.counts, NO_COUNTS));
  }

  get settings(): StoreSettings {
    return this.server.config;
  }

  get random(): Random {
    return this.server.commandRandom;
  }

  atomically<Result>(action: () => Result): Result {
    if (this.frozenMs !== undefined) return action();
    this.frozenMs = this.server.host.wallMs;
    try {
      return action();
    } finally {
      // A served node outlives a command that throws, and its replicas must still hear what was written.
      this.frozenMs = undefined;
      this.report();
    }
  }

  propagate(argv: Argv, db = 0): void {
    // Keys that the cron expires are unrelated, so each travels alone.
    if (this.frozenMs === undefined) this.announce([{ db, argv }]);
    else this.effects.push({ db, argv });
  }

  /** Puts `action` after the key events and the propagation of the running command. */
  afterwards(action: () => void): void {
    if (this.frozenMs === undefined) action();
    else this.followUps.push(action);
  }

  /** Deletes a key with no `key.deleted`, for a caller that has a better event for it. */
  deleteUnreported(key: Bytes, db = 0): void {
    this.server.databases.at(db).delete(key);
    this.touched.get(db)?.delete(key);
  }

  nowMs(): number {
    return this.frozenMs ?? this.server.host.wallMs;
  }

  expiryPolicy(): ReturnType<KeyspaceOwner['expiryPolicy']> {
    return this.server.hooks.expiryPolicy();
  }

  onLookup(key: Bytes, db: number, isFound: boolean, isRead: boolean): void {
    if (!isRead && !this.isReading) return;
    this.counts[isFound ? 'keyspace_hits' : 'keyspace_misses']++;
    if (!isFound) notify(this.server, 'm', 'keymiss', key, db);
  }

  onWritten(key: Bytes, db: number, isNew: boolean): void {
    this.touch(key, db);
    this.server.watches.trip(key, db);
    for (const hook of this.server.hooks.keyWritten) hook(key, db);
    if (isNew) notify(this.server, 'n', 'new', key, db);
  }

  onRemoved(key: Bytes, db: number, reason: RemovalReason): void {
    const { server } = this;
    const { hooks, trace, name: node } = server;
    this.touch(key, db);
    server.watches.trip(key, db);
    for (const hook of hooks.keyRemoved) hook(key, db);
    if (reason === 'deleted') return;
    this.touched.get(db)?.delete(key);
    this.counts[`${reason}_keys`]++;
    const removal = trace.emit({ type: `key.${reason}`, node, key: display(key), ...inDatabase(db) });
    trace.because(removal, () => {
      notify(server, reason === 'expired' ? 'x' : 'e', reason, key, db);
      // Eviction comes before a command, and is no part of it.
      if (reason === 'evicted') this.announce([{ db, argv: ['DEL', key] }]);
      else this.propagate(['DEL', key], db);
    });
  }

  /** `keyspace.flushed` means that the node has no key left. Short of that, the trace hears of each key. */
  onFlushing(db: number | undefined): void {
    const { watches, hooks, trace, databases, name } = this.server;
    const only = db === undefined ? undefined : databases.at(db);
    watches.tripExisting(only);
    if (only && only.size < databases.keyCount) {
      for (const key of only.keys()) {
        this.touch(key, only.index);
        for (const hook of hooks.keyRemoved) hook(key, only.index);
      }
      return;
    }
    this.touched.clear();
    for (const hook of hooks.flushed) hook();
    trace.emit({ type: 'keyspace.flushed', node: name });
  }

  onSwapped(first: Keyspace, second: Keyspace): void {
    const { watches, hooks } = this.server;
    watches.tripSwapped(first, second);
    for (const key of new Set([...first.keys(), ...second.keys()])) {
      for (const keyspace of [first, second]) {
        this.touch(key, keyspace.index);
        for (const hook of keyspace.peek(key) ? hooks.keyWritten : hooks.keyRemoved) hook(key, keyspace.index);
      }
    }
  }

  private touch(key: Bytes, db: number): void {
    if (!this.server.trace.isDetailed) return;
    const keys = this.touched.get(db);
    if (keys) keys.add(key);
    else this.touched.set(db, new Set([key]));
  }

  private report(): void {
    if (this.touched.size > 0) {
      for (const [db, keys] of this.touched) for (const key of keys) this.reportKey(key, db);
      this.touched.clear();
    }
    const { effects, followUps } = this;
    if (effects.length > 0) {
      this.effects = [];
      this.announce(effects);
    }
    if (followUps.length > 0) {
      this.followUps = [];
      for (const action of followUps) action();
    }
  }

  private announce(effects: readonly Effect[]): void {
    for (const hook of this.server.hooks.effects) hook(effects);
  }

  private reportKey(bytes: Bytes, db: number): void {
    const { trace, host, databases, name: node } = this.server;
    const entry = databases.at(db).peek(bytes);
    const key = display(bytes);
    if (!entry) {
      trace.emit({ type: 'key.deleted', node, key, ...inDatabase(db) });
      return;
    }
    const expiresAt = entry.expiresAtMs === null ? null : host.toTimelineMs(entry.expiresAtMs);
    trace.emit({ type: 'key.written', node, key, value: entry.value.preview(), expiresAt, ...inDatabase(db) });
  }
}
