import type { EventOf, TraceEvent } from '@slotscope/sim-core';
import { plural } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';

const FULL_SYNC_REASONS: Record<EventOf<'sync.full'>['reason'], string> = {
  first: 'it has no history to continue',
  replid: 'its history is a different one',
  backlog: 'the backlog no longer reaches back to it',
  ahead: 'it has writes that this master never had',
};

/** A replica that hangs up, or a master that changes its history, is told by what caused that. */
const DROP_REASONS: Partial<Record<EventOf<'replica.dropped'>['reason'], string>> = {
  timeout: 'it has been silent for too long',
  'output-buffer': 'too much is waiting to be sent to it',
};

export function replicationBeat(event: TraceEvent): Beat | undefined {
  switch (event.type) {
    case 'node.promoted':
      return { who: event.node, text: 'becomes a master', tone: 'green' };
    case 'replication.following':
      return { who: event.node, text: `becomes a replica of ${event.master}`, tone: 'cyan' };
    case 'replication.link':
      return event.up
        ? undefined
        : { who: event.node, text: 'loses the link to its master', tone: 'yellow', incidental: true };
    case 'sync.full':
      return { who: event.node, text: `sends ${event.replica} a full copy: ${FULL_SYNC_REASONS[event.reason]}` };
    case 'sync.partial':
      return {
        who: event.node,
        text: `lets ${event.replica} continue, with ${plural(event.bytes, 'byte')} from the backlog`,
      };
    case 'replica.dropped': {
      const reason = DROP_REASONS[event.reason];
      return reason ? { who: event.node, text: `drops ${event.replica}: ${reason}`, tone: 'yellow' } : undefined;
    }
    default:
      return undefined;
  }
}
