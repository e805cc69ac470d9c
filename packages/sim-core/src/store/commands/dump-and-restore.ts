import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInt64, parseInteger, syntaxError } from '../arguments.ts';
import { firstKey, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { dumpValue, restoreValue } from '../dump.ts';
import { hasPassed } from './expiry.ts';

function dump({ keyspace }: StoreContext, [, key = '']: Argv): Reply {
  const value = keyspace.get(key);
  return value === undefined ? null : dumpValue(value);
}

/** IDLETIME and FREQ are checked and then have no effect, since nothing is evicted. */
function parseRestoreOptions(options: Argv): Set<string> {
  const names = new Set<string>();
  for (const [name, takeValue] of eachOption(options)) {
    if (name === 'IDLETIME' && !names.has('FREQ')) {
      if (parseInteger(takeValue()) < 0) throw new CommandError('ERR Invalid IDLETIME value, must be >= 0');
    } else if (name === 'FREQ' && !names.has('IDLETIME')) {
      const frequency = parseInteger(takeValue());
      if (frequency < 0 || frequency > 255) throw new CommandError('ERR Invalid FREQ value, must be >= 0 and <= 255');
    } else if (name !== 'REPLACE' && name !== 'ABSTTL') throw syntaxError();
    names.add(name);
  }
  return names;
}

function restore(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  const [, key = '', ttlText = '', payload = '', ...items] = argv;
  const options = parseRestoreOptions(items);
  if (keyspace.has(key) && !options.has('REPLACE')) throw new CommandError('BUSYKEY Target key name already exists.');
  const ttlMs = parseInt64(ttlText);
  if (ttlMs < 0n) throw new CommandError('ERR Invalid TTL value, must be >= 0');
  const value = restoreValue(payload);
  const isRelative = ttlMs > 0n && !options.has('ABSTTL');
  // Redis lets this sum wrap around, into the past.
  const expiresAtMs = isRelative ? BigInt.asIntN(64, ttlMs + BigInt(keyspace.owner.nowMs())) : ttlMs;
  if (ttlMs > 0n && hasPassed(keyspace, expiresAtMs)) {
    if (keyspace.delete(key)) context.propagate(['DEL', key]);
  } else {
    keyspace.set(key, value, ttlMs > 0n ? expiresAtMs : null);
    context.propagate(isRelative ? [...argv.with(2, String(expiresAtMs)), 'ABSTTL'] : argv);
  }
  return OK;
}

export const DUMP_AND_RESTORE_COMMANDS: readonly StoreCommand[] = [
  reading('dump', 2, 'key', dump),
  writing('restore', -4, 'key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]', restore),
  {
    name: 'restore-asking',
    arity: -4,
    syntax: 'key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]',
    flags: ['write', 'asking'],
    keys: firstKey,
    run: restore,
  },
];
