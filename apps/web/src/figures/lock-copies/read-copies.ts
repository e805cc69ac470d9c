import type { TraceEvent, World } from '@slotscope/sim-core/view';

export const COPY_EVENTS = ['script.ran', 'command.received', 'command.replied'] as const;

/** One node's key for a lock. */
export interface Copy {
  app: string | undefined;
  expiresAt: number | null;
}

/** The lock that the run's apps went for first. */
export function firstLock(events: readonly TraceEvent[]): string {
  return events.flatMap((event) => (event.type === 'script.ran' && event.app ? event.keys : []))[0] ?? '';
}

/** By node. A key names only an owner, so its app is the one that passed that owner to a script. */
export function readCopies(world: World, events: readonly TraceEvent[], lock: string): Map<string, Copy> {
  const scripts = events.filter((event) => event.type === 'script.ran').filter(({ keys }) => keys.includes(lock));
  const copies = new Map<string, Copy>();
  for (const { name, status, keys } of world.nodes.values()) {
    const key = keys.get(lock);
    if (key?.value.type !== 'hash' || status === 'crashed') continue;
    const owners = key.value.fields.map(([owner]) => owner);
    const app = scripts.findLast(({ args }) => args.some((argument) => owners.includes(argument)))?.app;
    copies.set(name, { app, expiresAt: key.expiresAt });
  }
  return copies;
}

/** By app: the WAIT that followed its latest script on the lock. `count` is absent until it is answered. */
export function readWaits(events: readonly TraceEvent[], lock: string): Map<string, { count?: number }> {
  const waits = new Map<string, { count?: number }>();
  for (const event of events) {
    if (!('app' in event) || !event.app) continue;
    if (event.type === 'script.ran' && event.keys.includes(lock)) waits.delete(event.app);
    else if (event.type === 'command.received' && event.command === 'WAIT') waits.set(event.app, {});
    else if (event.type === 'command.replied' && event.command === 'WAIT' && typeof event.reply === 'number')
      waits.set(event.app, { count: event.reply });
  }
  return waits;
}
