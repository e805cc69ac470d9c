import { isError, type TraceEvent } from '@slotscope/sim-core/view';
import type { Violation } from '../../wording/violation.ts';

export const FATES = ['copied', 'alone', 'refused', 'lost'] as const;
type Fate = (typeof FATES)[number];

/** One answer that a node gave to an app's write. */
export interface Entry {
  id: number;
  at: number;
  node: string;
  key: string;
  /** The reply, if it is a number. */
  count?: number;
  fate: Fate;
  isBeforeFault: boolean;
}

const REFUSAL = /^(CLUSTERDOWN|NOREPLICAS|READONLY)/;

/** `violations` are those that have happened so far. */
export function readLedger(events: readonly TraceEvent[], violations: readonly Violation[]): Entry[] {
  const entries: Entry[] = [];
  const masterOf = new Map<string, string | null>();
  /** By the command that wrote: where its master's stream stood after it. */
  const offsets = new Map<number | null, number>();
  let uncopied: { entry: Entry; cause: number | null }[] = [];
  let writer: number | null | undefined;
  let isBeforeFault = true;

  for (const event of events) {
    if (event.type === 'link.cut' || event.type === 'node.crashed') isBeforeFault = false;
    else if (event.type === 'node.started' || event.type === 'replication.following') {
      masterOf.set(event.node, event.master);
      uncopied = uncopied.filter(({ entry }) => entry.node !== event.node);
    } else if (event.type === 'node.promoted') masterOf.set(event.node, null);
    else if (event.type === 'key.written') writer = event.cause;
    else if (event.type === 'replication.advanced') {
      const master = masterOf.get(event.node);
      if (!master) offsets.set(event.cause, event.offset);
      for (const { entry, cause } of uncopied) {
        if (entry.node === master && (offsets.get(cause) ?? Infinity) <= event.offset) entry.fate = 'copied';
      }
      uncopied = uncopied.filter(({ entry }) => entry.fate === 'alone');
    } else if (event.type === 'command.replied' && event.app && event.key !== undefined) {
      const { id, at, node, key, reply, cause } = event;
      const isRefused = isError(reply) && REFUSAL.test(reply.error);
      if (!isRefused && cause !== writer) continue;
      const count = typeof reply === 'number' ? reply : undefined;
      const entry: Entry = { id, at, node, key, count, fate: isRefused ? 'refused' : 'alone', isBeforeFault };
      entries.push(entry);
      if (!isRefused) uncopied.push({ entry, cause });
    }
  }
  for (const violation of violations) markLost(entries, violation);
  return entries;
}

function markLost(entries: readonly Entry[], violation: Violation): void {
  if (violation.check !== 'lost-write') return;
  const { node, key, writtenAt, writes } = violation;
  const since = entries.filter((entry) => entry.node === node && entry.key === key && entry.at >= writtenAt);
  for (const entry of since.filter(({ fate }) => fate !== 'refused').slice(0, writes)) entry.fate = 'lost';
}
