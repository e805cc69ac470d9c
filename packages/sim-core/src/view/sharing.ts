import type { ValuePreview } from '../events/index.ts';
import { queueKeyOf } from '../events/lock-kinds.ts';
import type { TaskView, World } from './world.ts';

function valueOnMaster({ nodes }: World, key: string): ValuePreview | undefined {
  const master = [...nodes.values()].find(
    (node) => node.master === null && node.status !== 'crashed' && node.keys.has(key),
  );
  return master?.keys.get(key)?.value;
}

/** A latch's count, or a semaphore's free permits. Undefined if no running master has the key. */
export function counterOf(world: World, key: string): number | undefined {
  const value = valueOnMaster(world, key);
  return value?.type === 'string' ? Number(value.text) : undefined;
}

/** From 1. Undefined if the waiter is not among the first few, which are all that the trace has. */
export function placeInQueue(world: World, { lock, owner }: TaskView): number | undefined {
  const queue = valueOnMaster(world, queueKeyOf(lock));
  return (queue?.type === 'list' && queue.items.indexOf(owner) + 1) || undefined;
}

/** How many tasks, of all apps, have the read side of this lock. */
export function readersOf({ apps }: World, lock: string): number {
  return [...apps.values()]
    .flatMap(({ tasks }) => [...tasks.values()])
    .filter(
      (task) => task.lock === lock && task.kind === 'read' && (task.state === 'holding' || task.state === 'abandoned'),
    ).length;
}
