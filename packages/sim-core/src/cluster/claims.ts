import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import type { Body, Header } from './packet.ts';
import { areEqual, difference, type Spans, toSlots, toSpans } from './spans.ts';
import type { ClusterTable } from './table.ts';

/** Takes in what a PING or PONG says of its sender's role and slots. */
export function hearHeader(cluster: Cluster, sender: Member, header: Header): void {
  const { table } = cluster;
  hearRole(cluster, sender, header);
  if (!areEqual(header.slots, sender.shardMaster.slots)) {
    if (sender.isMaster) hearClaim(cluster, sender, header.configEpoch, header.slots, 'gossip');
    correctStaleClaim(cluster, sender, header);
  } else if (sender.disowned.length > 0) {
    sender.disowned = [];
  }
  const { myself } = table;
  const collides = sender.isMaster && myself.isMaster && header.configEpoch === myself.configEpoch;
  if (collides && myself.id < sender.id) table.bumpEpoch('collision');
}

export function hearUpdate(cluster: Cluster, { ownerId, configEpoch, slots }: Extract<Body, { type: 'UPDATE' }>): void {
  const { table } = cluster;
  const owner = table.find(ownerId);
  if (!owner || owner === table.myself || configEpoch <= owner.configEpoch) return;
  if (!owner.isMaster) table.setRole(owner, 'master');
  table.raiseConfigEpoch(owner, configEpoch);
  hearClaim(cluster, owner, configEpoch, slots, 'update');
}

function hearRole(cluster: Cluster, sender: Member, { role, masterId }: Header): void {
  const master = masterId === null ? undefined : cluster.table.find(masterId);
  if (role === sender.role && (!master || master === sender.master)) return;
  if (sender.slots.length > 0) cluster.assign(sender.slots, undefined, 'gossip');
  cluster.table.setRole(sender, role, master);
}

/** A claim wins a slot that nobody claims, or whose owner has a lower epoch. A slot being imported is left alone. */
function hearClaim(cluster: Cluster, claimant: Member, epoch: number, claimed: Spans, via: 'gossip' | 'update'): void {
  const { table, openSlots, server } = cluster;
  const { myself } = table;
  claimant.disowned = difference(claimant.slots, claimed);
  let won = difference(difference(claimed, claimant.slots), toSpans([...openSlots.importing.keys()]));
  for (const { configEpoch, slots, disowned } of table.members)
    if (configEpoch >= epoch) won = difference(won, difference(slots, disowned));
  const lost = difference(won, difference(won, myself.shardMaster.slots));
  if (won.length > 0) server.trace.cause = cluster.assign(won, claimant, via);

  const tookOverShard = areEqual(lost, claimed);
  const mayFollow = server.config['cluster-allow-replica-migration'] || tookOverShard;
  const mastersMaster = myself.master?.master;
  if (lost.length > 0 && myself.shardMaster.slots.length === 0 && mayFollow) cluster.follow(claimant);
  else if (mastersMaster && mastersMaster !== myself) cluster.follow(mastersMaster);
  else if (myself.isMaster) for (const slot of toSlots(lost)) cluster.deleteKeysIn(slot);
}

/** A member that has one of these slots, at a higher epoch than this claim to them. */
export function newerClaimant(table: ClusterTable, slots: Spans, configEpoch: number): Member | undefined {
  return table.members.find((member) => {
    if (member.configEpoch <= configEpoch || member.slots.length === 0) return false;
    return !areEqual(difference(slots, difference(member.slots, member.disowned)), slots);
  });
}

function correctStaleClaim({ table, bus }: Cluster, sender: Member, header: Header): void {
  const owner = newerClaimant(table, difference(header.slots, sender.slots), header.configEpoch);
  if (!owner) return;
  bus.sendTo(sender, { type: 'UPDATE', ownerId: owner.id, configEpoch: owner.configEpoch, slots: owner.slots });
}
