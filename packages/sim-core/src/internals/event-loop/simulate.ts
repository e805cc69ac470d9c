import type { Connection } from './connection.ts';
import { Machine } from './machine.ts';
import { serveBlocking, serveNonBlocking } from './plain-loops.ts';
import { Reactor } from './reactor.ts';
import type { Mode, Outcome, Request, Span, Workload } from './run.ts';

export interface Run {
  mode: Mode;
  outcome: Outcome;
  threads: number;
  endNs: number;
  spans: Span[];
  requests: Request[];
  connections: Connection[];
}

export interface Totals {
  mode: Mode;
  outcome: Outcome;
  /** Of each request that was answered, in order of arrival. */
  latenciesNs: number[];
  calls: number;
  scanned: number;
  /** Summed over the threads. */
  busyNs: number;
  endNs: number;
}

export function simulate(workload: Workload, mode: Mode): Run {
  const isPlain = mode === 'blocking' || mode === 'non-blocking';
  const machine = new Machine(isPlain ? { ...workload, threads: 1 } : workload);
  const servePlainly = mode === 'blocking' ? serveBlocking : serveNonBlocking;
  const outcome = isPlain ? servePlainly(machine) : new Reactor(machine, mode).serve();
  const { spans, requests, connections } = machine;
  const endNs = Math.max(machine.nowNs, machine.lastArrivalNs);
  return { mode, outcome, threads: machine.workload.threads, endNs, spans, requests, connections };
}

export const isAsleep = ({ kind }: Span): boolean => kind === 'sleep' || kind === 'stuck';

export function totalsOf({ mode, outcome, spans, requests, endNs }: Run): Totals {
  const sum = (measure: (span: Span) => number): number => spans.reduce((total, span) => total + measure(span), 0);
  return {
    mode,
    outcome,
    latenciesNs: requests.map(({ arrivesNs, answeredNs }) => answeredNs - arrivesNs).filter(Number.isFinite),
    calls: sum(({ calls }) => calls),
    scanned: sum(({ scanned }) => scanned),
    busyNs: sum((span) => (isAsleep(span) ? 0 : span.endNs - span.startNs)),
    endNs,
  };
}
