import type { EventId } from '../events/index.ts';
import type { Spans } from './spans.ts';

/** Who a member is, and where. */
export interface Identity {
  readonly id: string;
  /** For the trace only. */
  readonly name: string;
  /** Empty on a node that has yet to learn its own, and for a member whose address another node has taken. */
  readonly ip: string;
  readonly port: number;
}

/** `handshake` is an address that has yet to answer, listed under a made-up id. */
export type Role = 'master' | 'replica' | 'handshake';

export type Health = 'ok' | 'pfail' | 'fail';

/** One line of nodes.conf: what a node knows of a member when it starts. */
export interface MemberRecord extends Identity {
  /** Without it, a member that has a master is a replica. */
  readonly role?: Role;
  readonly hasFailed?: boolean;
  readonly masterId: string | null;
  readonly configEpoch: number;
  readonly slots: Spans;
}

export interface ClusterRecord {
  readonly currentEpoch: number;
  readonly members: readonly MemberRecord[];
}

export const BUS_PORT_OFFSET = 10_000;

/** What one node believes of one member, which may be itself. Times are on its own wall clock, and 0 means never. */
export class Member implements Identity {
  readonly id: string;
  readonly name: string;
  ip: string;
  port: number;
  busPort: number;
  role: Role;
  /** Undefined also for a replica whose master this node does not know. */
  master: Member | undefined;
  configEpoch: number;
  slots: Spans;
  /** Those of `slots` that it has stopped claiming, and that anyone may therefore take. */
  disowned: Spans = [];
  offset = 0;
  /** It has `cluster-replica-no-failover` set. */
  neverStands = false;
  /** It has had replicas, or is expected to, so it is an orphan without one. */
  wantsReplicas = false;
  health: Health;
  failedMs = 0;
  /** The event that gave it its `health`. */
  healthEvent: EventId | null = null;
  /** When the ping that is still unanswered was sent. */
  pingSentMs = 0;
  /** The start of the last silence that the trace was told of. */
  tracedSilenceMs = 0;
  pongReceivedMs = 0;
  /** The last message of any kind. */
  dataReceivedMs = 0;

  constructor(record: MemberRecord) {
    this.id = record.id;
    this.name = record.name;
    this.ip = record.ip;
    this.port = record.port;
    this.busPort = record.port === 0 ? 0 : record.port + BUS_PORT_OFFSET;
    this.role = record.role ?? (record.masterId === null ? 'master' : 'replica');
    this.health = record.hasFailed ? 'fail' : 'ok';
    this.configEpoch = record.configEpoch;
    this.slots = record.slots;
  }

  get address(): string {
    return `${this.ip}:${this.port}`;
  }

  get hasAddress(): boolean {
    return this.port !== 0;
  }

  get isMaster(): boolean {
    return this.role === 'master';
  }

  /** Only these count towards a majority. */
  get isVoter(): boolean {
    return this.isMaster && this.slots.length > 0;
  }

  /** It has said who it is, and can be dialled. */
  get isEstablished(): boolean {
    return this.role !== 'handshake' && this.hasAddress;
  }

  /** The master of its shard, whose slots and epoch a replica shows as its own. */
  get shardMaster(): Member {
    return this.master ?? this;
  }

  toRecord(): MemberRecord {
    const { id, name, ip, port, role, configEpoch, slots } = this;
    const hasFailed = this.health === 'fail';
    return { id, name, ip, port, role, hasFailed, masterId: this.master?.id ?? null, configEpoch, slots };
  }
}
