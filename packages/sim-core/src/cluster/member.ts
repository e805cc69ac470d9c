import type { Spans } from './spans.ts';

/** One line of nodes.conf: what a node knows of a member when it starts. */
export interface MemberRecord {
  readonly id: string;
  readonly name: string;
  readonly ip: string;
  readonly port: number;
  readonly masterId: string | null;
  readonly configEpoch: number;
  readonly slots: Spans;
}

/** The whole of nodes.conf. */
export interface ClusterRecord {
  readonly currentEpoch: number;
  readonly members: readonly MemberRecord[];
}

const BUS_PORT_OFFSET = 10_000;

/** What one node believes of one member, which may be itself. Times are on its own wall clock, and 0 means never. */
export class Member {
  readonly id: string;
  /** For the trace only. */
  readonly name: string;
  readonly ip: string;
  readonly port: number;
  /** Undefined for a master. */
  master: Member | undefined;
  configEpoch: number;
  slots: Spans;
  /** Those of `slots` that it has stopped claiming, and that anyone may therefore take. */
  disowned: Spans = [];
  offset = 0;
  /** When the ping that is still unanswered was sent. */
  pingSentMs = 0;
  pongReceivedMs = 0;
  /** The last message of any kind. */
  dataReceivedMs = 0;

  constructor(record: MemberRecord) {
    this.id = record.id;
    this.name = record.name;
    this.ip = record.ip;
    this.port = record.port;
    this.configEpoch = record.configEpoch;
    this.slots = record.slots;
  }

  get address(): string {
    return `${this.ip}:${this.port}`;
  }

  get busPort(): number {
    return this.port + BUS_PORT_OFFSET;
  }

  /** The master of its shard, whose slots and epoch a replica shows as its own. */
  get shardMaster(): Member {
    return this.master ?? this;
  }
}
