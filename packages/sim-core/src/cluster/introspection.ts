import type { Bytes } from '../resp/bytes.ts';
import { mapReply, type TypedReply } from '../resp/typed-reply.ts';
import { formatFields } from '../server/commands/info.ts';
import type { InfoField } from '../server/hooks.ts';
import type { Cluster } from './cluster.ts';
import type { Health, Member } from './member.ts';
import { countSlots } from './spans.ts';

function offsetOf({ table, replication }: Cluster, member: Member): number {
  return member === table.myself ? replication.history.offset : member.offset;
}

function openSlotMarks({ openSlots }: Cluster): string[] {
  const marks = [
    ...[...openSlots.migrating].map(([slot, { peer }]) => ({ slot, text: `[${slot}->-${peer.id}]` })),
    ...[...openSlots.importing].map(([slot, { peer }]) => ({ slot, text: `[${slot}-<-${peer.id}]` })),
  ];
  return marks.sort((a, b) => a.slot - b.slot).map(({ text }) => text);
}

function healthOf(cluster: Cluster, member: Member): 'fail' | 'loading' | 'online' {
  if (member.health === 'fail') return 'fail';
  // Redis takes a replica whose offset is still 0 to be loading, even if its master has had no writes.
  return member.role === 'replica' && offsetOf(cluster, member) === 0 ? 'loading' : 'online';
}

function flagsOf({ table, server }: Cluster, member: Member): string {
  const isMyself = member === table.myself;
  const flags = {
    myself: isMyself,
    master: member.isMaster,
    slave: member.role === 'replica',
    'fail?': member.health === 'pfail',
    fail: member.health === 'fail',
    handshake: member.role === 'handshake',
    noaddr: !member.hasAddress,
    nofailover: isMyself ? server.config['cluster-replica-no-failover'] : member.neverStands,
  };
  return Object.entries(flags)
    .flatMap(([flag, isSet]) => (isSet ? flag : []))
    .join(',');
}

export function nodesLine(cluster: Cluster, member: Member): Bytes {
  const isMyself = member === cluster.table.myself;
  return [
    member.id,
    `${member.address}@${member.busPort}`,
    flagsOf(cluster, member),
    member.master?.id ?? '-',
    member.pingSentMs,
    member.pongReceivedMs,
    member.shardMaster.configEpoch,
    isMyself || cluster.bus.linkTo(member) ? 'connected' : 'disconnected',
    ...member.slots.map(([first, last]) => (first === last ? first : `${first}-${last}`)),
    ...(isMyself ? openSlotMarks(cluster) : []),
  ].join(' ');
}

export function clusterNodes(cluster: Cluster): TypedReply {
  return { verbatim: cluster.table.members.map((member) => `${nodesLine(cluster, member)}\n`).join('') };
}

export function clusterSlots(cluster: Cluster): TypedReply {
  const { table } = cluster;
  const ranges = table.members.flatMap((owner) => {
    const replicas = table.replicasOf(owner).filter((replica) => healthOf(cluster, replica) === 'online');
    const nodes = [owner, ...replicas].map(({ ip, port, id }) => [ip, port, id, { map: [] }]);
    return owner.slots.map(([first, last]) => [first, last, ...nodes] as const);
  });
  return ranges.sort(([a], [b]) => a - b);
}

export function clusterShards(cluster: Cluster): TypedReply {
  const { table } = cluster;
  const describe = (member: Member): TypedReply =>
    mapReply({
      id: member.id,
      port: member.port,
      ip: member.ip,
      endpoint: member.ip,
      role: member.role,
      'replication-offset': offsetOf(cluster, member),
      health: healthOf(cluster, member),
    });
  return table.members
    .filter(({ isMaster }) => isMaster)
    .map((master) => ({
      map: ['slots', master.slots.flat(), 'nodes', [master, ...table.replicasOf(master)].map(describe)],
    }));
}

function messageCounts(direction: 'sent' | 'received', counts: Readonly<Record<string, number>>): InfoField[] {
  const used = Object.entries(counts).filter(([, count]) => count > 0);
  return [
    ...used.map(([type, count]): InfoField => [`cluster_stats_messages_${type.toLowerCase()}_${direction}`, count]),
    [`cluster_stats_messages_${direction}`, used.reduce((total, [, count]) => total + count, 0)],
  ];
}

/** No link has a buffer limit, so none exceeds it. */
export function clusterInfo({ table, state, bus }: Cluster): TypedReply {
  const slotsThatAre = (health: Health): number =>
    countSlots(table.members.flatMap((member) => (member.health === health ? member.slots : [])));
  const verbatim = formatFields([
    ['cluster_state', state.isOk ? 'ok' : 'fail'],
    ['cluster_slots_assigned', table.assignedSlots],
    ['cluster_slots_ok', slotsThatAre('ok')],
    ['cluster_slots_pfail', slotsThatAre('pfail')],
    ['cluster_slots_fail', slotsThatAre('fail')],
    ['cluster_known_nodes', table.members.length],
    ['cluster_size', table.voters.length],
    ['cluster_current_epoch', table.currentEpoch],
    ['cluster_my_epoch', table.myself.shardMaster.configEpoch],
    ...messageCounts('sent', bus.sent),
    ...messageCounts('received', bus.received),
    ['total_cluster_links_buffer_limit_exceeded', 0],
  ]);
  return { verbatim };
}
