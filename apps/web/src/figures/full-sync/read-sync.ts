import type { EventOf, TraceEvent } from '@slotscope/sim-core/view';

export const PHASES = ['asking', 'snapshot', 'loaded', 'streaming'] as const;

export const SYNC_EVENTS = [
  'sync.full',
  'sync.buffered',
  'replication.link',
  'replication.acked',
  'replica.dropped',
  'link.slowed',
] as const;

/** A replica's latest full sync. */
export interface Sync {
  attempt: number;
  phase: (typeof PHASES)[number];
  /** `crossingMs` is the latency that its link had been slowed to, if any. */
  snapshot?: { offset: number; sentAt: number; crossingMs?: number };
  buffer?: { usedBytes: number; limitBytes: number };
  dropped?: EventOf<'replica.dropped'>['reason'];
}

export function readSync(events: readonly TraceEvent[], master: string, replica: string): Sync {
  let sync: Sync = { attempt: 0, phase: 'asking' };
  let crossingMs: number | undefined;
  for (const event of events) {
    if (event.type === 'link.slowed' && event.from === master && event.to === replica) {
      crossingMs = event.latencyMs ?? undefined;
    } else if (event.type === 'replication.link' && event.node === replica && event.up) {
      sync.phase = sync.phase === 'snapshot' ? 'loaded' : 'streaming';
    }
    if (!('replica' in event) || event.replica !== replica) continue;
    if (event.type === 'sync.full') {
      const snapshot = { offset: event.offset, sentAt: event.at, crossingMs };
      sync = { attempt: sync.attempt + 1, phase: 'snapshot', snapshot };
    } else if (event.type === 'sync.buffered') {
      sync.buffer = { usedBytes: event.usedBytes, limitBytes: event.limitBytes };
    } else if (event.type === 'replica.dropped') {
      sync = { ...sync, phase: 'asking', dropped: event.reason };
    } else if (event.type === 'replication.acked' && sync.phase === 'loaded') {
      sync = { ...sync, phase: 'streaming', buffer: sync.buffer && { ...sync.buffer, usedBytes: 0 } };
    }
  }
  return sync;
}
