import type { Reply } from '../../src/resp/reply.ts';
import type { World } from '../support/world.ts';

export const idOf = (world: World, node: string) => world.send(node, 'CLUSTER MYID') as string;

export function migrateCommand(world: World, to: string, keys: readonly string[]) {
  return ['MIGRATE', ...world.node(to).address.split(':'), '', '0', '5000', 'KEYS', ...keys];
}

export function openSlot(world: World, slot: number, from: string, to: string): Reply[] {
  return [
    world.send(to, `CLUSTER SETSLOT ${slot} IMPORTING ${idOf(world, from)}`),
    world.send(from, `CLUSTER SETSLOT ${slot} MIGRATING ${idOf(world, to)}`),
  ];
}

export function setOwner(world: World, node: string, slot: number, owner: string): Reply {
  return world.send(node, `CLUSTER SETSLOT ${slot} NODE ${idOf(world, owner)}`);
}

/** Who has which slots according to `node`, as `0-5460 A`. */
export function slotMap(world: World, node: string): string[] {
  const ranges = world.send(node, 'CLUSTER SLOTS') as [number, number, [string, number]][];
  return ranges.map(([first, last, [, port]]) => `${first}-${last} ${world.names[port - 7000]}`);
}
