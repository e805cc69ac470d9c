import type { TraceEvent, World } from '@slotscope/sim-core/view';

export interface Home {
  key: string;
  /** The masters on which it was first and last written. */
  first: string;
  now: string;
}

export function readHomes(events: readonly TraceEvent[], { nodes }: World): Home[] {
  const homes = new Map<string, Home>();
  for (const event of events) {
    if (event.type !== 'key.written' || nodes.get(event.node)?.master !== null) continue;
    const { key, node } = event;
    homes.set(key, { key, first: homes.get(key)?.first ?? node, now: node });
  }
  return [...homes.values()];
}

export function readTraffic(events: readonly TraceEvent[]): Record<'requests' | 'redirects' | 'failures', number> {
  const requests = new Set<string>();
  let [redirects, failures] = [0, 0];
  for (const event of events) {
    if (event.type === 'request.started' && event.traffic) requests.add(`${event.app} ${event.request}`);
    if (event.type === 'request.finished' && event.error && requests.has(`${event.app} ${event.request}`)) failures++;
    if (event.type === 'redirect.moved' || event.type === 'redirect.ask') redirects++;
  }
  return { requests: requests.size, redirects, failures };
}
