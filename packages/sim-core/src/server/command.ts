import type { Bytes } from '../resp/bytes.ts';
import { type Argv, CommandError, type ErrorReply } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import { parseInteger, parsePairs, syntaxError } from '../store/arguments.ts';
import type { CommandFlag, CommandSpec, StoreContext } from '../store/command.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

export type Flag =
  | CommandFlag
  /** Served by a replica that has lost its master, whatever `replica-serve-stale-data` says. */
  | 'stale'
  /** Allowed on a connection that has subscriptions. */
  | 'subscriber'
  /** Runs at once inside MULTI. */
  | 'unqueued'
  /** A script with no `#!lua` line, which may turn out to write. */
  | 'undeclared'
  /** Needs no password. */
  | 'no_auth'
  /** Refused inside MULTI. */
  | 'no_multi';

/** What a command returns when its reply comes later, through `Client.block`. */
export const BLOCKED = Symbol('blocked');

export interface Call extends StoreContext {
  readonly server: Server;
  readonly client: Client;
  /** False inside a transaction or a script. */
  readonly mayBlock: boolean;
}

export interface Command<Context = Call> extends Pick<CommandSpec<Context>, 'name' | 'arity' | 'syntax' | 'keys'> {
  flags: readonly Flag[];
  /** Takes the place of `flags` where they depend on the arguments, as a script's do. */
  flagsFor?(argv: Argv): readonly Flag[];
  run(context: Context, argv: Argv): TypedReply | typeof BLOCKED;
}

/** A known command with a valid number of arguments. */
export interface Invocation {
  readonly command: Command;
  readonly argv: Argv;
  readonly keys: Argv;
  readonly flags: readonly Flag[];
}

/** Turns a thrown `CommandError` into a reply. */
export function orError<Result>(action: () => Result): Result | ErrorReply {
  try {
    return action();
  } catch (thrown) {
    if (thrown instanceof CommandError) return { error: thrown.error };
    throw thrown;
  }
}

/** Admission and routing take a malformed command as having no keys and no flags. Running it gives the error. */
export function unlessMalformed<Item>(read: () => readonly Item[]): readonly Item[] {
  const items = orError(read);
  return 'error' in items ? [] : items;
}

/** An argument that the command's arity guarantees. */
export function argument(argv: Argv, index: number): Bytes {
  const value = argv[index];
  if (value === undefined) throw new Error(`${argv[0]} has no argument ${index}`);
  return value;
}

/** The arguments from `start` on, two at a time. An odd one out is a syntax error. */
export function argumentPairs(argv: Argv, start: number): [Bytes, Bytes][] {
  if ((argv.length - start) % 2 !== 0) throw syntaxError();
  return parsePairs(argument(argv, 0), argv.slice(start));
}

/** For a subcommand with optional arguments, whose arity cannot say how many are too many. */
export function refuseBeyond(argv: Argv, length: number): void {
  if (argv.length <= length) return;
  const help = `${argument(argv, 0).toUpperCase()} HELP`;
  throw new CommandError(`ERR unknown subcommand or wrong number of arguments for '${argv[1]}'. Try ${help}.`);
}

export function parseTimeoutMs(milliseconds: Bytes): number {
  const timeoutMs = parseInteger(milliseconds, 'ERR timeout is not an integer or out of range');
  if (timeoutMs < 0) throw new CommandError('ERR timeout is negative');
  return timeoutMs;
}
