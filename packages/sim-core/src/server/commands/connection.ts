import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { arityError, parseInteger } from '../../store/arguments.ts';
import { argument, type Call, type Command } from '../command.ts';
import { endTransaction } from '../dispatch.ts';

function ping({ server, client }: Call, [, message, ...surplus]: Argv): Reply {
  if (surplus.length > 0) throw arityError('ping');
  if (server.channels.isSubscriber(client)) return ['pong', message ?? ''];
  return message ?? { status: 'PONG' };
}

function time({ server }: Call): Reply {
  const nowMs = server.changes.nowMs();
  return [String(Math.floor(nowMs / 1000)), String((nowMs % 1000) * 1000)];
}

/** A node has one database, like a Redis started with `databases 1`. */
function select({ server }: Call, argv: Argv): Reply {
  if (parseInteger(argument(argv, 1)) === 0) return OK;
  const clustered = server.options.mode === 'cluster';
  throw new CommandError(clustered ? 'ERR SELECT is not allowed in cluster mode' : 'ERR DB index is out of range');
}

function quit({ client }: Call): Reply {
  client.connection?.quit();
  return OK;
}

function reset({ server, client }: Call): Reply {
  endTransaction(server, client);
  server.channels.forget(client);
  client.name = null;
  for (const hook of server.hooks.reset) hook(client);
  return { status: 'RESET' };
}

function setName({ client }: Call, argv: Argv): Reply {
  const name = argument(argv, 2);
  if (/[^!-~]/.test(name)) {
    throw new CommandError('ERR Client names cannot contain spaces, newlines or special characters.');
  }
  client.name = name === '' ? null : name;
  return OK;
}

export const CONNECTION_COMMANDS: readonly Command[] = [
  { name: 'ping', arity: -1, syntax: '[message]', flags: ['subscriber'], run: ping },
  { name: 'echo', arity: 2, syntax: 'message', flags: ['stale'], run: (_, argv) => argument(argv, 1) },
  { name: 'time', arity: 1, syntax: '', flags: ['stale'], run: time },
  { name: 'select', arity: 2, syntax: 'index', flags: ['stale'], run: select },
  { name: 'quit', arity: -1, syntax: '', flags: ['noscript', 'stale', 'subscriber', 'unqueued'], run: quit },
  { name: 'reset', arity: 1, syntax: '', flags: ['noscript', 'stale', 'subscriber', 'unqueued'], run: reset },
  { name: 'client|id', arity: 2, syntax: '', flags: ['noscript', 'stale'], run: ({ client }) => client.id },
  { name: 'client|getname', arity: 2, syntax: '', flags: ['noscript', 'stale'], run: ({ client }) => client.name },
  { name: 'client|setname', arity: 3, syntax: 'name', flags: ['noscript', 'stale'], run: setName },
];
