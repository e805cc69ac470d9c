import type { TraceEvent } from '../events/index.ts';
import { claimOf } from '../events/lock-kinds.ts';

type SpanKind = 'wait' | 'hold' | 'abandoned' | 'crashed' | 'frozen' | 'cut' | 'migration';

/** A stretch of time in which something was so. It is opened by `event`. */
export interface Span {
  kind: SpanKind;
  event: TraceEvent;
  fromMs: number;
  toMs: number;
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
