import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { arityError } from '../../store/arguments.ts';
import { databaseAt, parseDatabaseIndex } from '../../store/commands/database.ts';
import { argument, type Call, type Command } from '../command.ts';
import { endTransaction } from '../dispatch.ts';

function ping({ server, client, protocol }: Call, [, message, ...surplus]: Argv): Reply {
  if (surplus.length > 0) throw arityError('ping');
  if (protocol === 2 && server.channels.isSubscriber(client)) return ['pong', message ?? ''];
  return message ?? { status: 'PONG' };
}

function time({ server }: Call): Reply {
  const nowMs = server.changes.nowMs();
  return [String(Math.floor(nowMs / 1000)), String((nowMs % 1000) * 1000)];
}

function select({ client, databases }: Call, argv: Argv): Reply {
  const index = parseDatabaseIndex(argument(argv, 1));
  if (databases.isClustered && index !== 0) throw new CommandError('ERR SELECT is not allowed in cluster mode');
  client.db = databaseAt(databases, index).index;
  return OK;
}

function quit({ client }: Call): Reply {
  client.connection?.quit();
  return OK;
}

function reset({ server, client }: Call): Reply {
  endTransaction(server, client);
  server.channels.forget(client);
  client.name = null;
  client.protocol = 2;
  client.db = 0;
  client.repliesToDrop = 0;
  client.isAuthenticated = server.config.requirepass === '';
  for (const hook of server.hooks.reset) hook(client);
  return { status: 'RESET' };
}

export const CONNECTION_COMMANDS: readonly Command[] = [
  { name: 'ping', arity: -1, syntax: '[message]', flags: ['subscriber'], run: ping },
  { name: 'echo', arity: 2, syntax: 'message', flags: ['stale'], run: (_, argv) => argument(argv, 1) },
  { name: 'time', arity: 1, syntax: '', flags: ['stale'], run: time },
  { name: 'select', arity: 2, syntax: 'index', flags: ['stale'], run: select },
  { name: 'quit', arity: -1, syntax: '', flags: ['noscript', 'stale', 'subscriber', 'unqueued', 'no_auth'], run: quit },
  {
    name: 'reset',
    arity: 1,
    syntax: '',
    flags: ['noscript', 'stale', 'subscriber', 'unqueued', 'no_auth'],
    run: reset,
  },
];
