import { SLOT_COUNT } from 'redisson-ts/core';
import type { EventId, EventOf } from '../events/index.ts';
import type { Server } from '../server/server.ts';
import { type ClusterRecord, Member } from './member.ts';
import { countSlots, difference, type Spans, toSlots, union } from './spans.ts';

/** One node's own picture of the cluster. Every change to it that a reader could see is traced here. */
export class ClusterTable {
  readonly members: Member[];
  readonly myself: Member;
  currentEpoch: number;
  private readonly byId: Map<string, Member>;
  private readonly owners = new Array<Member | undefined>(SLOT_COUNT).fill(undefined);
  private assignedCount = 0;
  private readonly joined: EventId;
  /** The `slot.assigned` of each slot that has changed hands since `joined`. */
  private readonly assignments = new Map<number, EventId>();

  constructor(
    private readonly server: Server,
    { currentEpoch, members }: ClusterRecord,
    myId: string,
  ) {
    this.currentEpoch = currentEpoch;
    this.members = members.map((record) => new Member(record));
    this.byId = new Map(this.members.map((member) => [member.id, member]));
    for (const { id, masterId, slots } of members) {
      const member = this.known(id);
      member.master = masterId === null ? undefined : this.known(masterId);
      for (const [first, last] of slots) this.owners.fill(member, first, last + 1);
      this.assignedCount += countSlots(slots);
    }
    this.myself = this.known(myId);
    this.joined = server.trace.emit({
      type: 'cluster.joined',
      node: server.name,
      currentEpoch,
      members: this.members.map((member) => ({ name: member.name, ...standing(member), slots: member.slots })),
    });
  }

  get assignedSlots(): number {
    return this.assignedCount;
  }

  /** `cluster_state`. */
  get isOk(): boolean {
    return this.assignedCount >= (this.server.config['cluster-require-full-coverage'] ? SLOT_COUNT : 1);
  }

  find(id: string): Member | undefined {
    return this.byId.get(id);
  }

  replicasOf(master: Member): Member[] {
    return this.members.filter((member) => member.master === master);
  }

  ownerOf(slot: number): Member | undefined {
    return this.owners[slot];
  }

  /** The event from which this node has its belief about the slot's owner. */
  assignmentOf(slot: number): EventId {
    return this.assignments.get(slot) ?? this.joined;
  }

  assign(slots: Spans, owner: Member | undefined, via: EventOf<'slot.assigned'>['via']): EventId {
    const { trace, name: node } = this.server;
    const event = trace.emit({ type: 'slot.assigned', node, slots, owner: owner?.name ?? null, via });
    const formerOwners = new Set<Member | undefined>();
    for (const slot of toSlots(slots)) {
      formerOwners.add(this.owners[slot]);
      this.assignedCount += Number(owner !== undefined) - Number(this.owners[slot] !== undefined);
      this.owners[slot] = owner;
      this.assignments.set(slot, event);
    }
    for (const former of formerOwners) {
      if (!former) continue;
      former.slots = difference(former.slots, slots);
      former.disowned = difference(former.disowned, slots);
    }
    if (owner) owner.slots = union(owner.slots, slots);
    return event;
  }

  setMaster(member: Member, master: Member | undefined): void {
    member.master = master;
    this.announce(member);
  }

  /** Epochs never go down. */
  raiseConfigEpoch(member: Member, configEpoch: number): void {
    if (configEpoch <= member.configEpoch) return;
    member.configEpoch = configEpoch;
    if (!member.master) this.announce(member);
    for (const replica of this.replicasOf(member)) this.announce(replica);
  }

  raiseCurrentEpoch(currentEpoch: number): void {
    if (currentEpoch <= this.currentEpoch) return;
    this.currentEpoch = currentEpoch;
    this.server.trace.emit({ type: 'epoch.advanced', node: this.server.name, currentEpoch });
  }

  /** Takes the next epoch as this node's own, without a vote. */
  bumpEpoch(reason: EventOf<'epoch.bumped'>['reason']): void {
    const configEpoch = this.currentEpoch + 1;
    this.server.trace.enter({ type: 'epoch.bumped', node: this.server.name, configEpoch, reason });
    this.raiseCurrentEpoch(configEpoch);
    this.raiseConfigEpoch(this.myself, configEpoch);
  }

  /** A node that already has the highest epoch needs no new one. Returns whether it took one. */
  bumpEpochUnlessHighest(reason: 'import' | 'command'): boolean {
    const highest = Math.max(this.currentEpoch, ...this.members.map(({ configEpoch }) => configEpoch));
    const needsOne = this.myself.configEpoch === 0 || this.myself.configEpoch !== highest;
    if (needsOne) this.bumpEpoch(reason);
    return needsOne;
  }

  recordPong(member: Member, wallMs: number): void {
    const { trace, host, name: node } = this.server;
    member.pongReceivedMs = wallMs;
    if (member === this.myself) return;
    trace.emit({ type: 'member.heard', node, member: member.name, pongAt: host.toTimelineMs(wallMs) });
  }

  private announce(member: Member): void {
    this.server.trace.emit({
      type: 'member.changed',
      node: this.server.name,
      member: member.name,
      ...standing(member),
    });
  }

  private known(id: string): Member {
    const member = this.byId.get(id);
    if (!member) throw new Error(`no member has the id ${id}`);
    return member;
  }
}

/** Role and epoch as CLUSTER NODES shows them. */
function standing({ master, shardMaster }: Member): { master: string | null; configEpoch: number } {
  return { master: master?.name ?? null, configEpoch: shardMaster.configEpoch };
}
