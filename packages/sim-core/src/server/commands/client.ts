import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { parseInteger, syntaxError } from '../../store/arguments.ts';
import type { Client } from '../client.ts';
import { argument, type Call, type Command, parseTimeoutMs, refuseBeyond } from '../command.ts';
import type { Server } from '../server.ts';
import { kill, parseClientType, typeOf } from './client-kill.ts';

const UNBLOCKED = { error: 'UNBLOCKED client unblocked via CLIENT UNBLOCK' };

/** An empty name is none. */
export function parseClientName(name: Bytes): Bytes | null {
  if (/[^!-~]/.test(name)) {
    throw new CommandError('ERR Client names cannot contain spaces, newlines or special characters.');
  }
  return name === '' ? null : name;
}

function setName({ client }: Call, argv: Argv): Reply {
  client.name = parseClientName(argument(argv, 2));
  return OK;
}

const clientsOf = ({ connections }: Server): Client[] => [...connections].map(({ client }) => client);

function flagsOf(server: Server, client: Client): string {
  const letters = [
    server.channels.isSubscriber(client) && 'P',
    client.transaction && 'x',
    client.connection?.isBlocked && 'b',
    server.watches.isTripped(client) && 'd',
    client.isSparedEviction && 'e',
  ];
  return letters.filter(Boolean).join('') || 'N';
}

/** Redis's line, without what it tells of file descriptors and buffers. */
function describe(server: Server, client: Client): Bytes {
  const { channels, wallSeconds } = server;
  const fields = {
    id: client.id,
    addr: client.address,
    laddr: server.address,
    name: client.name ?? '',
    age: wallSeconds - client.connectedSeconds,
    idle: wallSeconds - client.activeSeconds,
    flags: flagsOf(server, client),
    db: client.db,
    sub: channels.names('', client).length,
    psub: channels.names('p', client).length,
    ssub: channels.names('s', client).length,
    multi: client.transaction?.queued.length ?? -1,
    cmd: client.lastCommand ?? 'NULL',
    user: 'default',
    redir: -1,
    resp: client.protocol,
  };
  const words = Object.entries(fields).map(([name, value]) => `${name}=${value}`);
  return `${words.join(' ')}\n`;
}

function list({ server }: Call, [, , option, ...values]: Argv): TypedReply {
  let clients = clientsOf(server);
  if (option?.toLowerCase() === 'type' && values.length === 1) {
    const type = parseClientType(argument(values, 0));
    clients = clients.filter((client) => typeOf(server, client) === type);
  } else if (option?.toLowerCase() === 'id' && values.length > 0) {
    const byId = new Map(clients.map((client) => [client.id, client]));
    clients = values.flatMap((id) => byId.get(parseInteger(id, 'ERR Invalid client ID')) ?? []);
  } else if (option !== undefined) throw syntaxError();
  return { verbatim: clients.map((client) => describe(server, client)).join('') };
}

function unblock({ server }: Call, argv: Argv): Reply {
  refuseBeyond(argv, 4);
  const reason = argv[3]?.toLowerCase() ?? 'timeout';
  if (reason !== 'timeout' && reason !== 'error') {
    throw new CommandError('ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR');
  }
  const id = parseInteger(argument(argv, 2));
  const wait = clientsOf(server).find((client) => client.id === id)?.wait;
  if (!wait) return 0;
  wait.cancel();
  // The client's next commands must not run in the middle of this one.
  server.process.after(0, () => wait.answer(reason === 'error' ? UNBLOCKED : wait.timeoutReply()));
  return 1;
}

function pause({ server }: Call, argv: Argv): Reply {
  refuseBeyond(argv, 4);
  const mode = argv[3]?.toLowerCase() ?? 'all';
  if (mode !== 'write' && mode !== 'all') throw new CommandError('ERR CLIENT PAUSE mode must be WRITE or ALL');
  server.writePause.ask(parseTimeoutMs(argument(argv, 2)), mode === 'all');
  return OK;
}

function unpause({ server }: Call): Reply {
  server.writePause.withdraw();
  return OK;
}

function reply({ client }: Call, argv: Argv): Reply {
  const mode = argument(argv, 2).toLowerCase();
  if (mode === 'on') client.repliesToDrop = 0;
  else if (mode === 'off') client.repliesToDrop = Number.POSITIVE_INFINITY;
  // This command's own, and the next.
  else if (mode === 'skip') client.repliesToDrop = Math.max(client.repliesToDrop, 2);
  else throw syntaxError();
  return OK;
}

function noEvict({ client }: Call, argv: Argv): Reply {
  const mode = argument(argv, 2).toLowerCase();
  if (mode !== 'on' && mode !== 'off') throw syntaxError();
  client.isSparedEviction = mode === 'on';
  return OK;
}

const subcommand = (name: string, arity: number, syntax: string, run: Command['run']): Command => ({
  name: `client|${name}`,
  arity,
  syntax,
  flags: ['noscript', 'stale'],
  run,
});

const TYPE = 'TYPE <NORMAL|MASTER|REPLICA|PUBSUB>';
const KILL_FILTERS = `ID client-id|${TYPE}|USER username|ADDR ip:port|LADDR ip:port|SKIPME <YES|NO>`;

export const CLIENT_COMMANDS: readonly Command[] = [
  subcommand('id', 2, '', ({ client }) => client.id),
  subcommand('getname', 2, '', ({ client }) => client.name),
  subcommand('setname', 3, 'name', setName),
  subcommand('info', 2, '', ({ server, client }) => ({ verbatim: describe(server, client) })),
  subcommand('list', -2, `[${TYPE}|ID client-id [client-id ...]]`, list),
  subcommand('kill', -3, `<ip:port|${KILL_FILTERS}> [${KILL_FILTERS} ...]`, kill),
  subcommand('unblock', -3, 'client-id [TIMEOUT|ERROR]', unblock),
  subcommand('pause', -3, 'timeout [WRITE|ALL]', pause),
  subcommand('unpause', 2, '', unpause),
  subcommand('reply', 3, '<ON|OFF|SKIP>', reply),
  subcommand('no-evict', 3, '<ON|OFF>', noEvict),
];
