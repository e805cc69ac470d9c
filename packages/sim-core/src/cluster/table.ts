import type { EventId, EventOf } from '../events/index.ts';
import type { Server } from '../server/server.ts';
import { type ClusterRecord, type Health, Member, type Role } from './member.ts';
import { SpanMap } from './span-map.ts';
import { countSlots, difference, type Spans, union } from './spans.ts';

/** One node's own picture of the cluster. Every change to it that a reader could see is traced here. */
export class ClusterTable {
  readonly members: Member[];
  readonly myself: Member;
  currentEpoch: number;
  /** The members held as PFAIL. */
  readonly suspects = new Set<Member>();
  /** Set by every change, and cleared by whoever draws the consequences. */
  hasChanged = true;
  /** The latest change of a slot's owner, or of a member's role or health. */
  lastChange: EventId;
  private readonly byId: Map<string, Member>;
  private readonly owners = new SpanMap<Member | undefined>(undefined);
  /** The `slot.assigned` of each slot that has changed hands, and `cluster.joined` for the rest. */
  private readonly assignments: SpanMap<EventId>;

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
      if (member.master) member.master.wantsReplicas = true;
      // A time cannot be trusted across a restart, so it is taken to be now.
      member.failedMs = server.host.wallMs;
      if (!server.network.isSettingUp && id !== myId) member.pongReceivedMs = server.host.wallMs;
      this.owners.set(slots, member);
    }
    this.myself = this.known(myId);
    this.lastChange = server.trace.emit({
      type: 'cluster.joined',
      node: server.name,
      currentEpoch,
      members: this.members.map((member) => ({
        name: member.name,
        ...standing(member),
        slots: member.slots,
        hasFailed: member.health === 'fail',
      })),
    });
    this.assignments = new SpanMap(this.lastChange);
  }

  get assignedSlots(): number {
    return this.members.reduce((total, { slots }) => total + countSlots(slots), 0);
  }

  /** Failed ones included. Their number is `cluster_size`. */
  get voters(): Member[] {
    return this.members.filter(({ isVoter }) => isVoter);
  }

  get majority(): number {
    return Math.floor(this.voters.length / 2) + 1;
  }

  find(id: string): Member | undefined {
    return this.byId.get(id);
  }

  known(id: string): Member {
    const member = this.byId.get(id);
    if (!member) throw new Error(`no member has the id ${id}`);
    return member;
  }

  replicasOf(master: Member): Member[] {
    return this.members.filter((member) => member.master === master);
  }

  ownerOf(slot: number): Member | undefined {
    return this.owners.get(slot);
  }

  /** The event from which this node has its belief about the slot's owner. */
  assignmentOf(slot: number): EventId {
    return this.assignments.get(slot);
  }

  assign(slots: Spans, owner: Member | undefined, via: EventOf<'slot.assigned'>['via']): EventId {
    const { trace, name: node } = this.server;
    const event = trace.emit({ type: 'slot.assigned', node, slots, owner: owner?.name ?? null, via });
    this.assignments.set(slots, event);
    for (const former of this.owners.set(slots, owner)) {
      if (!former) continue;
      former.slots = difference(former.slots, slots);
      former.disowned = difference(former.disowned, slots);
    }
    if (owner) {
      if (owner.slots.length === 0) owner.wantsReplicas ||= this.members.some(({ master }) => master);
      owner.slots = union(owner.slots, slots);
    }
    this.noteChange(event);
    return event;
  }

  /** A handshake is not traced until it has turned into a member. */
  add(member: Member): void {
    this.members.push(member);
    this.byId.set(member.id, member);
    if (member.role === 'handshake') return;
    const { trace, name: node } = this.server;
    this.noteChange(trace.emit({ type: 'member.met', node, member: member.name }));
    this.announce(member);
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    this.byId.delete(member.id);
    this.suspects.delete(member);
    if (member.role === 'handshake') return;
    const { trace, name: node } = this.server;
    this.noteChange(trace.emit({ type: 'member.forgotten', node, member: member.name }));
  }

  /** A node with another id has answered at the member's address. */
  loseAddress(member: Member): void {
    Object.assign(member, { ip: '', port: 0, busPort: 0 });
    this.hasChanged = true;
  }

  setRole(member: Member, role: Role, master?: Member): void {
    const former = member.master;
    member.wantsReplicas = role === 'master' && former !== undefined;
    member.role = role;
    member.master = master;
    if (former && this.replicasOf(former).length === 0) former.wantsReplicas = false;
    if (master) master.wantsReplicas = true;
    this.noteChange(this.announce(member));
  }

  setHealth(member: Member, health: Health, event: EventId): void {
    member.health = health;
    member.healthEvent = event;
    if (health === 'pfail') this.suspects.add(member);
    else this.suspects.delete(member);
    this.noteChange(event);
  }

  /** Epochs never go down. */
  raiseConfigEpoch(member: Member, configEpoch: number): void {
    if (configEpoch <= member.configEpoch) return;
    member.configEpoch = configEpoch;
    this.hasChanged = true;
    if (!member.master) this.announce(member);
    for (const replica of this.replicasOf(member)) this.announce(replica);
  }

  raiseCurrentEpoch(currentEpoch: number): void {
    if (currentEpoch <= this.currentEpoch) return;
    this.currentEpoch = currentEpoch;
    this.hasChanged = true;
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
  bumpEpochUnlessHighest(reason: 'import' | 'command' | 'takeover'): boolean {
    const highest = Math.max(this.currentEpoch, ...this.members.map(({ configEpoch }) => configEpoch));
    const needsOne = this.myself.configEpoch === 0 || this.myself.configEpoch !== highest;
    if (needsOne) this.bumpEpoch(reason);
    return needsOne;
  }

  recordPong(member: Member, wallMs: number): void {
    const { trace, host, name: node } = this.server;
    member.pongReceivedMs = wallMs;
    if (member === this.myself) return;
    const { length: id, cause } = trace;
    const pongAt = host.toTimelineMs(wallMs);
    trace.emitStamped({ type: 'member.heard', node, member: member.name, pongAt, id, at: host.kernel.nowMs, cause });
  }

  private noteChange(event: EventId): void {
    this.hasChanged = true;
    this.lastChange = event;
  }

  private announce(member: Member): EventId {
    return this.server.trace.emit({
      type: 'member.changed',
      node: this.server.name,
      member: member.name,
      ...standing(member),
    });
  }
}

/** Role and epoch as CLUSTER NODES shows them. */
function standing({ master, shardMaster }: Member): { master: string | null; configEpoch: number } {
  return { master: master?.name ?? null, configEpoch: shardMaster.configEpoch };
}
