/** The commands that act on named keys of any type. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { everyKey, firstTwoKeys, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { Keyspace } from '../keyspace.ts';
import { copyValue } from '../value.ts';

function del(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  const deletedCount = everyKey(argv).filter((key) => keyspace.has(key) && keyspace.delete(key)).length;
  if (deletedCount > 0) context.propagate(argv);
  return deletedCount;
}

function countExisting({ keyspace }: StoreContext, argv: Argv): Reply {
  return everyKey(argv).filter((key) => keyspace.has(key)).length;
}

function isWritable(keyspace: Keyspace, key: Bytes, replaces: boolean): boolean {
  return !keyspace.has(key) || replaces;
}

function rename(context: StoreContext, argv: Argv, replaces: boolean): boolean {
  const { keyspace } = context;
  const [, source = '', target = ''] = argv;
  const entry = keyspace.lookup(source);
  if (entry === undefined) throw new CommandError('ERR no such key');
  if (source === target || !isWritable(keyspace, target, replaces)) return false;
  keyspace.delete(source);
  keyspace.set(target, entry.value, entry.exactExpiresAtMs);
  context.propagate(argv);
  return true;
}

function renameReplacing(context: StoreContext, argv: Argv): Reply {
  rename(context, argv, true);
  return OK;
}

function copy(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  const [, source = '', target = '', ...options] = argv;
  let replaces = false;
  for (const [name, takeValue] of eachOption(options)) {
    if (name === 'REPLACE') replaces = true;
    else if (name !== 'DB') throw syntaxError();
    else if (parseInteger(takeValue()) !== 0) throw new CommandError('ERR DB index is out of range');
  }
  if (source === target) throw new CommandError('ERR source and destination objects are the same');
  const entry = keyspace.lookup(source);
  if (entry === undefined || !isWritable(keyspace, target, replaces)) return 0;
  keyspace.set(target, copyValue(entry.value), entry.exactExpiresAtMs);
  context.propagate(argv);
  return 1;
}

export const KEY_COMMANDS: readonly StoreCommand[] = [
  writing('del', -2, 'key [key ...]', del, everyKey),
  writing('unlink', -2, 'key [key ...]', del, everyKey),
  reading('exists', -2, 'key [key ...]', countExisting, everyKey),
  reading('touch', -2, 'key [key ...]', countExisting, everyKey),
  reading('type', 2, 'key', ({ keyspace }, [, key = '']) => ({ status: keyspace.get(key)?.type ?? 'none' })),
  writing('rename', 3, 'key newkey', renameReplacing, firstTwoKeys),
  writing('renamenx', 3, 'key newkey', (context, argv) => Number(rename(context, argv, false)), firstTwoKeys),
  writing('copy', -3, 'key newkey [DB index] [REPLACE]', copy, firstTwoKeys),
];
