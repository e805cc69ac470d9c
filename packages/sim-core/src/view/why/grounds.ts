import type { EventId, EventOf, EventType, SlotSpan, TraceEvent } from '../../events/index.ts';
import { isError } from '../../resp/reply.ts';
import type { Redirect } from '../flights.ts';
import { carrierOf, nearestCause, redirectIn } from './causes.ts';
import { faultIn, momentOf, obstacles, recovery, silentReplicas } from './faults.ts';
import { cite, type Grounds, MOST_ALIKE, newest } from './ground.ts';
import { original, vacancy, whyAtLatch, whyExpired, whyLost, whyRead, whyWaiting } from './keys.ts';
import type { TraceIndex } from './trace-index.ts';

type Rule<Event> = (index: TraceIndex, event: Event) => Grounds;

/** Why an event happened: by its own rule, or where that finds nothing, by its recorded cause. */
export function groundsOf(index: TraceIndex, event: TraceEvent): Grounds {
  if (event.type === 'step.fired') return [];
  const grounds = (RULES[event.type] as Rule<TraceEvent> | undefined)?.(index, event) ?? [];
  return grounds.length > 0 ? grounds : nearestCause(index, event);
}

/** How a node came to believe what it does of a slot's owner. */
export function assignmentOf(index: TraceIndex, node: string, slot: number, before: EventId): TraceEvent | undefined {
  const covers = ([first, last]: SlotSpan): boolean => first <= slot && slot <= last;
  return index.latest(`slots ${node}`, before, (event) => event.type !== 'slot.assigned' || event.slots.some(covers));
}

/** The role that a node took after the run began. */
function newRole(index: TraceIndex, node: string, before: EventId): TraceEvent | undefined {
  const role = index.latest(`role ${node}`, before);
  return role && role.at > 0 ? role : undefined;
}

const silence: Rule<EventOf<'node.pfail' | 'sentinel.sdown'>> = (index, { node, by, at, id, silentMs }) => {
  const faults = obstacles(index, node, by, { fromMs: at - silentMs, before: id });
  return faults.length > 0 ? faults : cite(newRole(index, node, id));
};

/** The suspicions that made up a verdict, the judge's own last. */
function suspicions(
  index: TraceIndex,
  verdict: EventOf<'node.fail' | 'sentinel.odown'>,
  of: readonly string[],
): Grounds {
  const { node, by, id } = verdict;
  const isSuspicion = ({ type }: TraceEvent): boolean => /\.(p?fail|sdown)$/.test(type);
  const others = of.filter((name) => name !== by).slice(0, MOST_ALIKE);
  return cite(...[...others, by].map((name) => index.latest(`opinion ${name} ${node}`, id, isSuspicion)));
}

const cleared: Rule<EventOf<'node.cleared' | 'sentinel.cleared'>> = (index, event) =>
  'reason' in event && event.reason === 'reset' ? [] : recovery(index, event.node, event.by, 0, event.id);

const whyRefused: Rule<EventOf<'vote.refused'>> = (index, event) => {
  const { node, candidate, id } = event;
  const grounds = {
    'already-voted': index.latest(`vote ${node}`, id),
    'too-soon': index.latestOf(
      'vote.granted',
      `vote ${node}`,
      id,
      (vote) => index.masterOf(vote.candidate, vote.id) === index.masterOf(candidate, id),
    ),
    'old-epoch': index.latest(`epoch ${node}`, id),
    'master-alive': index.latest(`opinion ${node} ${index.masterOf(candidate, id)}`, id),
    'not-a-replica': newRole(index, candidate, id),
    'stale-claim': index.latest(`slots ${node}`, id),
  };
  return cite(grounds[event.reason], ...nearestCause(index, event));
};

const whySynced: Rule<EventOf<'sync.full' | 'sync.partial'>> = (index, event) => {
  const { node, replica, id } = event;
  if (event.type === 'sync.full' && event.reason !== 'backlog') {
    const roles = cite(event.reason !== 'first' && newRole(index, node, id), newRole(index, replica, id));
    return roles.toSorted((a, b) => a.event.id - b.event.id);
  }
  const parting = index.latest(`sync ${replica}`, id);
  return cite(...recovery(index, node, replica, parting?.id ?? 0, id), parting);
};

function whyRedirected(index: TraceIndex, { grounds }: Redirect): Grounds {
  return cite(...grounds.toSorted((a, b) => b - a).map((id) => index.events[id])).slice(-MOST_ALIKE - 1);
}

const whyReplied: Rule<EventOf<'command.replied'>> = (index, event) => {
  const { node, command, reply, id } = event;
  if (command === 'WAIT' && reply === 0) return silentReplicas(index, node, momentOf(event));
  if (!isError(reply)) return whyRead(index, event, event);
  switch (reply.error.split(' ')[0]) {
    case 'CLUSTERDOWN':
      return cite(index.latestOf('cluster.state', `cluster ${node}`, id));
    case 'READONLY':
      return cite(index.latest(`role ${node}`, id));
    case 'MASTERDOWN':
      return cite(index.latest(`sync ${node}`, id));
    case 'NOREPLICAS':
      return silentReplicas(index, node, momentOf(event));
    default:
      return cite(redirectIn(index, event));
  }
};

/** An error that no answer brought comes of something between the app and the node that it tried. */
const whyFailed: Rule<EventOf<'request.retrying' | 'request.finished'>> = (index, event) => {
  const { app, request, id, error } = event;
  if (error === undefined || carrierOf(index, event)) return [];
  const attempt = index.latestOf('request.routed', `request ${app}`, id, (routed) => routed.request === request);
  return attempt ? obstacles(index, attempt.node, app, { fromMs: attempt.at, before: id }) : [];
};

/** The request of this app that failed in the same instant. */
function failedRequest(index: TraceIndex, { app, at, id }: TraceEvent & { app?: string }): Grounds {
  const last = index.latest(
    `request ${app}`,
    id,
    (event) => event.at < at || ('error' in event && Boolean(event.error)),
  );
  return cite(last?.at === at && last);
}

const whyLimited: Rule<EventOf<'limiter.waiting' | 'limiter.gave-up'>> = (index, event) =>
  cite(...nearestCause(index, event), index.latest(`limiter ${event.limiter}`, event.id));

const RULES: { [Type in EventType]?: Rule<EventOf<Type>> } = {
  'node.pfail': silence,
  'node.fail': (index, event) => (event.via === 'quorum' ? suspicions(index, event, event.reporters) : []),
  'node.cleared': cleared,
  'election.won': (index, event) => nearestCause(index, event).flatMap((vote) => nearestCause(index, vote.event)),
  'vote.refused': whyRefused,
  'slot.assigned': (index, { owner, slots, via, id }) => {
    if (owner === null || (via !== 'gossip' && via !== 'update')) return [];
    return cite(assignmentOf(index, owner, slots[0]?.[0] ?? 0, id));
  },
  'member.changed': (index, { node, member, id }) => cite(node !== member && newRole(index, member, id)),
  'redirect.moved': whyRedirected,
  'redirect.ask': whyRedirected,
  'redirect.tryagain': whyRedirected,
  'sentinel.sdown': silence,
  'sentinel.odown': (index, event) => suspicions(index, event, event.agreeing),
  'sentinel.odown-lapsed': (index, { node, by, id }) => cite(index.latest(`opinion ${by} ${node}`, id)),
  'sentinel.cleared': cleared,
  'sentinel.confirmed': (index, { master, id }) => cite(newRole(index, master, id)),
  'sentinel.switched': (index, { via, epoch, id }) =>
    cite(via === 'hello' && index.latest(`confirmation ${epoch}`, id)),
  'sentinel.instructed': (index, { node, target, reason, id }) =>
    reason === 'failover' ? [] : cite(newRole(index, target, id), index.latest(`watch ${node}`, id)),
  'sentinel.tilt': (index, { node, on, id }) =>
    cite(on && newest(index.latestOf('node.frozen', `status ${node}`, id), index.latest(`clock ${node}`, id))),
  'sync.full': whySynced,
  'sync.partial': whySynced,
  'replication.link': (index, event) => {
    const master = index.masterOf(event.node, event.id);
    return event.cause === null && master !== null ? obstacles(index, master, event.node, momentOf(event)) : [];
  },
  'replica.dropped': (index, event) =>
    event.cause === null || event.reason === 'output-buffer'
      ? obstacles(index, event.replica, event.node, momentOf(event))
      : [],
  'key.written': original,
  'key.deleted': original,
  'key.expired': whyExpired,
  'command.replied': whyReplied,
  'master.changed': (index, { node, id }) => cite(newRole(index, node, id)),
  'request.started': (index, { app, operation, key, id }) =>
    cite(
      operation === 'lock.renew' && index.latestOf('lock.acquired', `lock ${key}`, id, (grant) => grant.app === app),
    ),
  'request.retrying': whyFailed,
  'request.finished': whyFailed,
  'step.answered': (index, event) => {
    const answer = carrierOf(index, event);
    return answer ? whyRead(index, event, index.causeOf(answer)) : failedRequest(index, event);
  },
  'message.sent': (index, event) => whyRead(index, event, index.causeOf(event)),
  'lock.acquired': (index, event) => cite(...nearestCause(index, event), ...vacancy(index, event)),
  'lock.waiting': whyWaiting,
  'lock.lost': whyLost,
  'lock.renewal-failed': failedRequest,
  'lock.gave-up': (index, event) =>
    event.reason === 'busy'
      ? cite(index.latestOf('lock.waiting', `task ${event.owner}`, event.id))
      : failedRequest(index, event),
  'store.read': (index, event) =>
    cite(...nearestCause(index, event), index.latestOf('store.written', `store ${event.store}`, event.id)),
  'store.refused': (index, { store, highest, id, app }) =>
    cite(
      index.latest(`store ${store}`, id, (seen) => 'token' in seen && seen.token === highest),
      index.latestOf('app.frozen', `status ${app}`, id),
    ),
  'latch.waiting': whyAtLatch,
  'latch.passed': whyAtLatch,
  'limiter.waiting': whyLimited,
  'limiter.gave-up': whyLimited,
  'connection.closed': (index, event) => cite(faultIn(index, `status ${event.node}`, momentOf(event))),
};
