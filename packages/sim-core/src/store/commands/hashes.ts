import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, integerReply, OK, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { arityError, parseInt64 } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { addLongDoubles, parseLongDouble } from '../long-double.ts';
import { Dict } from '../structures/dict.ts';
import { HashValue } from '../types/hash.ts';
import { ofType } from '../value.ts';
import { addInt64 } from './counters.ts';
import { parsePickCount, pickAtRandom } from './random-picks.ts';
import { scanCollection } from './scan-options.ts';
import { writeBack } from './write-back.ts';

/** A missing key reads as an empty hash. */
function readHash({ keyspace }: StoreContext, key: Bytes): HashValue {
  return ofType('hash', keyspace.get(key)) ?? new HashValue();
}

/** `effect` has the key second. `items` are fields and values in turn. Returns how many of the fields are new. */
function store(context: StoreContext, hash: HashValue, items: Argv, event: string, effect: Argv): number {
  const [, key = ''] = effect;
  const sizeBefore = hash.size;
  hash.setAll(items, context.settings);
  writeBack(context, key, hash, event, effect);
  return hash.size - sizeBefore;
}

function hset(context: StoreContext, argv: Argv): number {
  const [name = '', key = ''] = argv;
  if (argv.length % 2 !== 0) throw arityError(name.toLowerCase());
  return store(context, readHash(context, key), argv.slice(2), 'hset', argv);
}

function hmset(context: StoreContext, argv: Argv): Reply {
  hset(context, argv);
  return OK;
}

function hsetnx(context: StoreContext, argv: Argv): Reply {
  const [, key = '', field = ''] = argv;
  const hash = readHash(context, key);
  return hash.get(field) === undefined ? store(context, hash, argv.slice(2), 'hset', argv) : 0;
}

function hdel(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...fields] = argv;
  const hash = readHash(context, key);
  const deletedCount = fields.filter((field) => hash.delete(field)).length;
  if (deletedCount === 0) return 0;
  writeBack(context, key, hash, 'hdel', argv);
  return deletedCount;
}

function hincrby(context: StoreContext, argv: Argv): Reply {
  const [, key = '', field = '', amountText = ''] = argv;
  const amount = parseInt64(amountText);
  const hash = readHash(context, key);
  const sum = addInt64(parseInt64(hash.get(field) ?? '0', 'ERR hash value is not an integer'), amount);
  store(context, hash, [field, String(sum)], 'hincrby', argv);
  return integerReply(sum);
}

function hincrbyfloat(context: StoreContext, [, key = '', field = '', amountText = '']: Argv): Reply {
  const amount = parseLongDouble(amountText);
  if (amount === 'infinite') throw new CommandError('ERR value is NaN or Infinity');
  const hash = readHash(context, key);
  const sum = addLongDoubles(parseLongDouble(hash.get(field) ?? '0', 'ERR hash value is not a float'), amount);
  store(context, hash, [field, sum], 'hincrbyfloat', ['HSET', key, field, sum]);
  return sum;
}

function hrandfield(context: StoreContext, [, key = '', ...options]: Argv): TypedReply {
  const [count, withValues] = options.length > 0 ? parsePickCount(options, 'WITHVALUES') : [];
  const hash = readHash(context, key);
  if (count === undefined) return hash.size === 0 ? null : hash.randomName(context.random);
  if (hash.size === 0) return [];
  if (!withValues) return pickAtRandom(context.random, hash, count);
  return { pairs: pickAtRandom(context.random, hash, count, (field) => hash.get(field) ?? '') };
}

function hscan({ keyspace }: StoreContext, argv: Argv): Reply {
  const open = (key: Bytes): Dict<Bytes> | [Bytes, Bytes][] | undefined => {
    const hash = ofType('hash', keyspace.get(key));
    return hash?.structure instanceof Dict ? hash.structure : hash?.entries();
  };
  return scanCollection(argv, open, (value) => value);
}

function readingHash(
  name: string,
  arity: number,
  syntax: string,
  answer: (hash: HashValue, fields: Argv) => TypedReply,
): StoreCommand {
  return reading(name, arity, syntax, (context, [, key = '', ...fields]) => answer(readHash(context, key), fields));
}

export const HASH_COMMANDS: readonly StoreCommand[] = [
  growing('hset', -4, 'key field value [field value ...]', hset),
  growing('hmset', -4, 'key field value [field value ...]', hmset),
  growing('hsetnx', 4, 'key field value', hsetnx),
  writing('hdel', -3, 'key field [field ...]', hdel),
  growing('hincrby', 4, 'key field increment', hincrby),
  growing('hincrbyfloat', 4, 'key field increment', hincrbyfloat),
  readingHash('hget', 3, 'key field', (hash, [field = '']) => hash.get(field) ?? null),
  readingHash('hmget', -3, 'key field [field ...]', (hash, fields) => fields.map((field) => hash.get(field) ?? null)),
  readingHash('hexists', 3, 'key field', (hash, [field = '']) => Number(hash.get(field) !== undefined)),
  readingHash('hstrlen', 3, 'key field', (hash, [field = '']) => hash.get(field)?.length ?? 0),
  readingHash('hlen', 2, 'key', (hash) => hash.size),
  readingHash('hkeys', 2, 'key', (hash) => hash.names()),
  readingHash('hvals', 2, 'key', (hash) => hash.entries().map(([, value]) => value)),
  readingHash('hgetall', 2, 'key', (hash) => ({ map: hash.entries().flat() })),
  reading('hrandfield', -2, 'key [count [WITHVALUES]]', hrandfield),
  reading('hscan', -3, 'key cursor [MATCH pattern] [COUNT count]', hscan),
];
