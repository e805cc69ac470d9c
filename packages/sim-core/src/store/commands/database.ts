/** The commands that act on the whole keyspace, and so name no key. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, OK, type Reply } from '../../resp/reply.ts';
import { syntaxError } from '../arguments.ts';
import type { StoreCommand, StoreContext } from '../command.ts';
import { isListed, parseCursor, parseScanOptions } from './scan-options.ts';

function keys({ keyspace }: StoreContext, [, pattern = '']: Argv): Reply {
  return [...keyspace.keys()].filter((key) => isListed(pattern, key) && !keyspace.isExpired(key));
}

/** Walks the keys oldest first, so one that stays for a whole scan is listed exactly once. */
function scan({ keyspace }: StoreContext, [, cursorText = '', ...options]: Argv): Reply {
  const cursor = parseCursor(cursorText);
  const { pattern, count, type } = parseScanOptions(options, 'keys');
  const page: Bytes[] = [];
  let nextCursor = 0;
  for (const key of keyspace.keys()) {
    const serial = keyspace.peek(key)?.serial ?? 0;
    if (serial < cursor) continue;
    if (page.length === count) {
      nextCursor = serial;
      break;
    }
    page.push(key);
  }
  const isWanted = (key: Bytes): boolean =>
    keyspace.has(key) && (type === undefined || keyspace.get(key)?.type === type);
  return [String(nextCursor), page.filter((key) => isListed(pattern, key) && isWanted(key))];
}

function randomkey({ keyspace, random }: StoreContext): Reply {
  const live = [...keyspace.keys()].filter((key) => keyspace.has(key));
  return live.length === 0 ? null : (live[random.below(live.length)] ?? null);
}

function flush(context: StoreContext, argv: Argv): Reply {
  const [, mode = 'SYNC'] = argv;
  if (argv.length > 2 || !/^a?sync$/i.test(mode)) throw syntaxError();
  context.keyspace.flush();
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
  { name: 'flushdb', arity: -1, syntax: '[ASYNC|SYNC]', flags: ['write'], run: flush },
];
