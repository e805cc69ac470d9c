import {
  countUpTo,
  fromText,
  type KeyView,
  keyName,
  keyOfName,
  matchesGlob,
  type NodeView,
  replicaLag,
  type TraceEvent,
  type World,
} from '@slotscope/sim-core/view';

/** A key's name, and each node that has it at some time in the run. */
export type KnownKey = readonly [key: string, nodes: readonly string[]];

/** A key as one master and its replicas have it. During a split-brain, two masters each have a row for it. */
export interface KeyRow {
  key: string;
  master: NodeView;
  /** The master, unless only replicas have the key. */
  holder: NodeView;
  stored: KeyView;
}

/** A replica that `lags` has more of the stream to apply. One that `differs` has none, and still disagrees. */
export type CopyState = 'same' | 'lags' | 'differs' | 'down';

/** In order of name. */
export function readKnownKeys(events: readonly TraceEvent[]): KnownKey[] {
  const known = new Map<string, string[]>();
  for (const event of events) {
    if (event.type !== 'key.written') continue;
    const key = keyName(event);
    const nodes = known.get(key);
    if (!nodes) known.set(key, [event.node]);
    else if (!nodes.includes(event.node)) nodes.push(event.node);
  }
  return [...known].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** A pattern as KEYS takes it. Text with no wildcard is looked for anywhere in the name. */
export function filterKeys(keys: readonly KnownKey[], typed: string): readonly KnownKey[] {
  const pattern = typed.trim();
  if (!/[*?[]/.test(pattern)) return keys.filter(([key]) => key.includes(pattern));
  const bytes = fromText(pattern);
  return keys.filter(([key]) => matchesGlob(bytes, fromText(keyOfName(key))));
}

/** The top of a chain of replicas. */
export function masterOf({ nodes }: World, node: NodeView): NodeView {
  const chain = new Set([node]);
  for (const link of chain) chain.add(nodes.get(link.master ?? '') ?? link);
  return [...chain].at(-1) ?? node;
}

export function keyRows(world: World, keys: readonly KnownKey[], onlyOn?: string): KeyRow[] {
  const masters = new Map([...world.nodes.values()].map((node) => [node, masterOf(world, node)]));
  return keys.flatMap(([key, names]) => {
    const rows: KeyRow[] = [];
    for (const name of names) {
      const node = onlyOn && name !== onlyOn ? undefined : world.nodes.get(name);
      const master = node && masters.get(node);
      const copy = node?.keys.get(key);
      if (!node || !master || !copy || rows.some((row) => row.master === master)) continue;
      const original = onlyOn ? undefined : master.keys.get(key);
      rows.push({ key, master, holder: original ? master : node, stored: original ?? copy });
    }
    // A crashed master is listed only until another has the key.
    const running = rows.filter(({ master }) => master.status !== 'crashed');
    return running.length > 0 ? running : rows;
  });
}

export function copyState(world: World, { key, master }: KeyRow, replica: NodeView): CopyState {
  if (replica.status === 'crashed') return 'down';
  if (isAlike(master.keys.get(key), replica.keys.get(key))) return 'same';
  return replicaLag(world, replica) > 0 || !replica.masterLinkUp ? 'lags' : 'differs';
}

function isAlike(one: KeyView | undefined, other: KeyView | undefined): boolean {
  const expiryGapMs = Math.abs((one?.expiresAt ?? -1) - (other?.expiresAt ?? -1));
  return expiryGapMs < 1 && JSON.stringify(one?.value) === JSON.stringify(other?.value);
}

export function lastWrite(events: readonly TraceEvent[], row: KeyRow, timeMs: number): TraceEvent | undefined {
  for (let id = countUpTo(events, ({ at }) => at, timeMs) - 1; id >= 0; id--) {
    const event = events[id];
    if (event?.type === 'key.written' && keyName(event) === row.key && event.node === row.holder.name) return event;
  }
  return undefined;
}
