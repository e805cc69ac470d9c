/** `cjson.encode`, with cjson's default settings. */
import type { Bytes } from '../../../resp/bytes.ts';
import { COST } from '../budget.ts';
import type { LuaStack } from '../stack.ts';

export const MAX_JSON_DEPTH = 1000;
/** An array longer than this may be at most half holes. */
const MAX_LENGTH_WHEN_SPARSE = 10;

export function encodeJson(stack: LuaStack): number {
  if (stack.top !== 1) stack.failArgument(1, 'expected 1 argument');
  return stack.push(encodeTop(stack, 0));
}

function encodeTop(stack: LuaStack, depth: number): Bytes {
  stack.spend(COST.convertedValue);
  const type = stack.type(-1);
  switch (type) {
    case 'nil':
    case 'lightuserdata':
      return 'null';
    case 'boolean':
      return String(stack.boolean(-1));
    case 'number':
      if (!Number.isFinite(stack.number(-1))) stack.fail('Cannot serialise number: must not be NaN or Inf');
      return stack.bytes(-1);
    case 'string':
      return quote(stack.bytes(-1));
    case 'table':
      return encodeTable(stack, depth + 1);
    default:
      return stack.fail(`Cannot serialise ${type}: type not supported`);
  }
}

/** Bytes beyond ASCII pass through, as they do in JSON.stringify. */
function quote(bytes: Bytes): Bytes {
  return JSON.stringify(bytes).replaceAll('/', '\\/').replaceAll('\x7f', '\\u007f');
}

function encodeTable(stack: LuaStack, depth: number): Bytes {
  if (depth > MAX_JSON_DEPTH) stack.fail(`Cannot serialise, excessive nesting (${depth})`);
  stack.reserve(4);
  const length = arrayLength(stack);
  const parts: Bytes[] = [];
  for (let position = 1; position <= length; position++) {
    stack.pushItem(-1, position);
    parts.push(encodeTop(stack, depth));
    stack.pop();
  }
  if (length > 0) return `[${parts.join(',')}]`;
  stack.forEachPair(() => parts.push(`${encodeKey(stack)}:${encodeTop(stack, depth)}`));
  return `{${parts.join(',')}}`;
}

function encodeKey(stack: LuaStack): Bytes {
  if (!stack.isText(-2)) stack.fail(`Cannot serialise ${stack.type(-2)}: table key must be a number or string`);
  // Reading a number as text would change the key under the traversal.
  stack.pushCopy(-2);
  const key = quote(stack.bytes(-1));
  stack.pop();
  return key;
}

/** Zero for a table that is an object: an empty one, or one with any key that is not a position. */
function arrayLength(stack: LuaStack): number {
  let length = 0;
  let itemCount = 0;
  let isArray = true;
  stack.forEachPair(() => {
    const key = stack.type(-2) === 'number' ? stack.number(-2) : 0;
    isArray &&= Number.isInteger(key) && key >= 1;
    length = Math.max(length, key);
    itemCount++;
  });
  if (!isArray) return 0;
  if (length > Math.max(2 * itemCount, MAX_LENGTH_WHEN_SPARSE)) {
    stack.fail('Cannot serialise table: excessively sparse array');
  }
  return length;
}
