import type { TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';
import { claimOf } from '../events/lock-kinds.ts';

export type SpanKind = 'wait' | 'hold' | 'abandoned' | 'crashed' | 'frozen' | 'cut' | 'migration';

/** A stretch of time in which something was so. It is opened by `event`. */
export interface Span {
  kind: SpanKind;
  event: TraceEvent;
  fromMs: number;
  toMs: number;
}

/** One tooth of a key's sawtooth: a TTL set at `fromMs`, draining until it is set again or the key is gone. */
export interface TtlTooth {
  fromMs: number;
  toMs: number;
  expiresAt: number;
  node: string;
  /** Whether it put off an expiry that the key already had on that node. */
  renewed: boolean;
}

/** Waits, holds, faults and slot moves, in order of their start. What never ended lasts until `durationMs`. */
export function readSpans(events: readonly TraceEvent[], durationMs: number): Span[] {
  const spans: Span[] = [];
  const openSpans = new Map<string, Span>();
  let event: TraceEvent;
  const open = (kind: SpanKind, subject: string): void => {
    if (openSpans.has(`${kind} ${subject}`)) return;
    const span = { kind, event, fromMs: event.at, toMs: durationMs };
    spans.push(span);
    openSpans.set(`${kind} ${subject}`, span);
  };
  const end = (name: string): void => {
    const span = openSpans.get(name);
    if (span) span.toMs = event.at;
    openSpans.delete(name);
  };
  const closeNamed = (kind: SpanKind, subject: string): void => end(`${kind} ${subject}`);
  const closeAllOf = (host: string): void => {
    for (const [name, { event: opener }] of openSpans) {
      if (('app' in opener && opener.app === host) || ('node' in opener && opener.node === host)) end(name);
    }
  };

  for (event of events) {
    switch (event.type) {
      case 'lock.waiting':
        // A RedLock's last nodes may say no after a majority has said yes.
        if (!openSpans.has(`hold ${claimOf(event)}`)) open('wait', claimOf(event));
        break;
      case 'lock.acquired':
      case 'lock.gave-up':
        if (!event.on) closeNamed('wait', claimOf(event));
        break;
      case 'latch.waiting':
      case 'limiter.waiting':
        open('wait', `${event.task}`);
        break;
      case 'latch.passed':
      case 'latch.gave-up':
      case 'limiter.granted':
      case 'limiter.gave-up':
        closeNamed('wait', `${event.task}`);
        break;
      case 'hold.began':
        closeNamed('wait', claimOf(event));
        open('hold', claimOf(event));
        break;
      case 'hold.left':
        closeNamed('hold', claimOf(event));
        break;
      case 'hold.abandoned':
        open('abandoned', claimOf(event));
        break;
      case 'lock.lost':
        if (!event.on) closeNamed('abandoned', claimOf(event));
        break;
      case 'app.crashed':
        closeAllOf(event.app);
        open('crashed', event.app);
        break;
      case 'app.started':
        closeNamed('crashed', event.app);
        break;
      case 'node.crashed':
        closeAllOf(event.node);
        open('crashed', event.node);
        break;
      case 'node.started':
        closeNamed('crashed', event.node);
        break;
      case 'app.frozen':
      case 'node.frozen':
        open('frozen', 'app' in event ? event.app : event.node);
        break;
      case 'app.thawed':
      case 'node.thawed':
        closeNamed('frozen', 'app' in event ? event.app : event.node);
        break;
      case 'link.cut':
        open('cut', `${event.from} ${event.to}`);
        break;
      case 'link.healed':
        closeNamed('cut', `${event.from} ${event.to}`);
        break;
      case 'slot.migrating':
        open('migration', `${event.node} ${event.slot}`);
        break;
      case 'slot.stable':
        closeNamed('migration', `${event.node} ${event.slot}`);
        break;
    }
  }
  return spans;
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
    if (event.type === 'node.promoted') replicas.delete(event.node);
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
