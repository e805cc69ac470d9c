import type { EventOf, SynchronizerEvent, TraceEvent } from '@slotscope/sim-core';
import { formatDuration, listWith } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';

const WAKINGS = { message: 'hears that it was unlocked', ttl: 'has waited out its TTL' };
const SURRENDERS = { busy: 'it is still busy', aborted: 'the wait was called off', error: 'an error ended the wait' };
const LOSSES = {
  deadline: 'its TTL is running out with no renewal',
  gone: 'the node no longer has it',
  shutdown: 'the client shut down',
};

const WAITS: Record<string, string> = { fair: 'queues for', spin: 'polls', redlock: 'polls' };
const PARTS: Record<string, string> = {
  read: 'the read side of ',
  write: 'the write side of ',
  semaphore: 'a permit of ',
};

function subjectOf({ lock, kind, on }: Pick<EventOf<'lock.acquired'>, 'lock' | 'kind' | 'on'>): string {
  return `${PARTS[kind ?? 'reentrant'] ?? ''}${lock}${on ? ` on ${on}` : ''}`;
}

/** What a task does at a latch or a rate limiter. */
export function synchronizerBeat(event: SynchronizerEvent): Omit<Beat, 'who'> {
  switch (event.type) {
    case 'latch.set':
      return { text: `asks to set the latch ${event.latch}: its count is ${event.count}` };
    case 'latch.counted-down':
      return { text: `counts ${event.latch} down: its count is ${event.count}` };
    case 'latch.waiting':
      return { text: `waits at the latch ${event.latch}, whose count is ${event.count}` };
    case 'latch.passed':
      return { text: `passes the latch ${event.latch}, which is open`, tone: 'green' };
    case 'latch.gave-up':
      return { text: `gives up on the latch ${event.latch}`, tone: 'yellow' };
    case 'limiter.waiting':
      return { text: `waits for the limiter ${event.limiter}, whose rate is used up` };
    case 'limiter.granted':
      return { text: `gets a permit from the limiter ${event.limiter}`, tone: 'green' };
    case 'limiter.gave-up':
      return { text: `gets no permit from the limiter ${event.limiter}`, tone: 'yellow' };
  }
}

/** What a task does with a lock. The caller says who the task is. */
export function lockBeat(event: TraceEvent): Omit<Beat, 'who'> | undefined {
  switch (event.type) {
    case 'lock.acquired': {
      const upkeep = event.watchdog ? 'which the watchdog will renew' : 'a fixed lease';
      const term = event.ttlMs < 0 ? '' : ` for ${formatDuration(event.ttlMs)}, ${upkeep}`;
      const token = event.token === undefined ? '' : `, with token ${event.token}`;
      const again = event.holdCount > 1 ? ` again (hold count ${event.holdCount})` : '';
      return { text: `gets ${subjectOf(event)}${again}${term}${token}`, tone: event.on ? 'dim' : 'green' };
    }
    case 'hold.began':
      if (event.kind === 'redlock') return { text: `has ${event.lock} on a majority of the nodes`, tone: 'green' };
      return event.members?.at(-1) === event.lock
        ? { text: `has ${listWith('and', event.members)} together`, tone: 'green' }
        : undefined;
    case 'lock.waiting':
      if (event.kind === 'semaphore') return { text: `waits for ${subjectOf(event)}, as none is free` };
      return {
        text: `${WAITS[event.kind ?? 'reentrant'] ?? 'waits for'} ${subjectOf(event)}, which is taken${event.ttlMs < 0 ? '' : ` (TTL ${formatDuration(event.ttlMs)})`}`,
      };
    case 'lock.woken':
      return event.reason === 'subscribed' || event.reason === 'poll'
        ? undefined
        : { text: `tries ${event.lock} again: it ${WAKINGS[event.reason]}` };
    case 'lock.gave-up':
      return { text: `gives up on ${event.lock}: ${SURRENDERS[event.reason]}`, tone: 'yellow' };
    case 'lock.renewed':
      return { text: `renews ${subjectOf(event)}: the TTL is back to ${formatDuration(event.ttlMs)}`, tone: 'dim' };
    case 'lock.renewal-failed': {
      const next = event.willRetry ? 'will try again' : 'stops renewing';
      return { text: `fails to renew ${subjectOf(event)} and ${next}: ${event.error}`, tone: 'yellow' };
    }
    case 'lock.lost':
      return { text: `is told that ${subjectOf(event)} is lost: ${LOSSES[event.reason]}`, tone: 'red' };
    case 'hold.left':
      return { text: `stops working inside ${event.lock}` };
    case 'hold.abandoned':
      return { text: `ends without unlocking ${event.lock}`, tone: 'yellow' };
    case 'lock.released':
      if (event.holdCount > 0) return { text: `unlocks ${subjectOf(event)} once (hold count ${event.holdCount})` };
      return {
        text: `${event.kind === 'semaphore' ? 'gives back' : 'unlocks'} ${subjectOf(event)}`,
        tone: event.on ? 'dim' : 'green',
      };
    default:
      return undefined;
  }
}
