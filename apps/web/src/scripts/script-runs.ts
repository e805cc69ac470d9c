import type { Argv, EventOf, TraceEvent } from '@slotscope/sim-core/view';
import type { Operation } from 'redisson-ts/core';
import type { Recording } from '../simulation/recording.ts';
import { flightById } from '../wording/event.ts';

export type ScriptRun = EventOf<'script.ran'>;
export type Effect = EventOf<'key.written' | 'key.deleted' | 'key.expired' | 'keyspace.flushed' | 'channel.published'>;

export interface ScriptIndex {
  runs: ScriptRun[];
  /** By SHA. */
  sources: Map<string, string>;
}

export interface Consequences {
  effects: Effect[];
  /** The replicas that were sent `stream`. */
  replicas: string[];
  stream: readonly Argv[];
  /** A transaction's changes are reported as a whole, so these may include its other commands'. */
  isInTransaction: boolean;
}

export function readScripts(events: readonly TraceEvent[]): ScriptIndex {
  const index: ScriptIndex = { runs: [], sources: new Map() };
  for (const event of events) {
    if (event.type === 'script.ran') index.runs.push(event);
    else if (event.type === 'script.loaded') index.sources.set(event.sha, event.source);
  }
  return index;
}

/** What the app's client was doing. Undefined for a script sent by hand. */
export function operationOf({ history: { events }, flights }: Recording, run: ScriptRun): Operation | undefined {
  // The message names its request. Further back lies whatever held it up, such as a reload of the slot map.
  for (let link = events[run.cause ?? -1]; link; link = events[link.cause ?? -1]) {
    if (link.type !== 'message.delivered') continue;
    const request = flightById(flights, link.message)?.request;
    return request && request.operation !== 'command' && request.app === run.app ? request.operation : undefined;
  }
  return undefined;
}

/** A node does nothing else between receiving a command and answering it, so all that lies between is its doing. */
export function consequencesOf(events: readonly TraceEvent[], run: ScriptRun): Consequences {
  const received = events[run.cause ?? -1];
  const isInTransaction = received?.type === 'command.received' && received.command === 'EXEC';
  const found: Consequences = { effects: [], replicas: [], stream: [], isInTransaction };
  for (let event = events[(received ?? run).id]; event?.at === run.at; event = events[event.id + 1]) {
    switch (event.type) {
      case 'command.replied':
        return found;
      case 'key.written':
      case 'key.deleted':
      case 'key.expired':
      case 'keyspace.flushed':
      case 'channel.published':
        found.effects.push(event);
        break;
      case 'message.sent':
        if (event.label.kind !== 'stream') break;
        found.replicas.push(event.to);
        found.stream = event.label.commands;
        break;
    }
  }
  return found;
}
