import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { parseInteger, syntaxError, toKeyword } from '../arguments.ts';
import { growing, keyRange, reading, type StoreCommand, type StoreContext } from '../command.ts';
import type { Keyspace } from '../keyspace.ts';
import { bitAt, countOnes, findBit, setBit } from '../structures/bits.ts';
import { StringValue } from '../types/string.ts';
import { ofType } from '../value.ts';
import { clampRange } from './substrings.ts';
import { commitString } from './write-back.ts';

const BAD_OFFSET = 'ERR bit offset is not an integer or out of range';
const BAD_BIT = 'ERR bit is not an integer or out of range';
/** The bits in Redis's largest string. */
const OFFSET_LIMIT = 2 ** 32;

const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ['AND', (left, right) => left & right],
  ['OR', (left, right) => left | right],
  ['XOR', (left, right) => left ^ right],
  ['NOT', (_, right) => ~right],
]);

export function parseBitOffset(text: Bytes, unitBits = 1): number {
  const offset = parseInteger(text, BAD_OFFSET) * unitBits;
  if (offset < 0 || offset >= OFFSET_LIMIT) throw new CommandError(BAD_OFFSET);
  return offset;
}

export const viewOf = (keyspace: Keyspace, key: Bytes): Uint8Array | undefined =>
  ofType('string', keyspace.read(key))?.view();

/** The key's string, made or lengthened to hold that bit. */
export function reachBit(
  keyspace: Keyspace,
  key: Bytes,
  offset: number,
): { value: StringValue; bytes: Uint8Array; hasGrown: boolean } {
  const length = Math.floor(offset / 8) + 1;
  const old = ofType('string', keyspace.get(key));
  const hasGrown = length > (old?.length ?? 0);
  const value = old ?? StringValue.ofZeros(length);
  return { value, bytes: value.edit(Math.max(length, value.length)), hasGrown };
}

function setbit(context: StoreContext, argv: Argv): Reply {
  const [, key = '', offsetText = '', bitText = ''] = argv;
  const offset = parseBitOffset(offsetText);
  if (bitText !== '0' && bitText !== '1') throw new CommandError(BAD_BIT);
  const { value, bytes, hasGrown } = reachBit(context.keyspace, key, offset);
  const old = bitAt(bytes, offset);
  setBit(bytes, offset, Number(bitText));
  if (hasGrown || old !== Number(bitText)) commitString(context, argv, 'setbit', value);
  return old;
}

function getbit({ keyspace }: StoreContext, [, key = '', offsetText = '']: Argv): Reply {
  const offset = parseBitOffset(offsetText);
  const bytes = viewOf(keyspace, key);
  return bytes ? bitAt(bytes, offset) : 0;
}

function parseUnitBits(unit = 'BYTE'): number {
  const keyword = toKeyword(unit);
  if (keyword !== 'BIT' && keyword !== 'BYTE') throw syntaxError();
  return keyword === 'BIT' ? 1 : 8;
}

/** The first and last bit, unless there are none. */
function bitRange(bytes: Uint8Array, start: number, end: number, unitBits: number): [number, number] | undefined {
  const [first, last] = clampRange(start, end, (bytes.length * 8) / unitBits);
  return first > last ? undefined : [first * unitBits, (last + 1) * unitBits - 1];
}

function bitcount({ keyspace }: StoreContext, [, key = '', ...options]: Argv): Reply {
  const bytes = viewOf(keyspace, key);
  if (!bytes) return 0;
  if (options.length === 1 || options.length > 3) throw syntaxError();
  const [start = 0, end = -1] = options.slice(0, 2).map((text) => parseInteger(text));
  if (start < 0 && start > end) return 0;
  const range = bitRange(bytes, start, end, parseUnitBits(options[2]));
  return range ? countOnes(bytes, ...range) : 0;
}

function bitpos({ keyspace }: StoreContext, [, key = '', bitText = '', ...options]: Argv): Reply {
  const bit = parseInteger(bitText);
  if (bit !== 0 && bit !== 1) throw new CommandError('ERR The bit argument must be 1 or 0.');
  const bytes = viewOf(keyspace, key);
  if (!bytes) return bit ? -1 : 0;
  if (options.length > 3) throw syntaxError();
  const [startText = '0', endText, unit] = options;
  const start = parseInteger(startText);
  const unitBits = parseUnitBits(unit);
  const range = bitRange(bytes, start, parseInteger(endText ?? '-1'), unitBits);
  if (!range) return -1;
  // With no end given, the string counts as followed by zeros.
  return findBit(bytes, bit, ...range) ?? (bit === 0 && endText === undefined ? bytes.length * 8 : -1);
}

function bitop(context: StoreContext, argv: Argv): Reply {
  const { keyspace } = context;
  const [, operator = '', destination = '', ...keys] = argv;
  const name = toKeyword(operator);
  const combine = OPERATORS.get(name);
  if (!combine) throw syntaxError();
  if (name === 'NOT' && keys.length > 1)
    throw new CommandError('ERR BITOP NOT must be called with a single source key.');
  const sources = keys.map((key) => viewOf(keyspace, key) ?? new Uint8Array());
  const length = sources.reduce((longest, source) => Math.max(longest, source.length), 0);
  if (length > 0) {
    const value = StringValue.ofZeros(length);
    const result = value.edit().fill(name === 'AND' ? 0xff : 0);
    for (const source of sources) {
      for (let i = 0; i < length; i++) result[i] = combine(result[i] ?? 0, source[i] ?? 0);
    }
    keyspace.set(destination, value, null);
    context.notify('$', 'set', destination);
  } else if (keyspace.delete(destination)) context.notify('g', 'del', destination);
  else return 0;
  context.propagate(argv);
  return length;
}

export const BITMAP_COMMANDS: readonly StoreCommand[] = [
  growing('setbit', 4, 'key offset bit', setbit),
  reading('getbit', 3, 'key offset', getbit),
  reading('bitcount', -2, 'key [start end [BYTE|BIT]]', bitcount),
  reading('bitpos', -3, 'key bit [start [end [BYTE|BIT]]]', bitpos),
  growing('bitop', -4, '<AND|OR|XOR|NOT> destkey key [key ...]', bitop, keyRange(2, -1)),
];
