import type { Operation } from '../transport/events.ts';
import type { Link } from '../transport/link.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import type { Script } from './script.ts';

/** What the client takes a node for. */
export type Role = 'master' | 'replica' | 'sentinel';

/** How hard to try, and what the caller wants to hear of the attempts. */
export interface Effort {
  /** In place of `retryAttempts`. */
  retries?: number;
  /** Stops further attempts. One that was sent still runs to its end. */
  signal?: AbortSignal;
  /** An attempt failed, yet the master at `address` may have run it. */
  onDoubt?(sentAtMs: number, address?: string): void;
}

export interface Request extends Effort {
  operation: Operation;
  /** With `script`, what follows the script in EVAL: the key count, the keys and the arguments. */
  command: Command;
  script?: Script;
  /** In place of `command`, with `address`: these are written together, and the reply is the list of their replies. */
  pipelined?: readonly Command[];
  /** The key or channel to route by. */
  key?: string | Uint8Array;
  /** Sends it to this node, and follows no redirect. */
  address?: string;
  /** With `address`. Default `master`. */
  role?: Role;
  /** It starts or ends a subscription, so it goes on the connection for those. */
  isPubSub?: boolean;
  /** With `isPubSub`: it is SSUBSCRIBE or SUNSUBSCRIBE. */
  isSharded?: boolean;
  /** For a read: `any` lets `readMode` choose the node, and `master` takes no answer from a replica. */
  readsFrom?: 'any' | 'master';
  /** Whether running it twice is as good as running it once. */
  isRepeatable: boolean;
  /** How long the server may hold it, up to `Infinity`. It then gets a connection to itself. */
  blockMs?: number;
  /** Asks for the WAIT check, which applies to the replies that this accepts. */
  needsReplica?(reply: RawReply): boolean;
}

/** The attempt that was answered. */
export interface Outcome {
  reply: RawReply;
  sentAtMs: number;
  link: Link;
}
