import type { EventId, EventType, TraceEvent } from '@slotscope/sim-core/view';
import type { Selection } from '../player/selection.ts';
import { perObject } from '../shell/per-object.ts';
import { isPoll } from '../simulation/polls.ts';
import type { Recording } from '../simulation/recording.ts';
import type { Violation } from '../wording/violation.ts';

type Tone = 'plain' | 'good' | 'between' | 'broken';

/** One beat of a run's story: a decision, a fault or a broken promise. */
export interface Note {
  at: number;
  /** Its place among the run's events. */
  id: EventId;
  /** Whose it is. What befalls the network or a promise is no one host's. */
  host?: string;
  tone: Tone;
  selection: Selection;
  /** Its event; or several, for links that changed together, as in a partition; or none, for a violation. */
  events: TraceEvent[];
  violation?: Violation;
}

const TYPES_BY_TONE: Record<Tone, readonly EventType[]> = {
  plain: [
    'node.started',
    'node.thawed',
    'app.started',
    'app.thawed',
    'key.expired',
    'key.evicted',
    'key.migrated',
    'lock.waiting',
    'lock.renewed',
    'lock.released',
    'hold.left',
    'latch.set',
    'latch.counted-down',
    'latch.waiting',
    'limiter.waiting',
    'slotmap.changed',
    'master.changed',
    'migration.finished',
    'election.scheduled',
    'election.started',
    'vote.granted',
    'replication.following',
    'failover.requested',
    'sync.full',
    'sync.partial',
    'sentinel.candidate',
    'sentinel.elected',
    'sentinel.selected',
    'sentinel.switched',
    'step.answered',
    'step.skipped',
    'store.read',
    'store.written',
  ],
  good: [
    'lock.acquired',
    'latch.passed',
    'limiter.granted',
    'node.promoted',
    'node.cleared',
    'election.won',
    'sentinel.cleared',
    'link.healed',
  ],
  between: [
    'node.pfail',
    'sentinel.sdown',
    'vote.refused',
    'election.barred',
    'sentinel.aborted',
    'replica.dropped',
    'slot.migrating',
    'slot.importing',
    'redirect.moved',
    'redirect.ask',
    'redirect.tryagain',
    'lock.gave-up',
    'latch.gave-up',
    'limiter.gave-up',
    'lock.renewal-failed',
    'hold.abandoned',
    'link.slowed',
    'clock.skewed',
    'step.failed',
    'step.retrying',
    'store.refused',
  ],
  broken: [
    'node.fail',
    'sentinel.odown',
    'lock.lost',
    'link.cut',
    'aof.truncated',
    'node.crashed',
    'node.frozen',
    'app.crashed',
    'app.frozen',
  ],
};
const TONES = new Map(
  Object.entries(TYPES_BY_TONE).flatMap(([tone, types]) => types.map((type) => [type, tone as Tone])),
);

/** In the order of the trace, without the start-up. */
export const notesOf = perObject(readNotes);

function readNotes({ history, result }: Recording): Note[] {
  const notes: Note[] = [];
  const polling = new Set<string>();
  let hasBegun = false;
  for (const event of history.events) {
    const { type, at, id } = event;
    hasBegun ||= at > 0 || type === 'step.fired';
    const tone = hasBegun && TONES.get(type);
    if (!tone) continue;
    if (event.type === 'lock.waiting' && isPoll(event)) {
      if (polling.has(event.owner)) continue;
      polling.add(event.owner);
    }
    const last = notes.at(-1);
    if (type.startsWith('link.') && last?.at === at && last.events[0]?.type === type) last.events.push(event);
    else notes.push({ at, id, host: actorOf(event), tone, selection: { event: id }, events: [event] });
  }
  result.violations.forEach((violation, index) => {
    const { at, event: id } = violation;
    notes.push({ at, id, tone: 'broken', selection: { violation: index }, events: [], violation });
  });
  return notes.sort((a, b) => a.at - b.at || Number(!!a.violation) - Number(!!b.violation));
}

function actorOf(event: TraceEvent): string | undefined {
  const fields = event.type.startsWith('redirect.') ? ['node'] : ['by', 'app', 'node', 'host'];
  return fields.map((field) => Reflect.get(event, field)).find(Boolean);
}

/** The hosts at the end of most of these links: both ends of one link, or the smaller side of a partition. */
export function mostLinked(links: readonly TraceEvent[]): string[] {
  const counts = new Map<string, number>();
  for (const link of links) {
    if (!('from' in link && 'to' in link)) continue;
    for (const host of [link.from, link.to]) counts.set(host, (counts.get(host) ?? 0) + 1);
  }
  const most = Math.max(...counts.values());
  return [...counts.keys()].filter((host) => counts.get(host) === most);
}
