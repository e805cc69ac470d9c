import type { World } from '../support/world.ts';

export const NO_DELAY = { 'repl-diskless-sync-delay': '0' };

export function field(world: World, node: string, name: string) {
  return new RegExp(`^${name}:(.*)$`, 'm').exec(world.send(node, 'INFO replication stats') as string)?.[1];
}
