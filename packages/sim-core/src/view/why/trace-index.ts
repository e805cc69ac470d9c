import type { EventId, EventOf, EventType, TraceEvent } from '../../events/index.ts';
import { keyName } from '../../events/key-name.ts';
import { countUpTo } from '../history.ts';

/** Something whose state changes over a run, and whom it is about. */
export type Topic =
  | `${'status' | 'role' | 'clock' | 'wipe' | 'sync' | 'cluster' | 'slots' | 'epoch' | 'vote' | 'redirect'} ${string}`
  | `${'watch' | 'map' | 'request' | 'lock' | 'limiter' | 'synchronizer' | 'task' | 'confirmation' | 'store'} ${string}`
  | `${'link' | 'latency' | 'opinion' | 'key' | 'move'} ${string} ${string}`;

const NONE: readonly never[] = [];

function topicsOf(event: TraceEvent): readonly Topic[] {
  switch (event.type) {
    case 'node.started':
      return [`status ${event.node}`, `role ${event.node}`, `sync ${event.node}`];
    case 'node.crashed':
      return [`status ${event.node}`, `wipe ${event.node}`];
    case 'node.frozen':
    case 'node.thawed':
      return [`status ${event.node}`];
    case 'app.started':
    case 'app.crashed':
    case 'app.frozen':
    case 'app.thawed':
      return [`status ${event.app}`];
    case 'node.promoted':
      return [`role ${event.node}`];
    case 'replication.following':
      return [`role ${event.node}`, `sync ${event.node}`];
    case 'replication.link':
      return [`sync ${event.node}`];
    case 'link.cut':
    case 'link.healed':
      return [`link ${event.from} ${event.to}`];
    case 'link.slowed':
      return [`latency ${event.from} ${event.to}`];
    case 'clock.skewed':
      return [`clock ${event.host}`];
    case 'key.written':
    case 'key.deleted':
    case 'key.expired':
    case 'key.evicted':
    case 'key.migrated':
      return [`key ${event.node} ${keyName(event)}`];
    case 'keyspace.flushed':
    case 'disk.loaded':
      return [`wipe ${event.node}`];
    case 'cluster.state':
      return [`cluster ${event.node}`];
    case 'cluster.joined':
    case 'slot.assigned':
      return [`slots ${event.node}`];
    case 'slot.migrating':
    case 'slot.importing':
      return [`move ${event.node} ${event.slot}`];
    case 'epoch.advanced':
      return [`epoch ${event.node}`];
    case 'vote.granted':
      return [`vote ${event.node}`];
    case 'redirect.moved':
    case 'redirect.ask':
    case 'redirect.tryagain':
      return [`redirect ${event.node}`];
    case 'sentinel.switched':
      return [`watch ${event.node}`];
    case 'sentinel.confirmed':
      return [`confirmation ${event.epoch}`];
    case 'slotmap.loaded':
    case 'slotmap.changed':
    case 'master.changed':
      return [`map ${event.app}`];
    case 'request.routed':
    case 'request.retrying':
    case 'request.finished':
      return [`request ${event.app}`];
    case 'node.unanswered':
    case 'node.reported':
      return NONE;
    case 'store.created':
    case 'store.read':
    case 'store.written':
      return [`store ${event.store}`];
    case 'limiter.granted':
      return [`limiter ${event.limiter}`, `synchronizer ${event.app}`];
    default:
      if ('by' in event) return [`opinion ${event.by} ${event.node}`];
      if ('task' in event) return [`synchronizer ${event.app}`];
      return 'lock' in event ? [`lock ${event.lock}`, `task ${event.owner}`] : NONE;
  }
}

/** A run's events by topic, so that "what was the last word on this?" needs no scan. */
export class TraceIndex {
  readonly nodes = new Set<string>();
  private readonly topics = new Map<Topic, TraceEvent[]>();
  /** By `message.sent`: its `message.delivered`, or 0. */
  private readonly arrivals: Uint32Array;

  constructor(readonly events: readonly TraceEvent[]) {
    this.arrivals = new Uint32Array(events.length);
    for (const event of events) {
      if (event.type === 'message.delivered') this.arrivals[event.message] = event.id;
      else if (event.type === 'node.started') this.nodes.add(event.node);
      for (const topic of topicsOf(event)) {
        const known = this.topics.get(topic);
        if (known) known.push(event);
        else this.topics.set(topic, [event]);
      }
    }
  }

  /** The id that follows everything up to and including that moment. */
  idAfter(timeMs: number): EventId {
    return countUpTo(this.events, ({ at }) => at, timeMs);
  }

  causeOf({ cause }: TraceEvent): TraceEvent | undefined {
    return this.events[cause ?? -1];
  }

  arrivalOf(message: EventId): TraceEvent | undefined {
    return this.events[this.arrivals[message] || -1];
  }

  /** The topic's events that come before `before`, newest first. */
  *backFrom(topic: Topic, before: EventId): Generator<TraceEvent> {
    const events = this.topics.get(topic) ?? NONE;
    for (let left = countUpTo(events, ({ id }) => id, before - 1); left > 0; left--)
      yield events[left - 1] as TraceEvent;
  }

  latest(topic: Topic, before: EventId, fits: (event: TraceEvent) => boolean = () => true): TraceEvent | undefined {
    for (const event of this.backFrom(topic, before)) if (fits(event)) return event;
    return undefined;
  }

  latestOf<Type extends EventType>(
    type: Type,
    topic: Topic,
    before: EventId,
    fits: (event: EventOf<Type>) => boolean = () => true,
  ): EventOf<Type> | undefined {
    const isIt = (event: TraceEvent): boolean => event.type === type && fits(event as EventOf<Type>);
    return this.latest(topic, before, isIt) as EventOf<Type> | undefined;
  }

  /** Null for a master. */
  masterOf(node: string, before: EventId): string | null {
    const role = this.latest(`role ${node}`, before);
    return role && 'master' in role ? role.master : null;
  }

  replicasOf(master: string, before: EventId): string[] {
    return [...this.nodes].filter((node) => this.masterOf(node, before) === master);
  }
}
