import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInt64, parseInteger, syntaxError } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { dumpValue, restoreValue } from '../dump.ts';
import { MAX_FREQUENCY, usageOf } from '../usage.ts';
import { hasPassed } from './expiry.ts';

function dump({ keyspace }: StoreContext, [, key = '']: Argv): Reply {
  const value = keyspace.get(key);
  return value === undefined ? null : dumpValue(value);
}

interface RestoreOptions {
  replaces?: true;
  isAbsolute?: true;
  idleSeconds?: number;
  frequency?: number;
}

function parseRestoreOptions(items: Argv): RestoreOptions {
  const options: RestoreOptions = {};
  for (const [name, takeValue] of eachOption(items)) {
    if (name === 'REPLACE') options.replaces = true;
    else if (name === 'ABSTTL') options.isAbsolute = true;
    else if (name === 'IDLETIME' && options.frequency === undefined) {
      options.idleSeconds = parseInteger(takeValue());
      if (options.idleSeconds < 0) throw new CommandError('ERR Invalid IDLETIME value, must be >= 0');
    } else if (name === 'FREQ' && options.idleSeconds === undefined) {
      options.frequency = parseInteger(takeValue());
      if (options.frequency < 0 || options.frequency > MAX_FREQUENCY) {
        throw new CommandError('ERR Invalid FREQ value, must be >= 0 and <= 255');
      }
    } else throw syntaxError();
  }
  return options;
}

function restore(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  const [, key = '', ttlText = '', payload = '', ...items] = argv;
  const { replaces, isAbsolute, idleSeconds, frequency } = parseRestoreOptions(items);
  if (!replaces && keyspace.has(key)) throw new CommandError('BUSYKEY Target key name already exists.');
  const ttlMs = parseInt64(ttlText);
  if (ttlMs < 0n) throw new CommandError('ERR Invalid TTL value, must be >= 0');
  const value = restoreValue(payload, context.settings);
  const isRelative = ttlMs > 0n && !isAbsolute;
  // Redis lets this sum wrap around, into the past.
  const expiresAtMs = isRelative ? BigInt.asIntN(64, ttlMs + BigInt(keyspace.owner.nowMs())) : ttlMs;
  const wasDeleted = keyspace.delete(key);
  if (ttlMs === 0n || !hasPassed(keyspace, expiresAtMs)) {
    keyspace.set(key, value, ttlMs > 0n ? expiresAtMs : null, usageOf(keyspace.owner, idleSeconds, frequency));
    context.notify('g', 'restore', key);
    context.propagate(isRelative ? [...argv.with(2, String(expiresAtMs)), 'ABSTTL'] : argv);
  } else if (wasDeleted) {
    context.notify('g', 'del', key);
    context.propagate(['DEL', key]);
  }
  return OK;
}

const RESTORE_COMMAND = growing(
  'restore',
  -4,
  'key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]',
  restore,
);

export const DUMP_AND_RESTORE_COMMANDS: readonly StoreCommand[] = [
  reading('dump', 2, 'key', dump),
  RESTORE_COMMAND,
  { ...RESTORE_COMMAND, name: 'restore-asking', flags: [...RESTORE_COMMAND.flags, 'asking'] },
];
