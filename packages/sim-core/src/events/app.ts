import type { ClientEvent } from 'redisson-ts/core';
import type { Argv, Reply } from '../resp/reply.ts';
import type { SlotSpan } from './node.ts';

/** A client's event as the trace has it: with its app, and with a node's name in place of its address. */
type OfApp<Event> = Event extends { type: 'slotmap.loaded' }
  ? { type: 'slotmap.loaded'; app: string; ranges: readonly { slots: SlotSpan; node: string }[] }
  : Event extends { address: string }
    ? Omit<Event, 'address'> & { app: string; node: string }
    : Event extends { type: 'request.started' }
      ? Event & { app: string; traffic?: boolean }
      : Event & { app: string };

export type HoldEnd = 'released' | 'lost' | 'failed' | 'crashed';

interface OfTask {
  app: string;
  lock: string;
  owner: string;
}

export type AppEvent =
  | OfApp<ClientEvent>
  | { type: 'app.started'; app: string }
  | { type: 'app.crashed'; app: string }
  /** The app could not make its client, and will try again. */
  | { type: 'app.connect-failed'; app: string; error: string }
  | { type: 'app.frozen'; app: string }
  | { type: 'app.thawed'; app: string }
  /** A task is inside the lock. */
  | ({ type: 'hold.began' } & OfTask)
  /** The task stopped working. */
  | ({ type: 'hold.left' } & OfTask)
  /** The task ended without unlocking. It follows `hold.left`, in place of `hold.ended`. */
  | ({ type: 'hold.abandoned' } & OfTask)
  /** How it turned out, once known: after the unlock's reply, or at the loss or crash. */
  | ({ type: 'hold.ended'; end: HoldEnd } & OfTask);

/** `step` is the step's `id`, or `#` and its position from 1. */
export type ScenarioEvent =
  | { type: 'step.fired'; step: string; action: string }
  | { type: 'step.answered'; step: string; node?: string; app?: string; argv: Argv; reply: Reply }
  | { type: 'step.failed'; step: string; error: string }
  | { type: 'migration.started'; slot: number; from: string; to: string; keys: number }
  | { type: 'migration.finished'; slot: number; from: string; to: string };
