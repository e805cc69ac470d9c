import type { RunResult } from '@slotscope/sim-core';
import {
  type Flight,
  FlightReader,
  History,
  readLockTtls,
  readScenes,
  readSpans,
  type Scene,
  type Span,
  type TraceEvent,
  type TtlTooth,
} from '@slotscope/sim-core/view';
import { type Batch, EVENTS_PER_BATCH, unpackEvents } from './batch.ts';
import { MomentReader, type Moments } from './moments.ts';

/** A run, indexed for drawing. Everything on the page is read from here. */
export interface Recording extends Moments {
  result: RunResult;
  durationMs: number;
  /** Less than `durationMs` while the rest of a long run is being made. Until then it has no hash. */
  readyMs: number;
  history: History;
  flights: Flight[];
  scenes: Scene[];
  spans: Span[];
  lockTtls: Map<string, TtlTooth[]>;
  /** By these, another run finds how far it goes as this one does. */
  batchHashes: string[];
}

/** Indexes a run batch by batch, while the Worker is making the next. */
export class Recorder {
  private readonly history = new History();
  private readonly messages = new FlightReader();
  private readonly moments = new MomentReader();
  private readonly batchHashes: string[] = [];

  constructor(private readonly like?: Recording) {}

  add({ hash, events: packed }: Batch): void {
    const { history, like } = this;
    const first = history.events.length;
    if (packed !== null) history.append(unpackEvents(packed));
    else if (like) history.follow(like.history, first + EVENTS_PER_BATCH);
    this.index(history.events.slice(first));
    this.batchHashes.push(hash);
  }

  /** The events of a saved trace. They have no batch hashes, so no later run builds on them. */
  addSaved(events: readonly TraceEvent[]): void {
    this.history.append(events);
    this.index(events);
  }

  /** The batches up to now, as a recording that later ones leave alone. */
  soFar(result: RunResult): Recording {
    const { events } = this.history;
    const history = new History();
    history.follow(this.history, events.length);
    const recording = this.assemble({ ...result, hash: '' }, history);
    return { ...recording, readyMs: events.at(-1)?.at ?? 0, keyEvents: [...recording.keyEvents], batchHashes: [] };
  }

  finish(result: RunResult): Recording {
    return this.assemble(result, this.history);
  }

  private assemble(result: RunResult, history: History): Recording {
    const { batchHashes } = this;
    const { events } = history;
    const durationMs = result.simulatedMs;
    const flights = [...this.messages.flights.values()];
    return {
      result,
      durationMs,
      readyMs: durationMs,
      history,
      flights,
      scenes: readScenes(flights),
      spans: readSpans(events, durationMs),
      lockTtls: readLockTtls(events, durationMs),
      batchHashes,
      ...this.moments.finish(flights, durationMs),
    };
  }

  private index(events: readonly TraceEvent[]): void {
    for (const event of events) {
      this.messages.read(event);
      this.moments.read(event);
    }
  }
}
