import { merged } from '../kernel/merged.ts';
import { type Argv, type ErrorReply, onOneLine, type Reply } from '../resp/reply.ts';
import { arityError } from '../store/arguments.ts';
import { argument, type Call, type Command, type Invocation } from './command.ts';
import { leftOutNote } from './left-out.ts';

/** How much of a bad command Redis repeats in its error. */
const ECHO_LIMIT_BYTES = 128;

function unknownCommand([name = '', ...rest]: Argv): ErrorReply {
  let echoed = '';
  for (const item of rest) {
    if (echoed.length >= ECHO_LIMIT_BYTES) break;
    echoed += `'${item.slice(0, ECHO_LIMIT_BYTES - echoed.length)}' `;
  }
  const shown = name.slice(0, ECHO_LIMIT_BYTES);
  return {
    error:
      onOneLine(`ERR unknown command '${shown}', with args beginning with: ${echoed}`) + leftOutNote(name).trimStart(),
  };
}

export function fitsArity({ arity }: Command, argv: Argv): boolean {
  return arity < 0 ? argv.length >= -arity : argv.length === arity;
}

export function invocationOf(command: Command, argv: Argv): Invocation {
  return { command, argv, keys: command.keys?.(argv) ?? [], flags: command.flagsFor?.(argv) ?? command.flags };
}

/** Every command of one node. Each layer adds its own. */
export class CommandTable {
  private readonly commands = new Map<string, Command>();
  private readonly subcommands = new Map<string, Map<string, Command>>();

  add(commands: readonly Command[]): void {
    for (const command of commands) {
      const bar = command.name.indexOf('|');
      const name = bar < 0 ? command.name : command.name.slice(0, bar);
      if (bar < 0) this.commands.set(name, command);
      else (this.subcommands.get(name) ?? this.addContainer(name)).set(command.name.slice(bar + 1), command);
    }
  }

  /** Adds commands that need more than the server offers. Each call is new, so `widen` may add to it. */
  addFor<Context>(commands: readonly Command<Context>[], widen: (call: Call) => Context): void {
    this.add(
      commands.map((command) => merged(command, { run: (call: Call, argv: Argv) => command.run(widen(call), argv) })),
    );
  }

  /** Drops every other command. A name stands for its subcommands too. */
  keepOnly(names: readonly string[]): void {
    for (const table of [this.commands, this.subcommands]) {
      for (const name of table.keys()) if (!names.includes(name)) table.delete(name);
    }
  }

  /** Every command and subcommand. */
  list(): Command[] {
    return [this.commands, ...this.subcommands.values()].flatMap((table) => [...table.values()]);
  }

  topLevel(): Command[] {
    return [...this.commands.values()];
  }

  subcommandsOf(name: string): Command[] {
    return [...(this.subcommands.get(name)?.values() ?? [])];
  }

  find(argv: Argv): Command | undefined {
    const name = argv[0]?.toLowerCase() ?? '';
    const subcommand = argv[1];
    const subcommands = this.subcommands.get(name);
    return subcommands && subcommand !== undefined
      ? subcommands.get(subcommand.toLowerCase())
      : this.commands.get(name);
  }

  /** Gives Redis's error for an unknown command or a wrong number of arguments. */
  resolve(argv: Argv): Invocation | ErrorReply {
    const command = this.find(argv);
    if (!command) return this.unknown(argv);
    return fitsArity(command, argv) ? invocationOf(command, argv) : { error: arityError(command.name).error };
  }

  private unknown(argv: Argv): ErrorReply {
    const name = argv[0] ?? '';
    if (!this.subcommands.has(name.toLowerCase())) return unknownCommand(argv);
    const subcommand = onOneLine(argument(argv, 1).slice(0, ECHO_LIMIT_BYTES));
    return {
      error: `ERR unknown subcommand '${subcommand}'. Try ${name.toUpperCase()} HELP.${leftOutNote(subcommand, name.toLowerCase())}`,
    };
  }

  private addContainer(name: string): Map<string, Command> {
    const subcommands = new Map<string, Command>();
    const help = (): Reply =>
      [
        `${name.toUpperCase()} has these subcommands:`,
        ...[...subcommands.keys()].sort().map((key) => key.toUpperCase()),
      ].map((status) => ({ status }));
    subcommands.set('help', { name: `${name}|help`, arity: 2, syntax: '', flags: ['stale'], run: help });
    this.subcommands.set(name, subcommands);
    // Found only when no subcommand follows, which this arity refuses.
    this.commands.set(name, { name, arity: -2, syntax: 'subcommand', flags: [], run: help });
    return subcommands;
  }
}
