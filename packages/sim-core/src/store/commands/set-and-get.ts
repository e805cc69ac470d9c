/** The commands that read or replace a string whole. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, OK, type Reply } from '../../resp/reply.ts';
import { eachOption, parsePairs, syntaxError } from '../arguments.ts';
import { everyKey, growing, keyRange, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import type { Keyspace } from '../keyspace.ts';
import { ofType, stringValue } from '../value.ts';
import { expireAt, isTimeForm, parsePositiveExpiry, persist, type TimeForm } from './expiry.ts';

interface Options {
  condition?: 'NX' | 'XX';
  returnsOld?: boolean;
  expiry?: TimeForm | 'KEEPTTL' | 'PERSIST';
  time: Bytes;
}

export function readString(keyspace: Keyspace, key: Bytes): Bytes | undefined {
  return ofType('string', keyspace.get(key))?.bytes;
}

/** An option may be repeated, but not joined by a rival. */
function choose<Name>(earlier: Name | undefined, name: Name): Name {
  if (earlier !== undefined && earlier !== name) throw syntaxError();
  return name;
}

function parseOptions(command: 'set' | 'getex', items: Argv): Options {
  const options: Options = { time: '' };
  for (const [name, takeValue] of eachOption(items)) {
    if (isTimeForm(name)) {
      options.expiry = choose(options.expiry, name);
      options.time = takeValue();
    } else if (command === 'getex') {
      if (name !== 'PERSIST') throw syntaxError();
      options.expiry = choose(options.expiry, name);
    } else if (name === 'KEEPTTL') options.expiry = choose(options.expiry, name);
    else if (name === 'NX' || name === 'XX') options.condition = choose(options.condition, name);
    else if (name === 'GET') options.returnsOld = true;
    else throw syntaxError();
  }
  return options;
}

function parseExpiry(keyspace: Keyspace, command: string, { expiry, time }: Options): bigint | null {
  return expiry !== undefined && isTimeForm(expiry) ? parsePositiveExpiry(keyspace, command, expiry, time) : null;
}

/** `effect` is what replicas are sent, unless an expiry has to be made absolute. */
function setString(context: StoreContext, command: string, effect: Argv, options: Options): Reply {
  const { keyspace } = context;
  const [, key = '', bytes = ''] = effect;
  const expiresAtMs = parseExpiry(keyspace, command, options);
  const old = options.returnsOld ? (ofType('string', keyspace.read(key))?.bytes ?? null) : null;
  if (options.condition === (keyspace.has(key) ? 'NX' : 'XX')) return old;
  if (options.expiry === 'KEEPTTL') keyspace.update(key, stringValue(bytes));
  else keyspace.set(key, stringValue(bytes), expiresAtMs);
  context.notify('$', 'set', key);
  if (expiresAtMs !== null) context.notify('g', 'expire', key);
  context.propagate(expiresAtMs === null ? effect : ['SET', key, bytes, 'PXAT', String(expiresAtMs)]);
  return options.returnsOld ? old : OK;
}

function set(context: StoreContext, argv: Argv): Reply {
  const effect = argv.filter((argument, index) => index < 3 || argument.toUpperCase() !== 'GET');
  return setString(context, 'set', effect, parseOptions('set', argv.slice(3)));
}

function setExpiringCommand(name: string, expiry: TimeForm): StoreCommand {
  return growing(
    name,
    4,
    `key ${expiry === 'EX' ? 'seconds' : 'milliseconds'} value`,
    (context, [, key = '', time = '', bytes = '']) => setString(context, name, ['SET', key, bytes], { expiry, time }),
  );
}

function getex(context: StoreContext, [, key = '', ...items]: Argv): Reply {
  const options = parseOptions('getex', items);
  const entry = context.keyspace.lookup(key, true);
  const value = ofType('string', entry?.value);
  if (entry === undefined || value === undefined) return null;
  const expiresAtMs = parseExpiry(context.keyspace, 'getex', options);
  if (expiresAtMs !== null) expireAt(context, key, entry, expiresAtMs);
  else if (options.expiry === 'PERSIST') persist(context, key, ['PERSIST', key]);
  return value.bytes;
}

function getdel(context: StoreContext, [, key = '']: Argv): Reply {
  const bytes = ofType('string', context.keyspace.read(key))?.bytes;
  if (bytes === undefined) return null;
  context.keyspace.delete(key);
  context.notify('g', 'del', key);
  context.propagate(['DEL', key]);
  return bytes;
}

function mget({ keyspace }: StoreContext, [, ...keys]: Argv): Reply {
  return keys.map((key) => keyspace.get(key)).map((value) => (value?.type === 'string' ? value.bytes : null));
}

function setMany(context: StoreContext, command: 'mset' | 'msetnx', argv: Argv): boolean {
  const pairs = parsePairs(command, argv.slice(1));
  if (command === 'msetnx' && pairs.some(([key]) => context.keyspace.has(key))) return false;
  for (const [key, bytes] of pairs) {
    context.keyspace.set(key, stringValue(bytes), null);
    context.notify('$', 'set', key);
  }
  context.propagate(argv);
  return true;
}

const everyOtherKey = keyRange(1, -1, 2);

export const SET_AND_GET_COMMANDS: readonly StoreCommand[] = [
  growing(
    'set',
    -3,
    'key value [NX|XX] [GET] [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|KEEPTTL]',
    set,
  ),
  setExpiringCommand('setex', 'EX'),
  setExpiringCommand('psetex', 'PX'),
  growing('setnx', 3, 'key value', (context, argv) =>
    setString(context, 'setnx', argv, { condition: 'NX', time: '' }) ? 1 : 0,
  ),
  growing('getset', 3, 'key value', (context, [, ...keyAndBytes]) =>
    setString(context, 'getset', ['SET', ...keyAndBytes], { returnsOld: true, time: '' }),
  ),
  growing(
    'mset',
    -3,
    'key value [key value ...]',
    (context, argv) => (setMany(context, 'mset', argv) ? OK : null),
    everyOtherKey,
  ),
  growing(
    'msetnx',
    -3,
    'key value [key value ...]',
    (context, argv) => Number(setMany(context, 'msetnx', argv)),
    everyOtherKey,
  ),
  reading('get', 2, 'key', ({ keyspace }, [, key = '']) => readString(keyspace, key) ?? null),
  reading('mget', -2, 'key [key ...]', mget, everyKey),
  writing('getex', -2, 'key [EX seconds|PX milliseconds|EXAT unix-seconds|PXAT unix-milliseconds|PERSIST]', getex),
  writing('getdel', 2, 'key', getdel),
];
