import type { EventType, TraceEvent } from '@slotscope/sim-core/view';
import { isPoll } from '../simulation/polls.ts';

/** Each takes in those before it. The first three are Redis's own; the rest are what it would never log. */
export const LEVELS = ['warning', 'notice', 'debug', 'command', 'message'] as const;
export type Level = (typeof LEVELS)[number];

const KIND_PATTERNS = {
  faults: /^(step|link|clock|app)\.|^node\.(started|crashed|frozen|thawed)/,
  cluster:
    /^(cluster|slot|member|epoch|election|vote|failover|redirect|migration)\.|^node\.(p?fail|cleared|unanswered|reported)|^replica\.mig/,
  sentinel: /^sentinel\./,
  replication: /^(replication|sync|backlog)\.|^node\.promoted|^replica\.dropped/,
  persistence: /^(rdb|aof|disk)\./,
  locks: /^(lock|hold|latch|limiter)\./,
  client: /^(request|connection|slotmap|master)\./,
  data: /^(command|key|keyspace|channel|script|memory|store)\./,
  network: /^message\./,
};
export type Kind = keyof typeof KIND_PATTERNS;
export const KINDS = Object.keys(KIND_PATTERNS) as Kind[];

/** The first that matches decides. An event that matches none is a notice. */
const LEVEL_PATTERNS: readonly [Level, RegExp][] = [
  [
    'message',
    /^message\.|^member\.heard|^replication\.(acked|advanced)|^backlog\.|^aof\.synced|^memory\.|^sync\.buffered/,
  ],
  [
    'command',
    /^(command|key|channel|script|connection)\.|^request\.(started|routed|finished)|^step\.(answered|working|worked)/,
  ],
  [
    'debug',
    /^(member|hold|redirect|slotmap|slot)\.|^node\.(pfail|unanswered|reported)|^store\.created|^epoch\.advanced|^lock\.woken|^replication\.id/,
  ],
  ['notice', /^sentinel\.(discovered|instructed)/],
  [
    'warning',
    /^(sentinel|election|vote|failover|epoch|link|clock|replica)\.|\.(crashed|frozen|state|lost|truncated)$|^store\.refused|failed$/,
  ],
];

/** A million events have a hundred types. */
function byType<Value>(find: (type: EventType) => Value): (type: EventType) => Value {
  const known = new Map<EventType, Value>();
  return (type) => known.get(type) ?? (known.set(type, find(type)).get(type) as Value);
}

export const kindOf = byType((type) => KINDS.find((kind) => KIND_PATTERNS[kind].test(type)));

const usualLevel = byType((type) => LEVEL_PATTERNS.find(([, pattern]) => pattern.test(type))?.[0] ?? 'notice');

export function levelOf(event: TraceEvent): Level {
  switch (event.type) {
    case 'step.fired':
      return event.action === 'command' || event.action === 'traffic' ? 'command' : 'notice';
    case 'lock.waiting':
      return isPoll(event) ? 'debug' : 'notice';
    case 'request.finished':
      return event.error === undefined ? 'command' : 'warning';
    case 'replication.link':
      return event.up ? 'notice' : 'warning';
    default:
      return usualLevel(event.type);
  }
}

/** Whose log the event belongs in. A step is in nobody's. */
export function authorOf(event: TraceEvent, events: readonly TraceEvent[]): string | undefined {
  switch (event.type) {
    case 'message.delivered': {
      const message = events[event.message];
      return message?.type === 'message.sent' ? message.to : undefined;
    }
    case 'message.sent':
      return event.from;
    case 'clock.skewed':
      return event.host;
    default: {
      if ('by' in event) return event.by;
      const app = 'app' in event ? event.app : undefined;
      return 'node' in event && kindOf(event.type) !== 'client' ? (event.node ?? app) : app;
    }
  }
}
