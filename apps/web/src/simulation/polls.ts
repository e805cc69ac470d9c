import { isHandMade, type TraceEvent } from '@slotscope/sim-core/view';

/** A waiter that polls finds the lock taken several times a second. */
export function isPoll(event: TraceEvent): boolean {
  if (event.type === 'lock.woken') return event.reason === 'poll';
  return event.type === 'lock.waiting' && (event.kind === 'spin' || event.kind === 'redlock' || isHandMade(event.kind));
}
