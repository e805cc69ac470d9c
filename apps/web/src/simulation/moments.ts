import type { Flight, TraceEvent } from '@slotscope/sim-core/view';
import { isPoll } from './polls.ts';

const KEY_EVENT_TYPES = [
  /^(lock|latch|limiter|redirect|link|election|vote|sentinel)\./,
  /^(node\.(?!unanswered|reported)|sync\.(full|partial)|replica\.dropped)/,
  /^(slot\.(migrating|importing)|key\.(migrated|expired)|slotmap\.changed|master\.changed|replication\.following)/,
  /^(app\.(crashed|frozen|thawed|connect-failed)|hold\.abandoned|migration\.finished)/,
  /^(store\.(read|written|refused)|step\.retrying)/,
];
const UNSEEN_TYPE = /^message\.|^member\.heard|^replication\.acked/;
/** Of what traffic causes, the stage catches up with these only now and then. */
const ROUTINE_TYPE = /^(step|request|command|key|backlog|aof)\.|^replication\.advanced/;
const CATCH_UP_MS = 1000;

type Weight = 'key' | 'unseen' | 'routine' | 'plain';

const weights = new Map<string, Weight>();

function weightOf(type: string): Weight {
  const known = weights.get(type);
  if (known) return known;
  const lesser = UNSEEN_TYPE.test(type) ? 'unseen' : ROUTINE_TYPE.test(type) ? 'routine' : 'plain';
  const weight = KEY_EVENT_TYPES.some((pattern) => pattern.test(type)) ? 'key' : lesser;
  weights.set(type, weight);
  return weight;
}

export interface Moments {
  /** What the story is made of: worth a spoken line and a stop when stepping. */
  keyEvents: TraceEvent[];
  /** The moments that stepping visits. */
  stopsMs: number[];
  /** The moments at which the stage changes, moving parts aside. */
  changesMs: number[];
}

/** Finds the moments of a run that matter, as its events go by. */
export class MomentReader {
  private readonly keyEvents: TraceEvent[] = [];
  private readonly changesMs = new Set<number>();
  /** By event: whether it follows from a `traffic` step with nothing of note in between. */
  private readonly isTraffic: boolean[] = [];

  read(event: TraceEvent): void {
    const { type, at, cause } = event;
    const weight = isPoll(event) ? 'plain' : weightOf(type);
    const followsTraffic = type === 'step.fired' ? event.action === 'traffic' : this.isTraffic[cause ?? 0] === true;
    this.isTraffic.push(followsTraffic && weight !== 'key');
    if (weight === 'key' && at > 0) this.keyEvents.push(event);
    if (weight === 'unseen') return;
    this.changesMs.add(followsTraffic && weight === 'routine' ? Math.ceil(at / CATCH_UP_MS) * CATCH_UP_MS : at);
  }

  finish(flights: readonly Flight[], durationMs: number): Moments {
    const { keyEvents, changesMs } = this;
    const flightTimesMs = flights
      .filter((flight) => flight.inFocus)
      .flatMap(({ sentAt, deliveredAt }) => [sentAt, deliveredAt ?? sentAt]);
    return {
      keyEvents,
      stopsMs: distinctInOrder([...keyEvents.map(({ at }) => at), ...flightTimesMs, durationMs]),
      changesMs: distinctInOrder([...changesMs, ...flightTimesMs]),
    };
  }
}

function distinctInOrder(timesMs: readonly number[]): number[] {
  return [...new Set([0, ...timesMs])].sort((a, b) => a - b);
}
