import type { EventType } from '../../src/events/index.ts';
import { CLUSTER, World } from '../support/world.ts';
import { idOf } from './resharding.ts';

export const QUICK = { 'cluster-node-timeout': '2000', 'repl-diskless-sync-delay': '0' };

export const quickCluster = (config: Record<string, string> = {}, topology = CLUSTER) =>
  new World(topology, { config: { ...QUICK, ...config } });

export function waitUntil(world: World, isOver: () => unknown, patienceMs = 20_000) {
  for (let waitedMs = 0; !isOver(); waitedMs += 50) {
    if (waitedMs > patienceMs) throw new Error(`it never came: ${isOver}`);
    world.advance(50);
  }
}

/** Until the next event of that type. */
export function waitFor(world: World, type: EventType) {
  const before = world.eventsOf(type).length;
  waitUntil(world, () => world.eventsOf(type).length > before);
}

export const infoField = (world: World, node: string, field: string) =>
  new RegExp(`cluster_${field}:(\\w+)`).exec(world.send(node, 'CLUSTER INFO') as string)?.[1];

export const nodesOf = (world: World, node: string) => world.send(node, 'CLUSTER NODES') as string;

export const roleOf = (world: World, node: string) => (world.send(node, 'ROLE') as string[])[0];

export const meet = (world: World, node: string, other: string) =>
  world.send(node, ['CLUSTER', 'MEET', ...world.node(other).address.split(':')]);

/** Starts a bare node, and waits until everyone has met it. */
export function addMember(world: World, name: string) {
  world.join(name);
  meet(world, name, 'A');
  waitUntilMet(world, name);
}

export function waitUntilMet(world: World, name: string) {
  const id = idOf(world, name);
  const count = String(world.names.length);
  waitUntil(
    world,
    () =>
      world.names.every((node) => nodesOf(world, node).includes(id)) &&
      infoField(world, name, 'known_nodes') === count &&
      !nodesOf(world, name).includes('handshake'),
  );
}
