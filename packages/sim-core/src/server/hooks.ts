import type { Bytes } from '../resp/bytes.ts';
import type { Argv, ErrorReply } from '../resp/reply.ts';
import type { KeyspaceOwner } from '../store/keyspace.ts';
import type { Client } from './client.ts';
import type { Invocation } from './command.ts';
import type { Config } from './config.ts';

/** One run of a script. */
export interface ScriptScope {
  readonly allowsCrossSlot: boolean;
  readonly allowsOom: boolean;
  /** The keys that it declared. */
  readonly keys: Argv;
}

/** What a client asks for: one command, or for EXEC all that it queued. */
export interface Request {
  readonly client: Client;
  readonly invocations: readonly Invocation[];
  /** Set when a script makes the call. */
  readonly script?: ScriptScope;
}

export interface Publication {
  readonly channel: Bytes;
  readonly message: Bytes;
  readonly sharded: boolean;
}

/** A write, as a command that does the same on a replica that has selected `db`. */
export interface Effect {
  readonly db: number;
  readonly argv: Argv;
}

export type InfoField = readonly [name: string, value: string | number];

/** Where replication and the cluster attach. The server knows nothing else of them. */
export class Hooks {
  /** Is this the node for it? Refusing an EXEC here ends the transaction with that very error. */
  readonly route: ((request: Request) => ErrorReply | undefined)[] = [];
  /** May it run now? Refusing an EXEC here gives EXECABORT. */
  readonly admit: ((request: Request) => ErrorReply | undefined)[] = [];
  /** After a top-level command has run, been queued or been refused. `name` is absent for an unknown one. */
  readonly afterCommand: ((client: Client, name: string | undefined) => void)[] = [];
  /** The client sent RESET. */
  readonly reset: ((client: Client) => void)[] = [];
  /** All that one command, script or transaction wrote. */
  readonly effects: ((effects: readonly Effect[]) => void)[] = [];
  readonly keyWritten: ((key: Bytes, db: number) => void)[] = [];
  readonly keyRemoved: ((key: Bytes, db: number) => void)[] = [];
  readonly flushed: (() => void)[] = [];
  /** A client of this node published. */
  readonly published: ((publication: Publication) => void)[] = [];
  /** CLIENT KILL: closes the replication links of one type, and returns how many there were. */
  readonly killLinks = new Map<'replica' | 'master', () => number>();
  /** CONFIG SET changed this setting. */
  readonly configured: ((name: keyof Config) => void)[] = [];
  /** CONFIG RESETSTAT. */
  readonly statsReset: (() => void)[] = [];
  /** By the section's title. */
  readonly info = new Map<string, () => readonly InfoField[]>();
  role: () => 'master' | 'replica' = () => 'master';
  expiryPolicy: KeyspaceOwner['expiryPolicy'] = () => 'delete';
}
