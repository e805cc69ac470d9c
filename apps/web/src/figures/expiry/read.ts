import type { TraceEvent } from '@slotscope/sim-core/view';

export const FATES = ['live', 'overdue', 'lazy', 'swept'] as const;

export interface Mortal {
  key: string;
  fate: (typeof FATES)[number];
  /** How long it has stayed, or did stay, past its time. Negative while it has time left. */
  lateMs: number;
}

/** The keys of a node's first database that have a TTL, or that expired. */
export function readMortals(events: readonly TraceEvent[], node: string | undefined, nowMs: number): Mortal[] {
  const keys = new Map<string, { expiresAt: number; end?: { at: number; fate: Mortal['fate'] } }>();
  const commands = new Set<number | null>();
  for (const event of events) {
    if (!('node' in event) || event.node !== node || 'db' in event) continue;
    if (event.type === 'command.received') commands.add(event.id);
    else if (event.type === 'keyspace.flushed') keys.clear();
    else if (event.type === 'key.written' && event.expiresAt !== null)
      keys.set(event.key, { expiresAt: event.expiresAt });
    else if (event.type === 'key.expired') {
      const known = keys.get(event.key);
      if (known) known.end = { at: event.at, fate: commands.has(event.cause) ? 'lazy' : 'swept' };
    } else if (event.type === 'key.written' || event.type === 'key.deleted' || event.type === 'key.evicted') {
      keys.delete(event.key);
    }
  }
  return [...keys].map(([key, { expiresAt, end }]) => ({
    key,
    fate: end?.fate ?? (nowMs > expiresAt ? 'overdue' : 'live'),
    lateMs: (end?.at ?? nowMs) - expiresAt,
  }));
}
