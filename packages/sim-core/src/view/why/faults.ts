import type { EventId, EventOf, TraceEvent } from '../../events/index.ts';
import { cite, type Grounds, MOST_ALIKE, newest } from './ground.ts';
import type { Topic, TraceIndex } from './trace-index.ts';

/** From a moment until just before an event. */
export interface Period {
  fromMs: number;
  before: EventId;
}

/** A message that never arrives was stopped by a fault that began at most this long after its sending. */
const LONGEST_CROSSING_MS = 1000;

export const momentOf = ({ at, id }: TraceEvent): Period => ({ fromMs: at, before: id });

function isFault(event: TraceEvent): boolean {
  return event.type === 'link.slowed' ? event.latencyMs !== null : /\.(crashed|frozen|cut)$/.test(event.type);
}

/** The latest fault that was in force at some time in the period. */
export function faultIn(index: TraceIndex, topic: Topic, { fromMs, before }: Period): TraceEvent | undefined {
  for (const event of index.backFrom(topic, before)) {
    if (isFault(event)) return event;
    if (event.at < fromMs) break;
  }
  return undefined;
}

export function skewIn(index: TraceIndex, host: string, { fromMs, before }: Period): TraceEvent | undefined {
  const skew = index.latest(`clock ${host}`, before);
  return skew && skew.at >= fromMs ? skew : undefined;
}

/** What kept `listener` from hearing `speaker`. A slow link or a clock is cited only where nothing was broken. */
export function obstacles(index: TraceIndex, speaker: string, listener: string, period: Period): Grounds {
  const find = (topic: Topic): TraceEvent | undefined => faultIn(index, topic, period);
  const broken = cite(
    find(`status ${listener}`),
    find(`link ${speaker} ${listener}`) ?? find(`link ${listener} ${speaker}`),
    find(`status ${speaker}`),
  );
  if (broken.length > 0) return broken.toSorted((a, b) => b.event.id - a.event.id);
  const slowing = find(`latency ${speaker} ${listener}`) ?? find(`latency ${listener} ${speaker}`);
  return cite(skewIn(index, listener, period), slowing);
}

/** The end of the last fault between two hosts, if it came after `since`. */
export function recovery(index: TraceIndex, a: string, b: string, since: EventId, before: EventId): Grounds {
  const topics: Topic[] = [`status ${a}`, `status ${b}`, `link ${a} ${b}`, `link ${b} ${a}`];
  const last = newest(...topics.map((topic) => index.latest(topic, before)));
  return cite(last && last.id > since && !isFault(last) && last);
}

/** What kept a master's stream from one replica. */
export function streamObstacles(index: TraceIndex, master: string, replica: string, period: Period): Grounds {
  const faults = obstacles(index, master, replica, period);
  const link = index.latest(`sync ${replica}`, period.before);
  return faults.length > 0 ? faults : cite(!(link?.type === 'replication.link' && link.up) && link);
}

/** What kept a master's replicas from acknowledging. */
export function silentReplicas(index: TraceIndex, master: string, period: Period): Grounds {
  return index
    .replicasOf(master, period.before)
    .flatMap((replica) => streamObstacles(index, master, replica, period))
    .slice(0, MOST_ALIKE);
}

/** What delayed or stopped a message, as far as is known by `horizonMs`. */
export function holdUps(index: TraceIndex, message: EventOf<'message.sent'>, horizonMs: number): Grounds {
  const { id, at, from, to } = message;
  const end = index.arrivalOf(id)?.id ?? index.idAfter(at + LONGEST_CROSSING_MS);
  const period = { fromMs: at, before: Math.min(end, index.idAfter(horizonMs)) };
  const slowing = faultIn(index, `latency ${from} ${to}`, momentOf(message));
  return cite(slowing, faultIn(index, `status ${to}`, period), faultIn(index, `link ${from} ${to}`, period));
}
