import type { ClientEvent } from 'redisson-ts/core';
import type { Argv, Reply } from '../resp/reply.ts';
import type { LockKind } from './lock-kinds.ts';
import type { SlotSpan } from './node.ts';

/** No step makes a listener or a delayed queue. */
export type TracedClientEvent = Exclude<ClientEvent, { type: 'listener.failed' | 'transfer.failed' }>;

/** A client's event as the trace has it: with its app, and with a node's name in place of its address. */
type OfApp<Event> = Event extends { type: 'slotmap.loaded' }
  ? { type: 'slotmap.loaded'; app: string; ranges: readonly { slots: SlotSpan; node: string }[] }
  : Event extends { address: string }
    ? Omit<Event, 'address'> & { app: string; node: string }
    : Event extends { type: 'request.started' }
      ? Event & { app: string; traffic?: boolean }
      : Event extends { lock: string }
        ? Omit<Event, 'kind' | 'token'> &
            OfLock &
            (Event extends { type: 'lock.acquired' } ? { token?: number } : unknown)
        : Event & { app: string };

interface OfLock {
  app: string;
  /** Absent for a reentrant lock. */
  kind?: LockKind;
  /** Set when the event is about one node's part of a RedLock. */
  on?: string;
}

export type HoldEnd = 'released' | 'lost' | 'failed' | 'crashed';

interface OfTask {
  app: string;
  lock: string;
  owner: string;
}

/** What a task knows of the lock that it is in. */
export interface HoldDetails {
  /** Absent for a reentrant lock. */
  kind?: LockKind;
  token?: number;
  permits?: number;
  /** All the locks of a MultiLock, which has one event for each. */
  members?: readonly string[];
}

/** `task` tells one task of the run from another, and `count` is what the task then read. */
export type SynchronizerEvent = { app: string; task: number } & (
  | { type: 'latch.set'; latch: string; count: number }
  | { type: 'latch.counted-down'; latch: string; count: number }
  | { type: 'latch.waiting'; latch: string; count: number }
  | { type: 'latch.passed'; latch: string }
  | { type: 'latch.gave-up'; latch: string }
  | { type: 'limiter.waiting'; limiter: string }
  | { type: 'limiter.granted'; limiter: string }
  | { type: 'limiter.gave-up'; limiter: string }
);

export type AppEvent =
  | OfApp<TracedClientEvent>
  | SynchronizerEvent
  | { type: 'app.started'; app: string }
  | { type: 'app.crashed'; app: string }
  /** The app could not make its client, and will try again. */
  | { type: 'app.connect-failed'; app: string; error: string }
  | { type: 'app.frozen'; app: string }
  | { type: 'app.thawed'; app: string }
  /** A task is inside the lock. */
  | ({ type: 'hold.began' } & OfTask & HoldDetails)
  /** The task stopped working. */
  | ({ type: 'hold.left' } & OfTask)
  /** The task ended without unlocking. It follows `hold.left`, in place of `hold.ended`. */
  | ({ type: 'hold.abandoned' } & OfTask)
  /** How it turned out, once known: after the unlock's reply, or at the loss or crash. */
  | ({ type: 'hold.ended'; end: HoldEnd } & OfTask);

/** One of a step's tasks. `worker` counts from 1. */
export interface OfWorker {
  step: string;
  app: string;
  worker: number;
}

/** `step` is the step's `id`, or `#` and its position from 1. */
export type ScenarioEvent =
  | { type: 'step.fired'; step: string; action: string }
  | {
      type: 'step.answered';
      step: string;
      node?: string;
      app?: string;
      argv: Argv;
      reply: Reply;
      worker?: number;
      as?: string;
      connection?: string;
    }
  | ({ type: 'step.working'; durationMs: number } & OfWorker)
  /** A `work` entry is over. */
  | ({ type: 'step.worked' } & OfWorker)
  /** An entry's `if` was false. */
  | ({ type: 'step.skipped'; condition: string } & OfWorker)
  | ({ type: 'step.retrying'; retry: number } & OfWorker)
  | { type: 'step.failed'; step: string; error: string }
  | { type: 'migration.started'; slot: number; from: string; to: string; keys: number }
  | { type: 'migration.finished'; slot: number; from: string; to: string };
