import type { ClientSettings } from 'redisson-ts/core';
import type { CheckName } from '../checkers/violation.ts';
import type { SlotSpan } from '../events/index.ts';
import type { NetworkOptions } from '../network/network.ts';
import type { Topology } from '../node/topology.ts';
import type { Argv } from '../resp/reply.ts';
import type { EventMatcher } from './matcher.ts';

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
  steps: Step[];
  expect: Expectation[];
}

export interface AppSetup {
  name: string;
  client: Partial<ClientSettings>;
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

export type Action = NodeCommand | AppCommand | LockAction | Migration | Fault;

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
}

export interface LockAction {
  action: 'lock';
  app: string;
  workers: number;
  lock: string;
  holdMs: number;
  waitMs?: number;
  leaseMs?: number;
  onLost: 'stop' | 'ignore';
  unlock: boolean;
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

export type Fault =
  | { action: 'crash'; app: string; forMs?: number }
  | { action: 'restart'; app: string }
  | { action: 'cut'; links: Direction[]; forMs?: number }
  | { action: 'heal'; links: Direction[] | 'all' };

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

export type Expectation = { id?: string } & (CheckExpectation | AnswerExpectation | EventExpectation);
