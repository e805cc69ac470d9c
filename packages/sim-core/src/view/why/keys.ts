import type { EventId, EventOf, TraceEvent } from '../../events/index.ts';
import { keyName } from '../../events/key-name.ts';
import { tokenKeyOf } from '../../events/lock-kinds.ts';
import { isError } from '../../resp/reply.ts';
import { carrierOf, nearestCause } from './causes.ts';
import { faultIn, momentOf, obstacles, skewIn, streamObstacles } from './faults.ts';
import { cite, type Ground, type Grounds, newest } from './ground.ts';
import type { TraceIndex } from './trace-index.ts';

type Write = EventOf<'key.written'>;
type KeyChange = EventOf<'key.written' | 'key.deleted'>;

/** The last thing that happened to the key on that node, the loss of all its keys included. */
function lastChange(index: TraceIndex, node: string, key: string, before: EventId): TraceEvent | undefined {
  const change = index.latest(`key ${node} ${key}`, before);
  return change && newest(change, index.latest(`wipe ${node}`, before));
}

/** The write that made the key, which later ones only changed. */
function creationOf(index: TraceIndex, write: Write): Write {
  let first = write;
  for (;;) {
    const earlier = lastChange(index, write.node, keyName(write), first.id);
    if (earlier?.type !== 'key.written') return first;
    first = earlier;
  }
}

/** The write as one that `node` missed, if it has had no word of the key since. */
export function missed(index: TraceIndex, write: KeyChange, node: string, before: EventId): Ground | undefined {
  if ((index.latest(`key ${node} ${keyName(write)}`, before)?.id ?? -1) > write.id) return undefined;
  const atOnce = streamObstacles(index, write.node, node, momentOf(write));
  const grounds = atOnce.length > 0 ? atOnce : obstacles(index, write.node, node, { fromMs: write.at, before });
  return { event: write, missedBy: node, grounds };
}

/** Why the node did not have the key. Empty if it was never written there, nor on the master that it replaced. */
function absence(index: TraceIndex, node: string, key: string, before: EventId): Grounds {
  const role = index.latest(`role ${node}`, before);
  const promotion = role?.type === 'node.promoted' ? role : undefined;
  const master = index.masterOf(node, promotion?.id ?? before);
  const write = master === null ? undefined : index.latest(`key ${master} ${key}`, before);
  const nowMs = index.events[before - 1]?.at ?? 0;
  const isLive = write?.type === 'key.written' && (write.expiresAt ?? Infinity) > nowMs;
  const gap = isLive && missed(index, write, node, before);
  return gap ? cite(gap, promotion) : cite(lastChange(index, node, key, before));
}

/** Why the node had that value for the key, or none. */
export function contents(index: TraceIndex, node: string, key: string, before: EventId): Grounds {
  const change = lastChange(index, node, key, before);
  return change?.type === 'key.written' ? cite(change) : absence(index, node, key, before);
}

/** For the effect of a reply that left its key unchanged: who asked, and what made the key as it was. */
export function whyRead(index: TraceIndex, effect: TraceEvent, reply: TraceEvent | undefined): Grounds {
  if (reply?.type !== 'command.replied' || reply.key === undefined || isError(reply.reply)) return [];
  const { node, id, cause } = reply;
  const key = keyName({ key: reply.key, db: reply.db });
  const change = lastChange(index, node, key, id);
  const hasWritten = change?.cause === cause && change.type !== 'key.expired' && change.type !== 'key.evicted';
  return hasWritten ? [] : cite(...nearestCause(index, effect), ...contents(index, node, key, id));
}

/** The lock's key as it was on the node whose answer led to this event. */
export function lockKeyBehind(index: TraceIndex, event: TraceEvent & { lock: string }): Write | undefined {
  const answer = carrierOf(index, event);
  return answer && index.latestOf('key.written', `key ${answer.from} ${event.lock}`, answer.id);
}

/** Why the lock was free for this grant. */
export function vacancy(index: TraceIndex, grant: EventOf<'lock.acquired'>): Grounds {
  const write = grant.holdCount === 1 && grant.kind !== 'semaphore' && lockKeyBehind(index, grant);
  return write ? absence(index, write.node, keyName(write), creationOf(index, write).id) : [];
}

/** Why a fenced lock's counter, at the `second` grant, had not kept the step that it made at the `first`. */
export function counterBehind(
  index: TraceIndex,
  first: EventOf<'lock.acquired'>,
  second: EventOf<'lock.acquired'>,
): Grounds {
  const [earlier, later] = [first, second].map((grant) => {
    const answer = carrierOf(index, grant);
    return answer && index.latestOf('key.written', `key ${answer.from} ${tokenKeyOf(grant.lock)}`, answer.id);
  });
  if (!earlier || !later) return [];
  const gap = earlier.node !== later.node && missed(index, earlier, later.node, later.id);
  return cite(gap || lastChange(index, later.node, later.key, later.id));
}

/** The grant to the owner that this value of a lock's key names. */
function grantOf(index: TraceIndex, { key, value }: Write, before: EventId): EventOf<'lock.acquired'> | undefined {
  // A read-write lock has a `mode` beside its owners, and marks its writer.
  const owner = value.type === 'hash' && value.fields.find(([field]) => field !== 'mode')?.[0].replace(/:write$/, '');
  return owner ? index.latestOf('lock.acquired', `task ${owner}`, before, ({ lock }) => lock === key) : undefined;
}

/** Who asked, and the change that left the latch as the task found it. */
export function whyAtLatch(index: TraceIndex, event: TraceEvent & { latch: string }): Grounds {
  const answer = carrierOf(index, event);
  return cite(...nearestCause(index, event), ...(answer ? contents(index, answer.from, event.latch, answer.id) : []));
}

export function whyWaiting(index: TraceIndex, event: EventOf<'lock.waiting'>): Grounds {
  const write = lockKeyBehind(index, event);
  const grant = write && grantOf(index, write, event.id);
  if (!grant) return cite(write);
  const mishap = faultIn(index, `status ${grant.app}`, { fromMs: grant.at, before: event.id });
  const desertion = index.latestOf('hold.abandoned', `task ${grant.owner}`, event.id);
  return cite(mishap ?? desertion, { event: grant, grounds: nearestCause(index, grant) });
}

/** The write that set the time to live and, for a lock, what kept its watchdog from renewing it. */
export function whyExpired(index: TraceIndex, event: EventOf<'key.expired'>): Grounds {
  const { node, id } = event;
  const write = index.latestOf('key.written', `key ${node} ${keyName(event)}`, id);
  if (!write) return [];
  const period = { fromMs: write.at, before: id };
  const skew = skewIn(index, node, period);
  const grant = grantOf(index, write, id);
  if (!grant) return cite(skew, write);
  if (!grant.watchdog) return cite(skew, { event: grant, grounds: nearestCause(index, grant) });
  const hindrances = obstacles(index, grant.app, node, period);
  const failure = index.latestOf('lock.renewal-failed', `task ${grant.owner}`, id, ({ at }) => at > write.at);
  return cite({ event: write, grounds: [] }, skew, ...(hindrances.length > 0 ? hindrances : [failure]));
}

export function whyLost(index: TraceIndex, event: EventOf<'lock.lost'>): Grounds {
  const { app, lock, owner, id } = event;
  const answer = carrierOf(index, event);
  if (event.reason === 'gone' && answer) {
    const now = lastChange(index, answer.from, lock, answer.id);
    const usurper = now?.type === 'key.written' ? creationOf(index, now) : undefined;
    const gone = absence(index, answer.from, lock, (usurper ?? answer).id);
    return cite(usurper && { event: grantOf(index, usurper, id) ?? usurper, grounds: [] }, ...gone);
  }
  const lease = index.latest(`task ${owner}`, id, ({ type }) => type === 'lock.acquired' || type === 'lock.renewed');
  if (event.reason !== 'deadline' || !lease) return [];
  const period = { fromMs: lease.at, before: id };
  const failure = index.latestOf('lock.renewal-failed', `task ${owner}`, id, ({ at }) => at > lease.at);
  const node = carrierOf(index, lease)?.from;
  const isFixed = lease.type === 'lock.acquired' && !lease.watchdog;
  if (isFixed || node === undefined) return cite({ event: lease, grounds: nearestCause(index, lease) });
  return cite({ event: lease, grounds: [] }, ...(failure ? [failure] : obstacles(index, node, app, period)));
}

/** On a replica: the master's change that the stream carried. */
export function original(index: TraceIndex, event: KeyChange): Grounds {
  const message = carrierOf(index, event);
  const change = message?.label.kind === 'stream' && index.latest(`key ${message.from} ${keyName(event)}`, message.id);
  return cite(change && change.cause === message.cause && change.at === message.at && change);
}
