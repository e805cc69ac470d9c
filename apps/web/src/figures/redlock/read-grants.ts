import type { World } from '@slotscope/sim-core/view';

/** The nodes that an app believes have granted it a RedLock. They may since have lost the key. */
export function readGrants(world: World, app: string, lock: string): string[] {
  const tasks = [...(world.apps.get(app)?.tasks.values() ?? [])];
  return tasks.findLast((task) => task.lock === lock)?.nodes ?? [];
}
