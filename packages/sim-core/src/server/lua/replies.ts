/** Redis replies as Lua values, and back. */
import type { Bytes } from '../../resp/bytes.ts';
import { integerReply, isArray, isError, isStatus, type Reply } from '../../resp/reply.ts';
import { COST } from './budget.ts';
import type { TypeName } from './c-api.ts';
import { toExactText, toInt64 } from './numbers.ts';
import type { LuaStack } from './stack.ts';

/** Stops a table that contains itself. */
const MAX_REPLY_DEPTH = 200;
const SLOTS_PER_LEVEL = 4;

/** A status or an error is one line of the protocol, and was a C string on its way there. */
export const toLine = (text: Bytes): Bytes => (text.split('\0', 1)[0] ?? '').replace(/[\r\n]/g, ' ');

export function pushReply(stack: LuaStack, reply: Reply): 1 {
  if (typeof reply === 'string' || typeof reply === 'number') return stack.push(reply);
  if (typeof reply === 'bigint') return stack.push(Number(reply));
  if (isStatus(reply)) return stack.pushTable({ ok: reply.status });
  if (isError(reply)) return stack.pushTable({ err: reply.error });
  if (!isArray(reply)) return stack.push(false);
  stack.spend(reply.length * COST.convertedValue);
  stack.reserve(SLOTS_PER_LEVEL);
  stack.pushTable();
  reply.forEach((item, index) => {
    pushReply(stack, item);
    stack.setItem(-2, index + 1);
  });
  return 1;
}

/** Converts the value on top, and leaves it there. */
export function readReply(stack: LuaStack, depth = 0): Reply {
  stack.spend(COST.convertedValue);
  switch (stack.type(-1)) {
    case 'string':
      return stack.bytes(-1);
    case 'number':
      return integerReply(toInt64(stack.number(-1)));
    case 'boolean':
      return stack.boolean(-1) ? 1 : null;
    case 'table':
      if (depth === MAX_REPLY_DEPTH) stack.fail('reached lua stack limit');
      stack.reserve(SLOTS_PER_LEVEL);
      return readTagged(stack, depth + 1) ?? readArray(stack, depth + 1);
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
const TAGS: [name: Bytes, type: TypeName, read: (stack: LuaStack, depth: number) => Reply | undefined][] = [
  ['err', 'string', (stack) => ({ error: toLine(stack.bytes(-1)) })],
  ['ok', 'string', (stack) => ({ status: toLine(stack.bytes(-1)) })],
  ['double', 'number', (stack) => toExactText(stack.number(-1))],
  ['big_number', 'string', (stack) => toLine(stack.bytes(-1))],
  ['verbatim_string', 'table', (stack) => readStringField(stack, 'string')],
  ['map', 'table', (stack, depth) => readPairs(stack, depth, [-2, -1])],
  ['set', 'table', (stack, depth) => readPairs(stack, depth, [-2])],
];

function readTagged(stack: LuaStack, depth: number): Reply | undefined {
  stack.spend(TAGS.length * COST.convertedValue);
  for (const [name, type, read] of TAGS) {
    const reply = stack.pushField(name) === type ? read(stack, depth) : undefined;
    stack.pop();
    if (reply !== undefined) return reply;
  }
  return undefined;
}

function readPairs(stack: LuaStack, depth: number, keyAndValue: readonly number[]): Reply {
  const items: Reply[] = [];
  stack.forEachPair(() => {
    for (const index of keyAndValue) {
      stack.pushCopy(index);
      items.push(readReply(stack, depth));
      stack.pop();
    }
  });
  return items;
}

/** An array ends at its first nil. */
function readArray(stack: LuaStack, depth: number): Reply {
  const items: Reply[] = [];
  for (stack.pushItem(-1, 1); !stack.isAbsent(-1); stack.pushItem(-1, items.length + 1)) {
    items.push(readReply(stack, depth));
    stack.pop();
  }
  stack.pop();
  return items;
}
