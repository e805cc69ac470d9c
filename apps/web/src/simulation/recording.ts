import type { RunResult } from '@slotscope/sim-core';
import type { LessonRun } from '@slotscope/sim-core/lesson';
import {
  type Flight,
  History,
  readFlights,
  readLockTtls,
  readScenes,
  readSpans,
  type Scene,
  type Span,
  type TraceEvent,
  type TtlTooth,
} from '@slotscope/sim-core/view';

/** A finished run, indexed for drawing. Everything on the page is read from here. */
export interface Recording {
  result: RunResult;
  durationMs: number;
  history: History;
  flights: Flight[];
  scenes: Scene[];
  spans: Span[];
  lockTtls: Map<string, TtlTooth[]>;
  /** What the story is made of: worth a spoken line and a stop when stepping. */
  keyEvents: TraceEvent[];
  /** The moments that stepping visits. */
  stopsMs: number[];
  /** The moments at which the stage changes, moving parts aside. */
  changesMs: number[];
}

const KEY_EVENT_TYPES = [
  /^(lock|redirect|link|node|election|vote|sync|sentinel)\./,
  /^(slot\.(migrating|importing)|key\.(migrated|expired)|slotmap\.changed|master\.changed|replication\.following)/,
  /^(app\.(crashed|frozen|thawed)|hold\.abandoned|migration\.finished)/,
];
const BACKGROUND_EVENT = /^message\.|^member\.heard|^replication\.acked/;

const distinctInOrder = (timesMs: number[]): number[] => [...new Set([0, ...timesMs])].sort((a, b) => a - b);

export function indexRun({ result, events }: Pick<LessonRun, 'result' | 'events'>): Recording {
  const durationMs = result.simulatedMs;
  const flights = readFlights(events);
  const keyEvents = events.filter(({ type, at }) => at > 0 && KEY_EVENT_TYPES.some((pattern) => pattern.test(type)));
  const flightTimesMs = flights
    .filter((flight) => flight.inFocus)
    .flatMap(({ sentAt, deliveredAt }) => [sentAt, deliveredAt ?? sentAt]);
  return {
    result,
    durationMs,
    history: new History(events),
    flights,
    scenes: readScenes(flights),
    spans: readSpans(events, durationMs),
    lockTtls: readLockTtls(events, durationMs),
    keyEvents,
    stopsMs: distinctInOrder([...keyEvents.map(({ at }) => at), ...flightTimesMs, durationMs]),
    changesMs: distinctInOrder([
      ...events.filter(({ type }) => !BACKGROUND_EVENT.test(type)).map(({ at }) => at),
      ...flightTimesMs,
    ]),
  };
}
