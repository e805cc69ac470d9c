import type { TraceEvent } from '@slotscope/sim-core';
import { formatDuration } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';

const WAKINGS = { message: 'hears that it was unlocked', ttl: 'has waited out its TTL' };
const SURRENDERS = { busy: 'it is still busy', aborted: 'the wait was called off', error: 'an error ended the wait' };
const LOSSES = {
  deadline: 'its TTL is running out with no renewal',
  gone: 'the node no longer has it',
  shutdown: 'the client shut down',
};

/** What a task does with a lock. The caller says who the task is. */
export function lockBeat(event: TraceEvent): Omit<Beat, 'who'> | undefined {
  switch (event.type) {
    case 'lock.acquired': {
      const upkeep = event.watchdog ? 'which the watchdog will renew' : 'a fixed lease';
      return { text: `gets ${event.lock} for ${formatDuration(event.ttlMs)}, ${upkeep}`, tone: 'green' };
    }
    case 'lock.waiting':
      return {
        text: `waits for ${event.lock}, which is taken${event.ttlMs < 0 ? '' : ` (TTL ${formatDuration(event.ttlMs)})`}`,
      };
    case 'lock.woken':
      return event.reason === 'subscribed'
        ? undefined
        : { text: `tries ${event.lock} again: it ${WAKINGS[event.reason]}` };
    case 'lock.gave-up':
      return { text: `gives up on ${event.lock}: ${SURRENDERS[event.reason]}`, tone: 'yellow' };
    case 'lock.renewed':
      return { text: `renews ${event.lock}: the TTL is back to ${formatDuration(event.ttlMs)}`, tone: 'dim' };
    case 'lock.renewal-failed': {
      const next = event.willRetry ? 'will try again' : 'stops renewing';
      return { text: `fails to renew ${event.lock} and ${next}: ${event.error}`, tone: 'yellow' };
    }
    case 'lock.lost':
      return { text: `is told that ${event.lock} is lost: ${LOSSES[event.reason]}`, tone: 'red' };
    case 'hold.left':
      return { text: `stops working inside ${event.lock}` };
    case 'hold.abandoned':
      return { text: `ends without unlocking ${event.lock}`, tone: 'yellow' };
    case 'lock.released':
      return { text: `unlocks ${event.lock}`, tone: 'green' };
    default:
      return undefined;
  }
}
