import { type Bytes, display } from '../resp/bytes.ts';
import type { Argv } from '../resp/reply.ts';
import type { KeyspaceOwner } from '../store/keyspace.ts';
import { previewValue } from '../store/preview.ts';
import type { Server } from './server.ts';

/** Gathers what one command, script or transaction does to the keyspace, and reports it as a whole when that ends. */
export class Changes implements KeyspaceOwner {
  private frozenMs: number | undefined;
  private effects: Argv[] = [];
  private followUps: (() => void)[] = [];
  /** The keys whose final state the trace has yet to hear. */
  private readonly touched = new Set<Bytes>();

  constructor(private readonly server: Server) {}

  atomically<Result>(action: () => Result): Result {
    if (this.frozenMs !== undefined) return action();
    this.frozenMs = this.server.host.wallMs;
    const result = action();
    this.frozenMs = undefined;
    this.report();
    return result;
  }

  propagate(effect: Argv): void {
    // Keys that the cron expires are unrelated, so each travels alone.
    if (this.frozenMs === undefined) this.announce([effect]);
    else this.effects.push(effect);
  }

  /** Puts `action` after the key events and the propagation of the running command. */
  afterwards(action: () => void): void {
    if (this.frozenMs === undefined) action();
    else this.followUps.push(action);
  }

  /** Deletes a key with no `key.deleted`, for a caller that has a better event for it. */
  deleteUnreported(key: Bytes): void {
    this.server.keyspace.delete(key);
    this.touched.delete(key);
  }

  nowMs(): number {
    return this.frozenMs ?? this.server.host.wallMs;
  }

  expiryPolicy(): ReturnType<KeyspaceOwner['expiryPolicy']> {
    return this.server.hooks.expiryPolicy();
  }

  onWritten(key: Bytes): void {
    this.touched.add(key);
    this.server.watches.trip(key);
    for (const hook of this.server.hooks.keyWritten) hook(key);
  }

  onRemoved(key: Bytes, reason: 'deleted' | 'expired'): void {
    const { watches, hooks, trace, name } = this.server;
    watches.trip(key);
    for (const hook of hooks.keyRemoved) hook(key);
    if (reason === 'deleted') {
      this.touched.add(key);
      return;
    }
    this.touched.delete(key);
    const expiry = trace.emit({ type: 'key.expired', node: name, key: display(key) });
    trace.because(expiry, () => this.propagate(['DEL', key]));
  }

  onFlushed(): void {
    const { watches, hooks, trace, name } = this.server;
    this.touched.clear();
    watches.tripExisting();
    for (const hook of hooks.flushed) hook();
    trace.emit({ type: 'keyspace.flushed', node: name });
  }

  private report(): void {
    for (const key of this.touched) this.reportKey(key);
    this.touched.clear();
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

  private announce(effects: readonly Argv[]): void {
    for (const hook of this.server.hooks.effects) hook(effects);
  }

  private reportKey(key: Bytes): void {
    const { trace, host, keyspace, name: node } = this.server;
    const entry = keyspace.peek(key);
    if (!entry) {
      trace.emit({ type: 'key.deleted', node, key: display(key) });
      return;
    }
    const expiresAt = entry.expiresAtMs === null ? null : host.toTimelineMs(entry.expiresAtMs);
    trace.emit({ type: 'key.written', node, key: display(key), value: previewValue(entry.value), expiresAt });
  }
}
