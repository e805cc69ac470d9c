export const MODES = ['blocking', 'non-blocking', 'select', 'poll', 'epoll'] as const;

export type Mode = (typeof MODES)[number];

export interface Arrival {
  client: number;
  kind: 'get' | 'slow' | 'big';
  arrivesNs: number;
}

/** All that a run depends on but its mode. Both lists are in order of time. */
export interface Workload {
  connectsNs: number[];
  arrivals: Arrival[];
  /** Connections that were open before the run, and never send. */
  idle: number;
  /** `io-threads`, which counts the main thread. */
  threads: number;
  /** `io-threads-do-reads`. */
  threadsRead: boolean;
}

/** A time is Infinity until it has happened. */
export interface Request extends Arrival {
  id: number;
  readNs: number;
  executedNs: number;
  /** When the kernel took the last byte of the reply. */
  answeredNs: number;
}

/** Where in its loop the main thread is. */
export type Phase = 'wait' | 'accept' | 'read' | 'execute' | 'write' | 'before-sleep';

export type SpanKind =
  | 'scan'
  | 'sleep'
  | 'wake'
  | 'accept'
  | 'backlog-empty'
  | 'miss'
  | 'read'
  | 'execute'
  | 'write'
  | 'hang-up'
  | 'stuck'
  | 'watch'
  | 'watch-writable'
  | 'unwatch-writable'
  | 'postpone'
  | 'hand-out'
  | 'shared-read'
  | 'shared-write'
  | 'spin'
  | 'too-few';

/** What one thread did for a stretch of time. */
export interface Span {
  kind: SpanKind;
  /** Zero is the main thread. */
  thread: number;
  startNs: number;
  endNs: number;
  turn: number;
  phase: Phase;
  /** Those served or, for a scan, those found ready. */
  clients: number[];
  calls: number;
  scanned: number;
  bytes?: number;
  /** What a write left in the reply buffer. */
  bytesLeft?: number;
  request?: Request;
  isListenerReady?: boolean;
  /** Part of a batch that the threads work on at once. */
  isShared?: boolean;
}

/** `stuck`: blocked for good on an idle connection. `refused`: a descriptor is too high for select. */
export type Outcome = 'served' | 'stuck' | 'refused';
