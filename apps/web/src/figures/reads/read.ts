import type { TraceEvent, World } from '@slotscope/sim-core/view';
import { formatValue } from '../../wording/value.ts';

interface Write {
  id: number;
  at: number;
  node: string;
  value: string;
}

export interface Read {
  id: number;
  app: string;
  node: string;
  /** What each node held at that moment. */
  held: ReadonlyMap<string, string>;
  latest: string | undefined;
  /** How long the master had had a newer value. Undefined for a fresh read. */
  staleMs?: number;
}

export interface ReadLog {
  key: string;
  rows: (Write | Read)[];
}

/** The masters' writes of one key, and the apps' GETs of it. Without `key`, it is the one last written. */
export function readLog(
  events: readonly TraceEvent[],
  { nodes }: World,
  options: { key?: string; app?: string },
): ReadLog | undefined {
  const key = options.key ?? events.findLast((event) => event.type === 'key.written')?.key;
  if (key === undefined) return undefined;
  const held = new Map<string, string>();
  const writes: Write[] = [];
  const rows: ReadLog['rows'] = [];
  for (const event of events) {
    if (event.type === 'key.written' && event.key === key) {
      const write = { id: event.id, at: event.at, node: event.node, value: formatValue(event.value) };
      held.set(write.node, write.value);
      if (nodes.get(write.node)?.master !== null) continue;
      writes.push(write);
      rows.push(write);
    } else if (event.type === 'command.replied' && event.command === 'GET' && event.key === key) {
      const { id, at, app, node } = event;
      if (!app || app !== (options.app ?? app)) continue;
      const missed = writes[writes.findLastIndex(({ value }) => value === held.get(node)) + 1];
      rows.push({
        id,
        app,
        node,
        held: new Map(held),
        latest: writes.at(-1)?.value,
        staleMs: missed && at - missed.at,
      });
    }
  }
  return { key, rows };
}
