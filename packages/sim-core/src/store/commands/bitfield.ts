/** BITFIELD: integers of any width, at any bit of a string. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, integerReply, type Reply } from '../../resp/reply.ts';
import { eachOption, fitsInt64, parseInt64, syntaxError, toKeyword } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { readBits, writeBits } from '../structures/bits.ts';
import { parseBitOffset, reachBit, viewOf } from './bitmaps.ts';
import { commitString } from './write-back.ts';

interface Field {
  isSigned: boolean;
  width: number;
  offset: number;
}

interface Operation extends Field {
  name: 'GET' | 'SET' | 'INCRBY';
  amount: bigint;
  /** WRAP, SAT or FAIL. */
  overflow: string;
}

function parseField(type: Bytes, offset: Bytes): Field {
  const isSigned = type.startsWith('i');
  const width = Number(type.slice(1));
  if (!/^[iu][1-9]\d?$/.test(type) || width > (isSigned ? 64 : 63)) {
    throw new CommandError(
      'ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.',
    );
  }
  return {
    isSigned,
    width,
    offset: offset.startsWith('#') ? parseBitOffset(offset.slice(1), width) : parseBitOffset(offset),
  };
}

function parseOperations(items: Argv): Operation[] {
  const operations: Operation[] = [];
  let overflow = 'WRAP';
  for (const [name, take] of eachOption(items)) {
    if (name === 'OVERFLOW') {
      overflow = toKeyword(take());
      if (!['WRAP', 'SAT', 'FAIL'].includes(overflow)) throw new CommandError('ERR Invalid OVERFLOW type specified');
    } else if (name === 'GET' || name === 'SET' || name === 'INCRBY') {
      const [type, offset, amount] = [take(), take(), name === 'GET' ? '0' : take()];
      operations.push({ ...parseField(type, offset), name, amount: parseInt64(amount), overflow });
    } else throw syntaxError();
  }
  return operations;
}

const wrap = ({ isSigned, width }: Field, value: bigint): bigint =>
  isSigned ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value);

const readField = (bytes: Uint8Array, field: Field): bigint => wrap(field, readBits(bytes, field.offset, field.width));

/** What the field is to hold, or undefined if the operation fails. */
function nextValue(operation: Operation, old: bigint): bigint | undefined {
  const { name, isSigned, width, amount, overflow } = operation;
  // To an unsigned SET, a negative number is a very large one.
  const wanted = name === 'INCRBY' ? old + amount : isSigned ? amount : BigInt.asUintN(64, amount);
  const wrapped = wrap(operation, wanted);
  if (wrapped === wanted || overflow === 'WRAP') return wrapped;
  if (overflow === 'FAIL') return undefined;
  const highest = (1n << BigInt(isSigned ? width - 1 : width)) - 1n;
  // Redis measures the distance to the top in 64 bits, so for a SET the very lowest numbers count as too high.
  if (wanted > highest || (name === 'SET' && !fitsInt64(highest - wanted))) return highest;
  return isSigned ? -highest - 1n : 0n;
}

function bitfield(context: StoreContext, argv: Argv, mayWrite: boolean): Reply {
  const { keyspace } = context;
  const [, key = '', ...items] = argv;
  const operations = parseOperations(items);
  const writes = operations.filter(({ name }) => name !== 'GET');
  if (writes.length === 0) {
    const bytes = viewOf(keyspace, key) ?? new Uint8Array();
    return operations.map((field) => integerReply(readField(bytes, field)));
  }
  if (!mayWrite) throw new CommandError('ERR BITFIELD_RO only supports the GET subcommand');

  const lastBit = writes.reduce((last, { offset, width }) => Math.max(last, offset + width - 1), 0);
  const { value, bytes, hasGrown } = reachBit(keyspace, key, lastBit);
  let isChanged = false;
  const replies = operations.map((operation) => {
    const old = readField(bytes, operation);
    if (operation.name === 'GET') return integerReply(old);
    const next = nextValue(operation, old);
    if (next === undefined) return null;
    writeBits(bytes, operation.offset, operation.width, next);
    isChanged ||= hasGrown || next !== old;
    return integerReply(operation.name === 'SET' ? old : next);
  });
  if (isChanged) commitString(context, argv, 'setbit', value);
  // Redis lengthens the string even when every write fails, and tells no replica.
  else if (hasGrown) keyspace.update(key, value);
  return replies;
}

export const BITFIELD_COMMANDS: readonly StoreCommand[] = [
  growing(
    'bitfield',
    -2,
    'key [<GET type offset|SET type offset value|INCRBY type offset increment|OVERFLOW <WRAP|SAT|FAIL>> ...]',
    (context, argv) => bitfield(context, argv, true),
  ),
  reading('bitfield_ro', -2, 'key [GET type offset ...]', (context, argv) => bitfield(context, argv, false)),
];
