import type { TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';

/** One tooth of a key's sawtooth: a TTL set at `fromMs`, draining until it is set again or the key is gone. */
export interface TtlTooth {
  fromMs: number;
  toMs: number;
  expiresAt: number;
  node: string;
  /** Whether it put off an expiry that the key already had on that node. */
  renewed: boolean;
}

/** The TTL of each lock that an app took, as the master that had the key counted it. A RedLock has no one TTL. */
export function readLockTtls(events: readonly TraceEvent[], durationMs: number): Map<string, TtlTooth[]> {
  const teethByLock = new Map<string, TtlTooth[]>();
  for (const event of events)
    if (event.type === 'lock.acquired' && event.kind !== 'semaphore' && event.kind !== 'redlock')
      teethByLock.set(event.lock, []);
  const replicas = new Set<string>();
  for (const event of events) {
    if (event.type === 'replication.following') replicas.add(event.node);
    if (event.type === 'node.promoted' || (event.type === 'node.started' && event.master === null))
      replicas.delete(event.node);
    if (event.type === 'node.crashed') {
      // Each tooth ends the one before, so only the last can still be draining.
      for (const teeth of teethByLock.values()) {
        const tooth = teeth.at(-1);
        if (tooth?.node === event.node) tooth.toMs = Math.min(tooth.toMs, event.at);
      }
    }
    if (event.type !== 'key.written' && event.type !== 'key.deleted' && event.type !== 'key.evicted') continue;
    const teeth = teethByLock.get(keyName(event));
    if (!teeth || replicas.has(event.node)) continue;
    const previous = teeth.at(-1);
    // A migrated key is written on its target before its source lets go of it.
    if (previous && (event.type === 'key.written' || previous.node === event.node)) {
      previous.toMs = Math.min(previous.toMs, event.at);
    }
    if (event.type === 'key.written' && event.expiresAt !== null) {
      const { at, expiresAt, node } = event;
      const renewed =
        previous?.node === node && previous.toMs === at && at < previous.expiresAt && expiresAt > previous.expiresAt;
      teeth.push({ fromMs: at, toMs: Math.min(expiresAt, durationMs), expiresAt, node, renewed });
    }
  }
  return teethByLock;
}
