/** The commands that act on named keys of any type. */
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, syntaxError } from '../arguments.ts';
import { everyKey, firstTwoKeys, growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { databaseAt, parseDatabaseIndex } from './database.ts';

const sameObject = (): CommandError => new CommandError('ERR source and destination objects are the same');

function del(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  let deletedCount = 0;
  for (const key of everyKey(argv)) {
    if (!keyspace.find(key)) continue;
    keyspace.delete(key);
    context.notify('g', 'del', key);
    deletedCount++;
  }
  if (deletedCount > 0) context.propagate(argv);
  return deletedCount;
}

function exists({ keyspace }: StoreContext, argv: Argv): Reply {
  return everyKey(argv).filter((key) => keyspace.inspect(key)).length;
}

function touch({ keyspace }: StoreContext, argv: Argv): Reply {
  return everyKey(argv).filter((key) => keyspace.has(key)).length;
}

function rename(context: StoreContext, argv: Argv, replaces: boolean): boolean {
  const { keyspace } = context;
  const [, source = '', target = ''] = argv;
  const entry = keyspace.lookup(source);
  if (entry === undefined) throw new CommandError('ERR no such key');
  if (source === target || (keyspace.has(target) && !replaces)) return false;
  keyspace.delete(target);
  keyspace.delete(source);
  keyspace.set(target, entry.value, entry.exactExpiresAtMs, entry.usage);
  context.notify('g', 'rename_from', source);
  context.notify('g', 'rename_to', target);
  context.propagate(argv);
  return true;
}

function renameReplacing(context: StoreContext, argv: Argv): Reply {
  rename(context, argv, true);
  return OK;
}

function copy(context: StoreContext, argv: Argv): Reply {
  const { keyspace, databases } = context;
  const [, source = '', target = '', ...options] = argv;
  let destination = keyspace;
  let replaces = false;
  for (const [name, takeValue] of eachOption(options)) {
    if (name === 'REPLACE') replaces = true;
    else if (name === 'DB') destination = databaseAt(databases, parseDatabaseIndex(takeValue()));
    else throw syntaxError();
  }
  if (source === target && destination === keyspace) throw sameObject();
  const entry = keyspace.lookup(source, true);
  if (entry === undefined || (destination.has(target) && !replaces)) return 0;
  destination.delete(target);
  destination.set(target, entry.value.copy(), entry.exactExpiresAtMs);
  context.notify('g', 'copy_to', target, destination.index);
  context.propagate(argv);
  return 1;
}

function move(context: StoreContext, argv: Argv): Reply {
  const { keyspace, databases } = context;
  const [, key = '', index = ''] = argv;
  if (databases.isClustered) throw new CommandError('ERR MOVE is not allowed in cluster mode');
  const destination = databaseAt(databases, parseDatabaseIndex(index));
  if (destination === keyspace) throw sameObject();
  const entry = keyspace.lookup(key);
  if (entry === undefined || destination.has(key)) return 0;
  destination.set(key, entry.value, entry.exactExpiresAtMs, entry.usage);
  keyspace.delete(key);
  context.notify('g', 'move_from', key);
  context.notify('g', 'move_to', key, destination.index);
  context.propagate(argv);
  return 1;
}

export const KEY_COMMANDS: readonly StoreCommand[] = [
  writing('del', -2, 'key [key ...]', del, everyKey),
  writing('unlink', -2, 'key [key ...]', del, everyKey),
  reading('exists', -2, 'key [key ...]', exists, everyKey),
  reading('touch', -2, 'key [key ...]', touch, everyKey),
  reading('type', 2, 'key', ({ keyspace }, [, key = '']) => ({ status: keyspace.inspect(key)?.value.type ?? 'none' })),
  writing('rename', 3, 'key newkey', renameReplacing, firstTwoKeys),
  writing('renamenx', 3, 'key newkey', (context, argv) => Number(rename(context, argv, false)), firstTwoKeys),
  growing('copy', -3, 'key newkey [DB index] [REPLACE]', copy, firstTwoKeys),
  writing('move', 3, 'key index', move),
];
