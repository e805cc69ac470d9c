import type { Random } from '../../kernel/random.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, integerReply, OK, type Reply } from '../../resp/reply.ts';
import { parseInt64, parseInteger, parsePairs, syntaxError } from '../arguments.ts';
import { reading, type StoreCommand, type StoreContext, writing } from '../command.ts';
import { addLongDoubles, parseLongDouble } from '../long-double.ts';
import { ofType } from '../value.ts';
import { addInt64 } from './counters.ts';
import { isListed, parseCursor, parseScanOptions } from './scan-options.ts';

type Fields = Map<Bytes, Bytes>;

/** How many fields HRANDFIELD may be asked for with repeats, which no hash's size bounds. */
const MAX_RANDOM_FIELDS = 100_000;

/** A missing key reads as an empty hash. */
function readFields({ keyspace }: StoreContext, key: Bytes): Fields {
  return ofType('hash', keyspace.get(key))?.fields ?? new Map();
}

function storeFields(context: StoreContext, key: Bytes, fields: Fields, effect: Argv): void {
  if (fields.size === 0) context.keyspace.delete(key);
  else context.keyspace.update(key, { type: 'hash', fields });
  context.propagate(effect);
}

/** Returns how many of the fields are new. */
function setFields(context: StoreContext, command: string, argv: Argv): number {
  const [, key = '', ...items] = argv;
  const pairs = parsePairs(command, items);
  const fields = readFields(context, key);
  const sizeBefore = fields.size;
  for (const [field, bytes] of pairs) fields.set(field, bytes);
  storeFields(context, key, fields, argv);
  return fields.size - sizeBefore;
}

function hmset(context: StoreContext, argv: Argv): Reply {
  setFields(context, 'hmset', argv);
  return OK;
}

function hsetnx(context: StoreContext, argv: Argv): Reply {
  const [, key = '', field = ''] = argv;
  return readFields(context, key).has(field) ? 0 : setFields(context, 'hsetnx', argv);
}

function hdel(context: StoreContext, argv: Argv): Reply {
  const [, key = '', ...names] = argv;
  const fields = readFields(context, key);
  const deletedCount = names.filter((field) => fields.delete(field)).length;
  if (deletedCount > 0) storeFields(context, key, fields, argv);
  return deletedCount;
}

function hincrby(context: StoreContext, argv: Argv): Reply {
  const [, key = '', field = '', amountText = ''] = argv;
  const amount = parseInt64(amountText);
  const fields = readFields(context, key);
  const sum = addInt64(parseInt64(fields.get(field) ?? '0', 'ERR hash value is not an integer'), amount);
  storeFields(context, key, fields.set(field, String(sum)), argv);
  return integerReply(sum);
}

function hincrbyfloat(context: StoreContext, [, key = '', field = '', amountText = '']: Argv): Reply {
  const amount = parseLongDouble(amountText);
  if (amount === 'infinite') throw new CommandError('ERR value is NaN or Infinity');
  const fields = readFields(context, key);
  const sum = addLongDoubles(parseLongDouble(fields.get(field) ?? '0', 'ERR hash value is not a float'), amount);
  storeFields(context, key, fields.set(field, sum), ['HSET', key, field, sum]);
  return sum;
}

/** A negative count allows repeats. Without them, items keep their order. */
function sample<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  if (items.length === 0) return [];
  if (count < 0) return Array.from({ length: -count }, () => items[random.below(items.length)] as Item);
  let wanted = count;
  return items.filter((_, index) => random.below(items.length - index) < wanted && wanted-- > 0);
}

function hrandfield(context: StoreContext, [, key = '', countText, ...options]: Argv): Reply {
  if (countText === undefined) return sample(context.random, [...readFields(context, key).keys()], 1)[0] ?? null;
  const count = parseInteger(countText);
  const withValues = options.length > 0;
  if (withValues && options.join(' ').toUpperCase() !== 'WITHVALUES') throw syntaxError();
  if (count < -MAX_RANDOM_FIELDS) throw new CommandError('ERR value is out of range');
  const picked = sample(context.random, [...readFields(context, key)], count);
  return withValues ? picked.flat() : picked.map(([field]) => field);
}

/** Answers in one page whatever the COUNT, as Redis does for a small hash. */
function hscan(context: StoreContext, [, key = '', cursor = '', ...options]: Argv): Reply {
  parseCursor(cursor);
  const fields = readFields(context, key);
  if (fields.size === 0) return ['0', []];
  const { pattern } = parseScanOptions(options, 'members');
  return ['0', [...fields].filter(([field]) => isListed(pattern, field)).flat()];
}

function readingFields(
  name: string,
  arity: number,
  syntax: string,
  answer: (fields: Fields, names: Argv) => Reply,
): StoreCommand {
  return reading(name, arity, syntax, (context, [, key = '', ...names]) => answer(readFields(context, key), names));
}

export const HASH_COMMANDS: readonly StoreCommand[] = [
  writing('hset', -4, 'key field value [field value ...]', (context, argv) => setFields(context, 'hset', argv)),
  writing('hmset', -4, 'key field value [field value ...]', hmset),
  writing('hsetnx', 4, 'key field value', hsetnx),
  writing('hdel', -3, 'key field [field ...]', hdel),
  writing('hincrby', 4, 'key field increment', hincrby),
  writing('hincrbyfloat', 4, 'key field increment', hincrbyfloat),
  readingFields('hget', 3, 'key field', (fields, [field = '']) => fields.get(field) ?? null),
  readingFields('hmget', -3, 'key field [field ...]', (fields, names) =>
    names.map((field) => fields.get(field) ?? null),
  ),
  readingFields('hexists', 3, 'key field', (fields, [field = '']) => Number(fields.has(field))),
  readingFields('hstrlen', 3, 'key field', (fields, [field = '']) => fields.get(field)?.length ?? 0),
  readingFields('hlen', 2, 'key', (fields) => fields.size),
  readingFields('hkeys', 2, 'key', (fields) => [...fields.keys()]),
  readingFields('hvals', 2, 'key', (fields) => [...fields.values()]),
  readingFields('hgetall', 2, 'key', (fields) => [...fields].flat()),
  reading('hrandfield', -2, 'key [count [WITHVALUES]]', hrandfield),
  reading('hscan', -3, 'key cursor [MATCH pattern] [COUNT count]', hscan),
];
