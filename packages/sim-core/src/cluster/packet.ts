import type { Bytes } from '../resp/bytes.ts';
import type { Identity, Role } from './member.ts';
import type { Spans } from './spans.ts';

/** What every bus message says of its sender. A replica gives its master's slots and `configEpoch`. */
export interface Header {
  readonly senderId: string;
  readonly ip: string;
  readonly port: number;
  readonly role: Role;
  readonly masterId: string | null;
  readonly currentEpoch: number;
  readonly configEpoch: number;
  readonly offset: number;
  readonly slots: Spans;
  readonly neverStands: boolean;
  /** A master has stopped its stream at `offset`, for a manual failover. */
  readonly isPaused: boolean;
}

/** What the sender believes of a third node. The wire has whole seconds only. */
export interface GossipEntry extends Identity {
  readonly role: Role;
  /** PFAIL or FAIL. */
  readonly isFailing: boolean;
  readonly pongReceivedSeconds: number;
}

export type GossipType = 'PING' | 'PONG' | 'MEET';

export type Body =
  | { readonly type: GossipType; readonly gossip: readonly GossipEntry[] }
  | { readonly type: 'FAIL'; readonly failedId: string }
  /** `isManual` asks for the vote though the master has not failed. */
  | { readonly type: 'AUTH_REQUEST'; readonly isManual: boolean }
  | { readonly type: 'AUTH_ACK' | 'MFSTART' }
  /** Tells a node with a stale claim who really has those slots. */
  | { readonly type: 'UPDATE'; readonly ownerId: string; readonly configEpoch: number; readonly slots: Spans }
  | { readonly type: 'PUBLISH' | 'PUBLISHSHARD'; readonly channel: Bytes; readonly message: Bytes };

export interface Packet {
  readonly header: Header;
  readonly body: Body;
}

const HEADER_BYTES = 2256;
const GOSSIP_ENTRY_BYTES = 104;
const NODE_ID_BYTES = 40;
/** An epoch, a node id and a slot bitmap. */
const UPDATE_BYTES = 8 + NODE_ID_BYTES + 2048;
/** The lengths of the channel and of the message. */
const PUBLISH_BYTES = 4 + 4;

export function packetBytes(body: Body): number {
  switch (body.type) {
    case 'PING':
    case 'PONG':
    case 'MEET':
      return HEADER_BYTES + GOSSIP_ENTRY_BYTES * body.gossip.length;
    case 'FAIL':
      return HEADER_BYTES + NODE_ID_BYTES;
    case 'AUTH_REQUEST':
    case 'AUTH_ACK':
    case 'MFSTART':
      return HEADER_BYTES;
    case 'UPDATE':
      return HEADER_BYTES + UPDATE_BYTES;
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      return HEADER_BYTES + PUBLISH_BYTES + body.channel.length + body.message.length;
  }
}
