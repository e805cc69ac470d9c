import type { ClientSettings } from 'redisson-ts/core';
import type { CheckName } from '../checkers/violation.ts';
import type { SlotSpan, StoredValue } from '../events/index.ts';
import type { LockKind } from '../events/lock-kinds.ts';
import type { NetworkOptions } from '../network/network.ts';
import type { Topology } from '../node/topology.ts';
import type { Argv } from '../resp/reply.ts';
import type { DiskFate } from '../server/disk.ts';
import type { FAULT_KINDS } from './limits.ts';
import type { EventMatcher } from './matcher.ts';
import type { Condition } from './variables.ts';

/** One run, ready to play: plain data, with every default filled in and every name as the trace spells it. */
export interface Scenario {
  title: string;
  seed: number;
  topology: Topology;
  config: Record<string, string>;
  /** Settings of single nodes, which override `config`. */
  nodes: Record<string, { config: Record<string, string> }>;
  network: NetworkOptions;
  durationMs: number;
  apps: AppSetup[];
  stores: StoreSetup[];
  steps: Step[];
  expect: Expectation[];
  /** Only a search reads it. Absent if the file sets no limits. */
  search?: Partial<SearchLimits>;
}

export type FaultKind = (typeof FAULT_KINDS)[number];

/** What a search may add to one run. */
export interface SearchLimits {
  faults: FaultKind[];
  /** With `nodes`, no fault names an app. With `apps`, each is aimed at one. */
  targets: 'all' | 'nodes' | 'apps';
  max: number;
}

export interface AppSetup {
  name: string;
  client: Partial<ClientSettings>;
}

/** One value outside Redis. `path` is as in `db.stock`. */
export interface StoreSetup {
  path: string;
  value: StoredValue;
  fencing: boolean;
}

/** The `nth` event that matches, counting from 1. */
export interface Occurrence {
  matcher: EventMatcher;
  nth: number;
}

export interface Timing {
  start: { atMs: number } | { after: Occurrence; delayMs: number };
  repeat?: { everyMs: number; untilMs: number };
}

/** `id` is the file's, or else `#` and the step's position from 1. */
export type Step = { id: string } & Timing & Action;

export type Action =
  NodeCommand | AppCommand | LockAction | DoAction | LatchAction | LimiterAction | TrafficAction | Migration | Fault;

interface Command {
  action: 'command';
  /** As a line for redis-cli. */
  command: string;
  argv: Argv;
}

export interface NodeCommand extends Command {
  node: string;
  connection: string;
}

export interface AppCommand extends Command {
  app: string;
  workers: number;
  /** An MGET or MSET that the client sends as one command for each slot. */
  split?: boolean;
}

export interface LockTerms {
  action: 'lock';
  /** More than one make a MultiLock. */
  locks: string[];
  kind: LockKind;
  /** How many a semaphore has. The task takes one. */
  permits?: number;
  holdMs: number;
  waitMs?: number;
  leaseMs?: number;
  onLost: 'stop' | 'ignore';
  unlock: boolean;
  /** In place of `holdMs`. */
  entries?: Entry[];
}

export interface LockAction extends LockTerms {
  app: string;
  workers: number;
}

export interface DoAction {
  action: 'do';
  app: string;
  workers: number;
  entries: Entry[];
}

/** One line of a `do` list. Its texts are bytes, with each `$name` still to be filled in. */
export type Entry = { condition?: Condition } & (
  | { action: 'command'; argv: Argv; as?: string }
  | { action: 'work'; durationMs: number }
  | { action: 'read'; store: string; as?: string; token?: string }
  | { action: 'write'; store: string; value?: StoredValue; add?: number | string; token?: string }
  | { action: 'retry'; most: number }
  | { action: 'do'; entries: Entry[] }
  | LockTerms
);

export interface LatchAction {
  action: 'latch';
  app: string;
  workers: number;
  latch: string;
  does: 'set' | 'count-down' | 'await';
  /** What `set` sets. */
  count: number;
  waitMs?: number;
}

/** Takes one of the `rate` permits that all apps share in any `perMs`. */
export interface LimiterAction {
  action: 'limiter';
  app: string;
  workers: number;
  limiter: string;
  rate: number;
  perMs: number;
  waitMs?: number;
}

/** One request at each firing. */
export interface TrafficAction {
  action: 'traffic';
  app: string;
  keys: number;
  /** The share of requests that are SETs. */
  writes: number;
}

export interface Migration {
  action: 'migrate';
  slots: SlotSpan;
  to: string;
  paceMs: number;
  batch: number;
  stopAfter?: number;
}

export type Direction = readonly [from: string, to: string];

/** `host` is a node or an app. `forMs` is the time after which the fault is undone. */
export type Fault =
  | { action: 'crash'; host: string; forMs?: number; disk: DiskFate }
  | { action: 'restart'; host: string; disk: DiskFate }
  | { action: 'freeze'; host: string; forMs?: number }
  | { action: 'thaw'; host: string }
  | { action: 'partition'; groups: string[][]; forMs?: number }
  | { action: 'cut'; links: Direction[]; forMs?: number }
  | { action: 'heal'; links: Direction[] | 'all' }
  | { action: 'slow'; links: Direction[]; latencyMs: number; forMs?: number }
  | { action: 'skew'; host: string; byMs: number; forMs?: number }
  | { action: 'join'; host: string; replicaOf?: string; meet?: boolean; forMs?: number }
  | { action: 'launch'; host: string };

/** Inclusive. No `max` means no upper bound. */
export interface CountRange {
  min: number;
  max?: number;
}

export interface CheckExpectation {
  kind: 'check';
  check: CheckName;
  violations: CountRange;
}

export type AnswerExpectation = { kind: 'answer'; step: string } & ({ reply: unknown } | { error: string });

export interface EventExpectation {
  kind: 'event';
  matcher: EventMatcher;
  count: CountRange;
  after?: Occurrence;
  before?: Occurrence;
  withinMs?: number;
}

export interface StoreExpectation {
  kind: 'store';
  store: string;
  value: string | number | null;
}

export type Expectation = { id?: string } & (
  | CheckExpectation
  | AnswerExpectation
  | EventExpectation
  | StoreExpectation
);
