import { WALL_CLOCK_ORIGIN_MS, type World } from '@slotscope/sim-core/view';
import { braced, storedKey } from '../lock-parts/stored.ts';

export interface Place {
  owner: string;
  /** When it lapses, on the run's timeline. */
  deadline: number;
}

/** The queue as Redis has it, head first. It may hold waiters that are dead. */
export function readQueue(world: World, lock: string): Place[] {
  const queue = storedKey(world, `redisson_lock_queue:${braced(lock)}`);
  const timeouts = storedKey(world, `redisson_lock_timeout:${braced(lock)}`)?.value;
  if (queue?.value.type !== 'list' || timeouts?.type !== 'zset') return [];
  const scores = new Map(timeouts.members);
  const originMs = WALL_CLOCK_ORIGIN_MS + (world.skews.get(queue.node) ?? 0);
  return queue.value.items
    .filter((owner) => scores.has(owner))
    .map((owner) => ({ owner, deadline: Number(scores.get(owner)) - originMs }));
}
