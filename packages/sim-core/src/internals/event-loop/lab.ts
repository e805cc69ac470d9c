import type { TypedReply } from '../../resp/typed-reply.ts';
import type { Action, Lab } from '../lab.ts';
import { COSTS_NS, FD_SETSIZE, LIMITS, SIZES_BYTES } from './assumptions.ts';
import { type SocketPicture, socketsAfter } from './buffers.ts';
import { type Arrival, MODES, type Mode, type Outcome, type Span, type Workload } from './run.ts';
import { type Run, simulate, type Totals, totalsOf } from './simulate.ts';
import { type Period, type Timeline, timelineOf } from './timeline.ts';

const ASSUMPTIONS = { costsNs: COSTS_NS, sizesBytes: SIZES_BYTES, limits: LIMITS, fdSetSize: FD_SETSIZE };

export interface LoopPicture extends Pick<Workload, 'idle' | 'threads' | 'threadsRead'> {
  mode: Mode;
  outcome: Outcome;
  requestCount: number;
  sockets: SocketPicture[];
  timeline: Timeline;
  /** Every mode, on the same arrivals. */
  comparison: Totals[];
  assumptions: typeof ASSUMPTIONS;
}

type Value = number | string | undefined;

const isWithin = (value: Value, min: number, max: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

/** The reader builds up arrivals and settings. After each change, every mode serves them again from time zero. */
export class EventLoopLab implements Lab<LoopPicture, Span, Period> {
  private readonly workload: Workload = { connectsNs: [], arrivals: [], idle: 0, threads: 1, threadsRead: false };
  private mode: Mode = 'epoll';
  private lastArrivalNs = 0;
  private unseenNs = Infinity;
  private isHeld = false;
  private step: Span | undefined;
  /** Made when first needed, so replaying a session runs nothing. An action's frames share them. */
  private made: { run?: Run; comparison?: Totals[]; timeline?: Timeline; zoom?: Period | undefined } = {};

  /** Changes between the presses `hold` and `release` are shown as one run. */
  act(action: Action, report?: (step: Span) => void): TypedReply | undefined {
    if (!('press' in action)) return { error: 'ERR unknown command' };
    const beforeNs = this.lastArrivalNs;
    if (action.press === 'hold' || action.press === 'release') this.isHeld = action.press === 'hold';
    else if (this.change(action.press, action.value)) {
      this.made = {};
      // New arrivals are shown from when they come, and a new setting from the start.
      const changedNs = this.lastArrivalNs > beforeNs ? beforeNs + COSTS_NS.arrivalGap : 0;
      this.unseenNs = Math.min(this.unseenNs, changedNs);
    } else return { error: 'ERR value is out of range' };
    if (this.isHeld) return undefined;
    if (report) this.show(report);
    this.unseenNs = Infinity;
    return undefined;
  }

  picture(zoom: Period | undefined): LoopPicture {
    const [run, made] = [this.run, this.made];
    const { idle, threads, threadsRead, arrivals } = this.workload;
    made.comparison ??= MODES.map((mode) => totalsOf(mode === run.mode ? run : simulate(this.workload, mode)));
    if (!made.timeline || made.zoom !== zoom) made.timeline = timelineOf(run, zoom);
    made.zoom = zoom;
    return {
      mode: run.mode,
      outcome: run.outcome,
      idle,
      threads,
      threadsRead,
      requestCount: arrivals.length,
      sockets: socketsAfter(run, this.step),
      timeline: made.timeline,
      comparison: made.comparison,
      assumptions: ASSUMPTIONS,
    };
  }

  private get run(): Run {
    this.made.run ??= simulate(this.workload, this.mode);
    return this.made.run;
  }

  /** A batch that the threads share is one step, at its end. */
  private show(report: (step: Span) => void): void {
    for (const span of this.run.spans) {
      if (span.thread > 0 || span.isShared || span.endNs < this.unseenNs) continue;
      this.step = span;
      report(span);
    }
    this.step = undefined;
  }

  /** Changes nothing if it is refused. */
  private change(press: string, value: Value): boolean {
    const workload = this.workload;
    const clients = workload.connectsNs.map((_, client) => client);
    const mode = MODES.find((known) => known === value);
    if (press === 'mode' && mode) this.mode = mode;
    else if (press === 'idle' && isWithin(value, 0, LIMITS.idle)) workload.idle = value;
    else if (press === 'threads' && isWithin(value, 1, LIMITS.threads)) workload.threads = value;
    else if (press === 'threads-read' && (value === 'yes' || value === 'no')) workload.threadsRead = value === 'yes';
    else if (press === 'connect' && isWithin(value, 1, LIMITS.clients - clients.length)) {
      workload.connectsNs.push(...Array<number>(value).fill(this.nextArrival()));
    } else if ((press === 'get' || press === 'slow' || press === 'big') && isWithin(value, 0, clients.length - 1)) {
      return this.send(press, [value], 1);
    } else if (press === 'burst' && isWithin(value, 1, LIMITS.requests)) return this.send('get', clients, value);
    else if (press === 'clear') {
      workload.connectsNs = [];
      workload.arrivals = [];
      this.lastArrivalNs = 0;
    } else return false;
    return true;
  }

  private send(kind: Arrival['kind'], clients: number[], rounds: number): boolean {
    const { arrivals } = this.workload;
    if (!isWithin(clients.length * rounds, 1, LIMITS.requests - arrivals.length)) return false;
    for (let round = 0; round < rounds; round++) {
      const arrivesNs = this.nextArrival();
      arrivals.push(...clients.map((client) => ({ client, kind, arrivesNs })));
    }
    return true;
  }

  private nextArrival(): number {
    this.lastArrivalNs += COSTS_NS.arrivalGap;
    return this.lastArrivalNs;
  }
}
