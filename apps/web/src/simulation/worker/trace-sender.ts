import type { RunResult, TraceEvent, TraceSoFar } from '@slotscope/sim-core';
import { EVENTS_PER_BATCH, packEvents } from '../batch.ts';
import type { Failure, WorkerMessage } from '../protocol.ts';

/** What the page will hold of one run, to stay within its heap target. docs/limits.md lists the same figures. */
export const PAGE_LIMITS = { events: 1_500_000, megabytes: 150 };

const PROGRESS_EVERY_MS = 100;
/** A run with fewer events is over so soon that showing its start first would only flicker. */
const LONG_RUN_EVENTS = 40_000;

/** Sends a run's events to the page in batches, but for those that it has, and refuses a run that outgrows it. */
export class TraceSender {
  private batch: TraceEvent[] = [];
  private count = 0;
  private batchesSent = 0;
  private hasRefused = false;
  private percent = 0;
  private reportedAtMs = performance.now();

  constructor(
    private readonly send: (message: WorkerMessage) => void,
    private readonly knownHashes: readonly string[] = [],
    private readonly durationMs = Infinity,
    /** A long run offers its start once past this. */
    public wantedMs = Infinity,
  ) {}

  /** An event that it has seen is skipped, so the run may start over. */
  readonly read = (event: TraceEvent, trace: TraceSoFar, resultSoFar: () => RunResult): void => {
    if (event.id < this.count || this.hasRefused) return;
    if (event.id >= PAGE_LIMITS.events) {
      this.refuse({ reason: 'too-many-events', limit: PAGE_LIMITS.events, atMs: event.at });
    } else if (trace.bytes > PAGE_LIMITS.megabytes * 1e6) {
      this.refuse({ reason: 'too-much-data', limit: PAGE_LIMITS.megabytes, atMs: event.at });
    } else {
      this.count++;
      if (this.batch.push(event) === EVENTS_PER_BATCH) {
        this.flush(trace.hash);
        this.offerStart(event, resultSoFar);
      }
      this.reportProgress(Math.floor((100 * event.at) / this.durationMs));
    }
  };

  flush(hash: string): void {
    const isKnown = this.knownHashes[this.batchesSent++] === hash;
    this.send({ batch: { hash, events: isKnown ? null : packEvents(this.batch) } });
    this.batch = [];
  }

  private offerStart({ id, at }: TraceEvent, resultSoFar: () => RunResult): void {
    if (at <= this.wantedMs || (id * this.durationMs) / at < LONG_RUN_EVENTS) return;
    this.wantedMs = Infinity;
    this.send({ soFar: resultSoFar() });
  }

  private reportProgress(percent: number): void {
    if (!(percent > this.percent)) return;
    this.percent = percent;
    if (performance.now() - this.reportedAtMs < PROGRESS_EVERY_MS) return;
    this.reportedAtMs = performance.now();
    this.send({ share: percent / 100 });
  }

  /** The page answers by ending this Worker. */
  private refuse(failure: Failure): void {
    this.hasRefused = true;
    this.send({ failure });
  }
}
