import type { Argv, Reply } from '../resp/reply.ts';

/** First and last slot, inclusive. */
export type SlotSpan = readonly [first: number, last: number];

/** The start of a value as text, or the end of a list. `length` counts bytes, fields, items or members. */
export type ValuePreview =
  | { type: 'string'; length: number; text: string }
  | { type: 'hash'; length: number; fields: readonly (readonly [field: string, value: string])[] }
  | { type: 'list'; length: number; items: readonly string[] }
  | { type: 'set'; length: number; members: readonly string[] }
  | { type: 'zset'; length: number; members: readonly (readonly [member: string, score: string])[] };

/** `app` is set when the connection comes from an app's host. */
export interface OfConnection {
  node: string;
  app?: string;
}

/** `db` is absent for database 0. */
interface OfKey {
  node: string;
  key: string;
  db?: number;
}

/** One `redis.call` or `redis.pcall`. `line` counts from 1. */
export interface ScriptCall {
  argv: Argv;
  reply: Reply;
  line: number | null;
}

export type ServerEvent =
  /** Comes again at each restart, when readers forget what they knew of the node. */
  | { type: 'node.started'; node: string; address: string; master: string | null; sentinel?: true }
  | { type: 'node.crashed'; node: string }
  | { type: 'node.frozen'; node: string }
  | { type: 'node.thawed'; node: string }
  /** The cause of what the command does. `command` is its name in upper case; `key` its first key or shard channel. */
  | ({ type: 'command.received'; command: string; key?: string } & OfConnection)
  | ({ type: 'command.replied'; command: string; key?: string; db?: number; reply: Reply } & OfConnection)
  /** A key's value or expiry changed. `expiresAt` is on the run's timeline. */
  | ({ type: 'key.written'; value: ValuePreview; expiresAt: number | null } & OfKey)
  /** `slotLost` is set when no client asked for it: the key's slot had gone to another master. */
  | ({ type: 'key.deleted'; slotLost?: true } & OfKey)
  | ({ type: 'key.expired' } & OfKey)
  /** A master removed it to get under `maxmemory`. */
  | ({ type: 'key.evicted' } & OfKey)
  /** Only while `maxmemory` is set. */
  | { type: 'memory.changed'; node: string; usedBytes: number; maxBytes: number; policy: string }
  /** The key left for `to` by MIGRATE. */
  | ({ type: 'key.migrated'; to: string } & OfKey)
  /** No database has a key left. */
  | { type: 'keyspace.flushed'; node: string }
  /** The script entered this node's cache. */
  | { type: 'script.loaded'; node: string; sha: string; source: string }
  /** Comes before the events of what it changed. `calls` has the first of `callCount`; long values end in `…`. */
  | ({
      type: 'script.ran';
      sha: string;
      keys: Argv;
      args: Argv;
      calls: readonly ScriptCall[];
      callCount: number;
      reply: Reply;
    } & OfConnection)
  | { type: 'channel.published'; node: string; channel: string; sharded: boolean; receivers: number };
