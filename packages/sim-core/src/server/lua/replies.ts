/** Redis replies as Lua values, and back. */
import type { Bytes } from '../../resp/bytes.ts';
import { integerReply, onOneLine } from '../../resp/reply.ts';
import { isTypedArray, type TypedReply } from '../../resp/typed-reply.ts';
import { toExactText } from '../../store/double.ts';
import { COST } from './budget.ts';
import type { TypeName } from './c-api.ts';
import type { CallMode } from './engine.ts';
import { toInt64 } from './numbers.ts';
import type { LuaStack } from './stack.ts';

/** Stops a table that contains itself. */
const MAX_REPLY_DEPTH = 200;
const SLOTS_PER_LEVEL = 6;
const TRUE = { boolean: true };

type Protocol = CallMode['protocol'];

/** A status or an error is one line of the protocol, and was a C string on its way there. */
export const toLine = (text: Bytes): Bytes => onOneLine(text.split('\0', 1)[0] ?? '');

/** A nil reply is `false` in RESP2, and `nil` in RESP3. */
export function pushReply(stack: LuaStack, reply: TypedReply, protocol: Protocol = 2): 1 {
  if (typeof reply === 'string' || typeof reply === 'number') return stack.push(reply);
  if (typeof reply === 'bigint') return stack.push(Number(reply));
  if (reply === null || 'array' in reply) return stack.push(protocol === 2 ? false : undefined);
  stack.reserve(SLOTS_PER_LEVEL);
  if (isTypedArray(reply)) return pushArray(stack, reply, protocol);
  if ('status' in reply) return stack.pushTable({ ok: reply.status });
  if ('error' in reply) return stack.pushTable({ err: reply.error });
  if ('double' in reply) return stack.pushTable({ double: Number(reply.double.replace('inf', 'Infinity')) });
  if ('bigNumber' in reply) return stack.pushTable({ big_number: reply.bigNumber });
  if ('boolean' in reply) return stack.push(reply.boolean);
  if ('pushed' in reply) return pushArray(stack, reply.pushed, protocol);
  if ('pairs' in reply) return pushArray(stack, inTwos(reply.pairs), protocol);
  stack.pushTable();
  if ('map' in reply) stack.setField('map', () => pushMap(stack, inTwos(reply.map)));
  else if ('set' in reply)
    stack.setField('set', () =>
      pushMap(
        stack,
        reply.set.map((member) => [member, TRUE]),
      ),
    );
  else
    stack.setField('verbatim_string', () => stack.pushTable({ string: reply.verbatim, format: reply.format ?? 'txt' }));
  return 1;
}

const inTwos = (flat: readonly TypedReply[]): TypedReply[][] =>
  Array.from({ length: flat.length / 2 }, (_, index) => flat.slice(index * 2, index * 2 + 2));

function pushArray(stack: LuaStack, items: readonly TypedReply[], protocol: Protocol): 1 {
  stack.spend(items.length * COST.convertedValue);
  stack.pushTable();
  items.forEach((item, index) => {
    pushReply(stack, item, protocol);
    stack.setItem(-2, index + 1);
  });
  return 1;
}

function pushMap(stack: LuaStack, entries: readonly TypedReply[][]): void {
  stack.spend(entries.length * 2 * COST.convertedValue);
  stack.pushTable();
  for (const entry of entries) {
    for (const part of entry) pushReply(stack, part, 3);
    stack.set(-3);
  }
}

/** Converts the value on top, and leaves it there. */
export function readReply(stack: LuaStack, protocol: Protocol, depth = 0): TypedReply {
  stack.spend(COST.convertedValue);
  switch (stack.type(-1)) {
    case 'string':
      return stack.bytes(-1);
    case 'number':
      return integerReply(toInt64(stack.number(-1)));
    case 'boolean':
      if (protocol === 3) return { boolean: stack.boolean(-1) };
      return stack.boolean(-1) ? 1 : null;
    case 'table':
      if (depth === MAX_REPLY_DEPTH) stack.fail('reached lua stack limit');
      stack.reserve(SLOTS_PER_LEVEL);
      return readTagged(stack, protocol, depth + 1) ?? readArray(stack, protocol, depth + 1);
    default:
      return null;
  }
}

/** A field of the table on top, if it is a string. */
export function readStringField(stack: LuaStack, name: Bytes): Bytes | undefined {
  const bytes = stack.pushField(name) === 'string' ? stack.bytes(-1) : undefined;
  stack.pop();
  return bytes;
}

/** The fields that make a table something other than an array, in the order Redis tries them. */
const TAGS: [
  name: Bytes,
  type: TypeName,
  read: (stack: LuaStack, protocol: Protocol, depth: number) => TypedReply | undefined,
][] = [
  ['err', 'string', (stack) => ({ error: toLine(stack.bytes(-1)) })],
  ['ok', 'string', (stack) => ({ status: toLine(stack.bytes(-1)) })],
  ['double', 'number', (stack) => ({ double: toExactText(stack.number(-1)) })],
  ['big_number', 'string', (stack) => ({ bigNumber: toLine(stack.bytes(-1)) })],
  ['verbatim_string', 'table', readVerbatim],
  ['map', 'table', (stack, protocol, depth) => ({ map: readPairs(stack, protocol, depth, [-2, -1]) })],
  ['set', 'table', (stack, protocol, depth) => ({ set: readPairs(stack, protocol, depth, [-2]) })],
];

function readVerbatim(stack: LuaStack): TypedReply | undefined {
  const [format, verbatim] = [readStringField(stack, 'format'), readStringField(stack, 'string')];
  if (format === undefined || verbatim === undefined) return undefined;
  return { verbatim, format: toLine(format).padEnd(3).slice(0, 3) };
}

function readTagged(stack: LuaStack, protocol: Protocol, depth: number): TypedReply | undefined {
  stack.spend(TAGS.length * COST.convertedValue);
  for (const [name, type, read] of TAGS) {
    const reply = stack.pushField(name) === type ? read(stack, protocol, depth) : undefined;
    stack.pop();
    if (reply !== undefined) return reply;
  }
  return undefined;
}

function readPairs(stack: LuaStack, protocol: Protocol, depth: number, keyAndValue: readonly number[]): TypedReply[] {
  const items: TypedReply[] = [];
  stack.forEachPair(() => {
    for (const index of keyAndValue) {
      stack.pushCopy(index);
      items.push(readReply(stack, protocol, depth));
      stack.pop();
    }
  });
  return items;
}

/** An array ends at its first nil. */
function readArray(stack: LuaStack, protocol: Protocol, depth: number): TypedReply {
  const items: TypedReply[] = [];
  for (stack.pushItem(-1, 1); !stack.isAbsent(-1); stack.pushItem(-1, items.length + 1)) {
    items.push(readReply(stack, protocol, depth));
    stack.pop();
  }
  stack.pop();
  return items;
}
