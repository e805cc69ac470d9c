import { type Argv, CommandError, NIL_ARRAY, OK, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { everyKey } from '../../store/command.ts';
import type { Call, Command, Flag } from '../command.ts';
import { endTransaction, executeNested } from '../dispatch.ts';

function multi({ client }: Call): Reply {
  if (client.transaction) throw new CommandError('ERR MULTI calls can not be nested');
  client.transaction = { queued: [], failed: false };
  return OK;
}

function exec({ server, client }: Call): TypedReply {
  const { transaction } = client;
  if (!transaction) throw new CommandError('ERR EXEC without MULTI');
  const tripped = server.watches.isTripped(client);
  endTransaction(server, client);
  if (transaction.failed) throw new CommandError('EXECABORT Transaction discarded because of previous errors.');
  return tripped ? NIL_ARRAY : transaction.queued.map((invocation) => executeNested(server, client, invocation));
}

function discard({ server, client }: Call): Reply {
  if (!client.transaction) throw new CommandError('ERR DISCARD without MULTI');
  endTransaction(server, client);
  return OK;
}

function watch({ server, client, keyspace }: Call, argv: Argv): Reply {
  if (client.transaction) throw new CommandError('ERR WATCH inside MULTI is not allowed');
  for (const key of everyKey(argv)) server.watches.add(client, keyspace, key);
  return OK;
}

function unwatch({ server, client }: Call): Reply {
  server.watches.clear(client);
  return OK;
}

const flags: readonly Flag[] = ['noscript', 'stale', 'unqueued'];

export const TRANSACTION_COMMANDS: readonly Command[] = [
  { name: 'multi', arity: 1, syntax: '', flags, run: multi },
  { name: 'exec', arity: 1, syntax: '', flags, run: exec },
  { name: 'discard', arity: 1, syntax: '', flags, run: discard },
  { name: 'watch', arity: -2, syntax: 'key [key ...]', flags, keys: everyKey, run: watch },
  { name: 'unwatch', arity: 1, syntax: '', flags: ['noscript', 'stale'], run: unwatch },
];
