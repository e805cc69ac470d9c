import type { EventOf, StoredValue } from '@slotscope/sim-core/view';

export const RACE_EVENTS = [
  'store.created',
  'store.read',
  'store.written',
  'store.refused',
  'step.skipped',
  'step.answered',
  'hold.began',
  'hold.ended',
  'lock.waiting',
  'key.expired',
  'app.frozen',
  'app.thawed',
  'app.crashed',
] as const;

type RaceEvent = EventOf<(typeof RACE_EVENTS)[number]>;

/** One thing that an app did or met, and how the value stood afterwards. */
export interface Beat {
  event: RaceEvent;
  app: string;
  value: StoredValue;
  /** The highest token that a fencing store has seen. */
  highest?: number;
  /** A write by an app whose last read another's write has since overtaken. */
  isStale: boolean;
}

export interface Race {
  store: string;
  initial: StoredValue;
  fencing: boolean;
  /** In order of appearance. */
  apps: string[];
  beats: Beat[];
}

/** The dealings with one value, by default the first. It starts after the last access to any other value before them. */
export function readRace(events: readonly RaceEvent[], wanted?: string): Race | undefined {
  const created = events.find((event) => event.type === 'store.created' && event.store === (wanted ?? event.store));
  if (created?.type !== 'store.created') return undefined;
  const { store, fencing } = created;
  const holders = new Map<string, string>();
  const waiting = new Set<string>();
  const upToDate = new Map<string, boolean>();
  let { value } = created;
  let highest: number | undefined;
  let beats: Beat[] = [];
  for (const event of events) {
    if (event.type === 'store.created') continue;
    if ('store' in event && event.store !== store) {
      if (upToDate.size === 0) beats = [];
      continue;
    }
    if (event.type === 'lock.waiting' && waiting.has(event.owner)) continue;
    if (event.type === 'lock.waiting') waiting.add(event.owner);
    if (event.type === 'hold.began') holders.set(event.lock, event.app);
    if (event.type === 'hold.ended' && event.end !== 'released') continue;
    const app = event.type === 'key.expired' ? holders.get(event.key) : event.app;
    if (event.type === 'key.expired') holders.delete(event.key);
    if (app === undefined) continue;
    const isStale = event.type === 'store.written' && upToDate.get(app) === false;
    if (event.type === 'store.written') for (const other of upToDate.keys()) upToDate.set(other, false);
    if (event.type === 'store.read' || event.type === 'store.written') {
      upToDate.set(app, true);
      value = event.value;
      if (fencing) highest = event.token ?? highest;
    }
    beats.push({ event, app, value, highest, isStale });
  }
  return { store, initial: created.value, fencing, apps: [...new Set(beats.map(({ app }) => app))], beats };
}
