import type { Random } from '../kernel/random.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Argv } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { Databases } from './databases.ts';
import type { Keyspace } from './keyspace.ts';
import type { StoreSettings } from './settings.ts';

export type CommandFlag =
  | 'write'
  | 'readonly'
  /** May take more memory, so it is refused while the node is over `maxmemory`. */
  | 'denyoom'
  /** Refused inside a script. */
  | 'noscript'
  /** Its "keys" are shard channels: routed by slot, but never looked up. */
  | 'channels'
  /** Served on an importing slot without ASKING. */
  | 'asking';

/** Finds a command's keys. One with no `range` is what COMMAND calls `movablekeys`. */
export interface KeyFinder {
  (argv: Argv): Argv;
  /** A negative `last` counts from the end. */
  readonly range?: readonly [first: number, last: number, step: number];
}

/** The letters of `notify-keyspace-events`: generic, a type, expired, evicted, missed or new. */
export type NotificationClass = 'g' | '$' | 'l' | 's' | 'h' | 'z' | 'x' | 'e' | 'm' | 'n';

/** One row of the command table. `Context` is what the layer that defines the command needs to run it. */
export interface CommandSpec<Context> {
  /** Lower case. A subcommand is `cluster|nodes`, as Redis names it. */
  name: string;
  /** Counts the name. Negative means at least that many. */
  arity: number;
  /**
   * The arguments, from which the console hints and completes. Capitals are typed as they stand, `[a|b]` is optional,
   * `<a|b>` is a choice and `[a ...]` repeats. A name that ends in `key` is completed with keys.
   */
  syntax: string;
  flags: readonly CommandFlag[];
  /** Called with a valid arity only, and never throws. Absent for a command without keys. */
  keys?: KeyFinder;
  /** Answers an error by throwing `CommandError`. */
  run(context: Context, argv: Argv): TypedReply;
}

export interface StoreContext {
  /** The selected database. */
  readonly keyspace: Keyspace;
  readonly databases: Databases;
  readonly settings: StoreSettings;
  readonly protocol: 2 | 3;
  /** Set for a command that a script calls. */
  readonly isScripted?: boolean;
  readonly random: Random;
  /**
   * Records what the command did, as a command that does the same on a replica.
   * A command that changed nothing does not call it.
   */
  propagate(effect: Argv): void;
  /** A keyspace notification, by default of the selected database. The keyspace itself sends `x`, `e`, `m` and `n`. */
  notify(type: NotificationClass, event: string, key: Bytes, db?: number): void;
}

export type StoreCommand = CommandSpec<StoreContext>;

export function keyRange(first: number, last: number, step = 1): KeyFinder {
  const find = (argv: Argv): Argv => {
    const span = argv.slice(first, (last < 0 ? argv.length + last : last) + 1);
    return step === 1 ? span : span.filter((_, index) => index % step === 0);
  };
  return Object.assign(find, { range: [first, last, step] as const });
}

export const firstKey = keyRange(1, 1);
export const firstTwoKeys = keyRange(1, 2);
export const everyKey = keyRange(1, -1);

type Row = (name: string, arity: number, syntax: string, run: StoreCommand['run'], keys?: KeyFinder) => StoreCommand;

function rowWith(...flags: CommandFlag[]): Row {
  return (name, arity, syntax, run, keys = firstKey) => ({ name, arity, syntax, flags, keys, run });
}

export const reading = rowWith('readonly');
export const writing = rowWith('write');
export const growing = rowWith('write', 'denyoom');
