/** The commands that act on whole databases, and so name no key. */

import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { parseInteger, syntaxError } from '../arguments.ts';
import type { StoreCommand, StoreContext } from '../command.ts';
import type { Databases } from '../databases.ts';
import type { Keyspace } from '../keyspace.ts';
import { scanPage } from '../structures/scan-page.ts';
import { isListed, parseCursor, parseScanOptions } from './scan-options.ts';

const [INT_MIN, INT_MAX] = [-(2 ** 31), 2 ** 31 - 1];
/** A replica deletes no key, so all that it draws may have expired. */
const RANDOM_KEY_TRIES = 100;

export function parseDatabaseIndex(text: Bytes, error?: string): number {
  const index = parseInteger(text, error);
  if (index >= INT_MIN && index <= INT_MAX) return index;
  throw new CommandError(error ?? `ERR value is out of range, value must between ${INT_MIN} and ${INT_MAX}`);
}

export function databaseAt(databases: Databases, index: number): Keyspace {
  if (index < 0 || index >= databases.count) throw new CommandError('ERR DB index is out of range');
  return databases.at(index);
}

function keys({ keyspace }: StoreContext, [, pattern = '']: Argv): Reply {
  const listed: Bytes[] = [];
  // Checked during the walk, which holds a rehash still.
  for (const key of keyspace.keys()) if (isListed(pattern, key) && !keyspace.isExpired(key)) listed.push(key);
  return listed;
}

function scan({ keyspace }: StoreContext, [, cursorText = '', ...options]: Argv): Reply {
  const cursor = parseCursor(cursorText);
  const { pattern, count, type } = parseScanOptions(options, 'keys');
  const { entries, expiries } = keyspace.contents;
  const [next, page] = scanPage(entries, cursor, count);
  // A lookup moves a bucket of a rehash. Redis makes one only for TYPE, or for a key that has an expiry.
  const isWanted = (key: Bytes): boolean => {
    if (type !== undefined) return keyspace.inspect(key)?.value.type === type;
    return !expiries.has(key) || keyspace.find(key) !== undefined;
  };
  return [String(next), page.map(([key]) => key).filter((key) => isListed(pattern, key) && isWanted(key))];
}

function randomkey({ keyspace, random }: StoreContext): Reply {
  for (let triesLeft = RANDOM_KEY_TRIES; ; ) {
    const key = keyspace.contents.entries.randomKey(random);
    if (key === undefined || keyspace.find(key)) return key ?? null;
    if (keyspace.peek(key) && keyspace.expiringCount === keyspace.size && --triesLeft === 0) return key;
  }
}

function flush(context: StoreContext, argv: Argv, only?: Keyspace): Reply {
  const [, mode = 'SYNC'] = argv;
  if (argv.length > 2 || !/^a?sync$/i.test(mode)) throw syntaxError();
  context.databases.flush(only);
  context.propagate(argv);
  return OK;
}

function swapdb(context: StoreContext, argv: Argv): Reply {
  const { databases } = context;
  if (databases.isClustered) throw new CommandError('ERR SWAPDB is not allowed in cluster mode');
  const first = parseDatabaseIndex(argv[1] ?? '', 'ERR invalid first DB index');
  const second = parseDatabaseIndex(argv[2] ?? '', 'ERR invalid second DB index');
  databases.swap(databaseAt(databases, first), databaseAt(databases, second));
  context.propagate(argv);
  return OK;
}

export const DATABASE_COMMANDS: readonly StoreCommand[] = [
  { name: 'keys', arity: 2, syntax: 'pattern', flags: ['readonly'], run: keys },
  {
    name: 'scan',
    arity: -2,
    syntax: 'cursor [MATCH pattern] [COUNT count] [TYPE type]',
    flags: ['readonly'],
    run: scan,
  },
  { name: 'randomkey', arity: 1, syntax: '', flags: ['readonly'], run: randomkey },
  { name: 'dbsize', arity: 1, syntax: '', flags: ['readonly'], run: ({ keyspace }) => keyspace.size },
  { name: 'flushall', arity: -1, syntax: '[ASYNC|SYNC]', flags: ['write'], run: flush },
  {
    name: 'flushdb',
    arity: -1,
    syntax: '[ASYNC|SYNC]',
    flags: ['write'],
    run: (context, argv) => flush(context, argv, context.keyspace),
  },
  { name: 'swapdb', arity: 3, syntax: 'index1 index2', flags: ['write'], run: swapdb },
];
