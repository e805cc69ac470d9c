import type { Bytes } from '../resp/bytes.ts';
import type { Spans } from './spans.ts';

/** What every bus message says of its sender. A replica gives its master's slots and `configEpoch`. */
export interface Header {
  readonly senderId: string;
  readonly masterId: string | null;
  readonly currentEpoch: number;
  readonly configEpoch: number;
  readonly offset: number;
  readonly slots: Spans;
}

/** What the sender believes of a third node. The wire has whole seconds only. */
export interface GossipEntry {
  readonly id: string;
  readonly pongReceivedSeconds: number;
}

export type Body =
  | { readonly type: 'PING' | 'PONG'; readonly gossip: readonly GossipEntry[] }
  /** Tells a node with a stale claim who really has those slots. */
  | { readonly type: 'UPDATE'; readonly ownerId: string; readonly configEpoch: number; readonly slots: Spans }
  | { readonly type: 'PUBLISH' | 'PUBLISHSHARD'; readonly channel: Bytes; readonly message: Bytes };

export interface Packet {
  readonly header: Header;
  readonly body: Body;
}

const HEADER_BYTES = 2256;
const GOSSIP_ENTRY_BYTES = 104;
/** An epoch, a node id and a slot bitmap. */
const UPDATE_BYTES = 8 + 40 + 2048;
/** The lengths of the channel and of the message. */
const PUBLISH_BYTES = 4 + 4;

export function packetBytes(body: Body): number {
  switch (body.type) {
    case 'PING':
    case 'PONG':
      return HEADER_BYTES + GOSSIP_ENTRY_BYTES * body.gossip.length;
    case 'UPDATE':
      return HEADER_BYTES + UPDATE_BYTES;
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      return HEADER_BYTES + PUBLISH_BYTES + body.channel.length + body.message.length;
  }
}
