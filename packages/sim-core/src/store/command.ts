import type { Random } from '../kernel/random.ts';
import type { Argv, Reply } from '../resp/reply.ts';
import type { Keyspace } from './keyspace.ts';

export type CommandFlag =
  | 'write'
  | 'readonly'
  /** Refused inside a script. */
  | 'noscript'
  /** Its "keys" are shard channels: routed by slot, but never looked up. */
  | 'channels'
  /** Served on an importing slot without ASKING. */
  | 'asking';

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
  /** Called with a valid arity only. Absent for a command without keys. */
  keys?: (argv: Argv) => Argv;
  /** Answers an error by throwing `CommandError`. */
  run(context: Context, argv: Argv): Reply;
}

export interface StoreContext {
  readonly keyspace: Keyspace;
  readonly random: Random;
  /**
   * Records what the command did, as a command that does the same on a replica.
   * A command that changed nothing does not call it.
   */
  propagate(effect: Argv): void;
}

export type StoreCommand = CommandSpec<StoreContext>;

export const firstKey = (argv: Argv): Argv => argv.slice(1, 2);
export const firstTwoKeys = (argv: Argv): Argv => argv.slice(1, 3);
export const everyKey = (argv: Argv): Argv => argv.slice(1);

type Run = StoreCommand['run'];

export function reading(name: string, arity: number, syntax: string, run: Run, keys = firstKey): StoreCommand {
  return { name, arity, syntax, flags: ['readonly'], keys, run };
}

export function writing(name: string, arity: number, syntax: string, run: Run, keys = firstKey): StoreCommand {
  return { name, arity, syntax, flags: ['write'], keys, run };
}
