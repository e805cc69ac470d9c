import type { EventId } from '../kernel/trace.ts';
import type { Argv, Reply } from '../resp/reply.ts';

/** Commands written together. `request` ties them to the sending app's `request.started`. */
export interface CommandsFrame {
  kind: 'commands';
  commands: readonly Argv[];
  request?: number;
  /** A replica is introducing itself to its master. These commands get no `command.received`. */
  handshake?: true;
  /** A Sentinel's routine PING, INFO or hello. These get no `command.received` either. */
  upkeep?: true;
}

/** One reply per command, in order. `replyTo` is the `message.sent` that brought those commands. */
export interface RepliesFrame {
  kind: 'replies';
  replies: readonly Reply[];
  replyTo: EventId;
}

/** What a subscriber gets unasked, such as `["smessage", channel, message]`. */
export interface PushFrame {
  kind: 'push';
  push: readonly Reply[];
}

/** Part of a master's replication stream. `offset` is that of its last byte. */
export interface StreamFrame {
  kind: 'stream';
  commands: readonly Argv[];
  offset: number;
}

export type BusMessageType =
  'PING' | 'PONG' | 'MEET' | 'FAIL' | 'UPDATE' | 'AUTH_REQUEST' | 'AUTH_ACK' | 'MFSTART' | 'PUBLISH' | 'PUBLISHSHARD';

/** What the trace says of a message. */
export type MessageLabel =
  | CommandsFrame
  | RepliesFrame
  | PushFrame
  | StreamFrame
  | { kind: 'ack'; offset: number }
  | { kind: 'snapshot'; keys: number }
  | { kind: 'bus'; type: BusMessageType; bytes: number };

export type NetworkEvent =
  | { type: 'message.sent'; from: string; to: string; label: MessageLabel }
  /** The receiver has read it. `message` is its `message.sent`, which is also its cause. */
  | { type: 'message.delivered'; message: EventId }
  | { type: 'link.cut'; from: string; to: string }
  | { type: 'link.healed'; from: string; to: string }
  /** `latencyMs` is null once the link is back to normal. */
  | { type: 'link.slowed'; from: string; to: string; latencyMs: number | null }
  | { type: 'clock.skewed'; host: string; byMs: number };
