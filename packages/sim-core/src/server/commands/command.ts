import { type Argv, CommandError } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { syntaxError } from '../../store/arguments.ts';
import { matchesGlob } from '../../store/glob.ts';
import { type Call, type Command, unlessMalformed } from '../command.ts';
import { categoriesOf, commandDocs, commandInfo } from '../command-description.ts';
import { type CommandTable, fitsArity } from '../command-table.ts';

/** The commands that are named, such as `get` or `client|id`. With no name, all of them. */
function named(table: CommandTable, argv: Argv): (Command | undefined)[] {
  if (argv.length <= 2) return table.topLevel();
  const byName = new Map(table.list().map((command) => [command.name, command]));
  return argv.slice(2).map((name) => byName.get(name.toLowerCase()));
}

function info({ server: { commands } }: Call, argv: Argv): TypedReply {
  return named(commands, argv).map((command) => (command ? commandInfo(commands, command) : null));
}

function docs({ server: { commands } }: Call, argv: Argv): TypedReply {
  return { map: named(commands, argv).flatMap((command) => (command ? commandDocs(commands, command) : [])) };
}

function parseFilter([keyword, kind = '', value = '', ...surplus]: Argv, count: number): (command: Command) => boolean {
  if (keyword === undefined) return () => true;
  if (keyword.toLowerCase() !== 'filterby' || count < 3 || surplus.length > 0) throw syntaxError();
  const word = value.toLowerCase();
  switch (kind.toLowerCase()) {
    case 'pattern':
      return ({ name }) => matchesGlob(word, name);
    case 'aclcat':
      return (command) => categoriesOf(command).includes(`@${word}`);
    case 'module':
      return () => false;
    default:
      throw syntaxError();
  }
}

function list({ server }: Call, argv: Argv): TypedReply {
  const isWanted = parseFilter(argv.slice(2), argv.length - 2);
  return server.commands.list().flatMap((command) => (isWanted(command) ? command.name : []));
}

function getKeys({ server }: Call, [, , ...argv]: Argv): TypedReply {
  const command = server.commands.find(argv);
  if (!command) throw new CommandError('ERR Invalid command specified');
  const { keys, flags, name } = command;
  if (!keys || flags.includes('channels')) throw new CommandError('ERR The command has no key arguments');
  if (!fitsArity(command, argv)) throw new CommandError('ERR Invalid number of arguments specified for command');
  const found = unlessMalformed(() => keys(argv));
  if (found.length > 0 || name.startsWith('eval')) return found;
  throw new CommandError('ERR Invalid arguments specified for command');
}

const flags = ['stale'] as const;

export const COMMAND_COMMANDS: readonly Command[] = [
  { name: 'command|count', arity: 2, syntax: '', flags, run: ({ server }) => server.commands.topLevel().length },
  { name: 'command|info', arity: -2, syntax: '[command-name ...]', flags, run: info },
  { name: 'command|docs', arity: -2, syntax: '[command-name ...]', flags, run: docs },
  { name: 'command|getkeys', arity: -4, syntax: 'command arg [arg ...]', flags, run: getKeys },
  {
    name: 'command|list',
    arity: -2,
    syntax: '[FILTERBY <MODULE module-name|ACLCAT category|PATTERN pattern>]',
    flags,
    run: list,
  },
  // After its subcommands, so that it takes the place of the container that they bring.
  { name: 'command', arity: -1, syntax: '[subcommand]', flags, run: info },
];
