/** The commands that tell how a key is stored. None counts as a use of it. */
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { keyRange, reading, type StoreCommand, type StoreContext } from '../command.ts';
import type { Entry } from '../keyspace.ts';
import type { StoreSettings } from '../settings.ts';
import { countsFrequency, frequencyOf, idleSecondsOf } from '../usage.ts';
import type { Value } from '../value.ts';

const SHARED_INTEGER = /^\d{1,4}$/;
const SHARED_REFCOUNT = 2 ** 31 - 1;
const AFTER_A_SWITCH =
  'Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.';

const afterSubcommand = keyRange(2, 2);

function objectCommand(name: string, answer: (entry: Entry, context: StoreContext) => Reply): StoreCommand {
  const run = (context: StoreContext, [, , key = '']: Argv): Reply => {
    const entry = context.keyspace.find(key);
    return entry ? answer(entry, context) : null;
  };
  return reading(`object|${name}`, 3, 'key', run, afterSubcommand);
}

function idletime({ usage }: Entry, { settings, keyspace }: StoreContext): Reply {
  if (!countsFrequency(settings)) return idleSecondsOf(keyspace.owner, usage);
  throw new CommandError(`ERR An LFU maxmemory policy is selected, idle time not tracked. ${AFTER_A_SWITCH}`);
}

function freq({ usage }: Entry, { settings, keyspace }: StoreContext): Reply {
  if (countsFrequency(settings)) return frequencyOf(keyspace.owner, usage);
  throw new CommandError(
    `ERR An LFU maxmemory policy is not selected, access frequency not tracked. ${AFTER_A_SWITCH}`,
  );
}

/** Redis keeps one object for each integer below 10,000, unless eviction needs to know when each key was used. */
export function refcountOf(value: Value, settings: StoreSettings): number {
  const tracksUse = settings.maxmemory > 0 && /l[rf]u$/.test(settings['maxmemory-policy']);
  const isSmall = value.type === 'string' && value.encoding === 'int' && SHARED_INTEGER.test(value.bytes);
  return isSmall && !tracksUse ? SHARED_REFCOUNT : 1;
}

/** Every value knows its whole size, so SAMPLES changes nothing. */
function memoryUsage({ keyspace }: StoreContext, [, , key = '', ...options]: Argv): Reply {
  for (const [name, takeValue] of eachOption(options)) {
    if (name !== 'SAMPLES' || parseInteger(takeValue()) < 0) throw syntaxError();
  }
  return keyspace.peek(key)?.memoryBytes ?? null;
}

export const OBJECT_COMMANDS: readonly StoreCommand[] = [
  objectCommand('encoding', ({ value }) => value.encoding),
  objectCommand('idletime', idletime),
  objectCommand('freq', freq),
  objectCommand('refcount', ({ value }, { settings }) => refcountOf(value, settings)),
  reading('memory|usage', -3, 'key [SAMPLES count]', memoryUsage, afterSubcommand),
];
