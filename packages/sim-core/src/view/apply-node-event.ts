import { keySlot } from 'redisson-ts/core';
import type { EventOf, TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';
import { assignSlots, slotTable } from './slot-table.ts';
import type { NodeView, World } from './world.ts';

export function newNode(world: World, { node: name, address, master, sentinel }: EventOf<'node.started'>): NodeView {
  return {
    name,
    address,
    status: 'up',
    shard: (world.nodes.get(name) ?? world.nodes.get(master ?? ''))?.shard ?? name,
    watching: sentinel && { master: '', epoch: 0 },
    suspicions: new Map(),
    clusterDown: false,
    master,
    currentEpoch: 0,
    members: new Map(),
    slots: [],
    migrating: new Map(),
    importing: new Map(),
    keys: new Map(),
    offset: 0,
    acked: new Map(),
    syncingFrom: new Map(),
    masterLinkUp: false,
  };
}

export function applyNodeEvent(world: World, node: NodeView, event: TraceEvent): void {
  applyKeyEvent(node, event);
  applyReplicationEvent(world, node, event);
  applyClusterEvent(node, event);
  trackMigrations(world, event);
}

function applyKeyEvent({ keys }: NodeView, event: TraceEvent): void {
  switch (event.type) {
    case 'key.written':
      keys.delete(keyName(event));
      keys.set(keyName(event), { value: event.value, expiresAt: event.expiresAt });
      break;
    case 'key.deleted':
    case 'key.expired':
    case 'key.evicted':
    case 'key.migrated':
      keys.delete(keyName(event));
      break;
    case 'keyspace.flushed':
      keys.clear();
      break;
  }
}

function applyReplicationEvent(world: World, node: NodeView, event: TraceEvent): void {
  switch (event.type) {
    case 'replication.following':
      node.master = event.master;
      node.shard = world.nodes.get(event.master)?.shard ?? node.shard;
      node.masterLinkUp = false;
      node.acked.clear();
      node.syncingFrom.clear();
      break;
    case 'backlog.changed':
      node.backlog = event.sizeBytes > 0 ? { sizeBytes: event.sizeBytes, firstOffset: event.firstOffset } : undefined;
      break;
    case 'node.promoted':
      node.master = null;
      break;
    case 'replication.link':
      node.masterLinkUp = event.up;
      break;
    case 'replication.advanced':
      node.offset = event.offset;
      break;
    case 'sync.full':
      node.acked.delete(event.replica);
      node.syncingFrom.set(event.replica, event.offset);
      break;
    case 'replication.acked':
      node.syncingFrom.delete(event.replica);
      node.acked.set(event.replica, event.offset);
      break;
  }
}

function applyClusterEvent(node: NodeView, event: TraceEvent): void {
  const believe = (name: string, belief: object): void => {
    node.members.set(name, { master: null, configEpoch: 0, ...node.members.get(name), ...belief });
  };
  switch (event.type) {
    case 'cluster.joined':
      node.currentEpoch = event.currentEpoch;
      for (const { name, master, configEpoch, hasFailed } of event.members) {
        believe(name, { master, configEpoch });
        if (hasFailed) node.suspicions.set(name, 'FAIL');
      }
      node.slots = slotTable(
        event.members.flatMap(({ name, slots }) => slots.map((span) => ({ slots: span, node: name }))),
      );
      break;
    case 'slot.assigned':
      for (const span of event.slots) node.slots = assignSlots(node.slots, span, event.owner);
      break;
    case 'slot.migrating':
      node.migrating.set(event.slot, event.to);
      break;
    case 'slot.importing':
      node.importing.set(event.slot, event.from);
      break;
    case 'slot.stable':
      node.migrating.delete(event.slot);
      node.importing.delete(event.slot);
      break;
    case 'member.changed':
      believe(event.member, { master: event.master, configEpoch: event.configEpoch });
      break;
    case 'member.forgotten':
      node.members.delete(event.member);
      break;
    case 'member.heard':
      believe(event.member, { pongAt: event.pongAt });
      break;
    case 'epoch.bumped':
      believe(node.name, { configEpoch: event.configEpoch });
      node.currentEpoch = Math.max(node.currentEpoch, event.configEpoch);
      break;
    case 'epoch.advanced':
      node.currentEpoch = event.currentEpoch;
      break;
  }
}

/** A move is read from what its source does, so one made by hand shows like one made by a `migrate` step. */
function trackMigrations(world: World, event: TraceEvent): void {
  if (event.type === 'slot.migrating' && !world.migrations.some(({ slot }) => slot === event.slot)) {
    world.migrations.push({ slot: event.slot, from: event.node, to: event.to, keysMoved: 0 });
  } else if (event.type === 'key.migrated') {
    const migration = world.migrations.find(({ slot }) => slot === keySlot(event.key));
    if (migration) migration.keysMoved++;
  } else if (event.type === 'slot.stable') {
    world.migrations = world.migrations.filter(({ slot, from }) => slot !== event.slot || from !== event.node);
  }
}
