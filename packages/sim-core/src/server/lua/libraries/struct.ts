/** The `struct` library, with the sizes and byte order of x86-64. */
import { type Bytes, fromArray, toArray } from '../../../resp/bytes.ts';
import { COST } from '../budget.ts';
import { toUint64 } from '../numbers.ts';
import type { Library, LuaStack } from '../stack.ts';

const FIXED_SIZES: Record<string, number> = { b: 1, B: 1, h: 2, H: 2, l: 8, L: 8, T: 8, f: 4, d: 8, x: 1, s: 0 };
const MAX_INTEGER_BYTES = 32;
const MAX_ALIGNMENT = 8;

interface Field {
  letter: string;
  /** Zero where the data decides: for `s` and `c0`. */
  size: number;
  alignment: number;
  bigEndian: boolean;
}

function* parseFormat(stack: LuaStack): Generator<Field> {
  let bigEndian = false;
  let maxAlignment = 1;
  for (const [, sized, digits, plain = ''] of stack.bytes(1).matchAll(/([iIc!])(\d*)|([^ ])/g)) {
    stack.spend(COST.convertedValue);
    const letter = sized ?? plain;
    const count = digits ? Number(digits) : undefined;
    if (letter === '<' || letter === '>' || letter === '=') bigEndian = letter === '>';
    else if (letter === '!') {
      maxAlignment = count ?? MAX_ALIGNMENT;
      if (!/^10*$/.test(maxAlignment.toString(2))) stack.fail(`alignment ${maxAlignment} is not a power of 2`);
    } else {
      const size = sizeOf(stack, letter, count);
      yield { letter, size, alignment: letter === 'c' ? 1 : Math.max(1, Math.min(size, maxAlignment)), bigEndian };
    }
  }
}

function sizeOf(stack: LuaStack, letter: string, count: number | undefined): number {
  if (letter === 'c') return count ?? 1;
  if (letter !== 'i' && letter !== 'I') {
    return FIXED_SIZES[letter] ?? stack.failArgument(1, `invalid format option '${letter}'`);
  }
  const size = count ?? 4;
  if (size > MAX_INTEGER_BYTES) stack.fail(`integral size ${size} is larger than limit of ${MAX_INTEGER_BYTES}`);
  return size;
}

const paddingAt = (offset: number, { alignment }: Field): number => -offset & (alignment - 1);

function packNumber(value: number, { letter, size, bigEndian }: Field): Bytes {
  const view = new DataView(new ArrayBuffer(MAX_INTEGER_BYTES));
  if (letter === 'f') view.setFloat32(0, value, true);
  else if (letter === 'd') view.setFloat64(0, value, true);
  else view.setBigUint64(0, toUint64(value), true);
  const bytes = new Uint8Array(view.buffer, 0, size);
  return fromArray(bigEndian ? bytes.reverse() : bytes);
}

function unpackNumber(data: Bytes, { letter, size, bigEndian }: Field): number {
  const bytes = new Uint8Array(MAX_INTEGER_BYTES);
  bytes.set(bigEndian ? toArray(data).reverse() : toArray(data));
  const view = new DataView(bytes.buffer);
  if (letter === 'f') return view.getFloat32(0, true);
  if (letter === 'd') return view.getFloat64(0, true);
  const bits = view.getBigUint64(0, true);
  return Number(letter === letter.toLowerCase() ? BigInt.asIntN(Math.min(size, 8) * 8, bits) : bits);
}

function packText(stack: LuaStack, index: number, { letter, size }: Field): Bytes {
  const text = stack.bytes(index);
  // Redis blames the argument after the short one.
  if (text.length < size) stack.failArgument(index + 1, 'string too short');
  return letter === 's' ? `${text}\0` : text.slice(0, size || text.length);
}

function pack(stack: LuaStack): number {
  // A missing argument then reads as nil, as it does in Redis.
  stack.push(undefined);
  let packed = '';
  let index = 2;
  for (const field of parseFormat(stack)) {
    packed += '\0'.repeat(paddingAt(packed.length, field));
    if (field.letter === 'x') packed += '\0';
    else if (field.letter === 'c' || field.letter === 's') packed += packText(stack, index++, field);
    else packed += packNumber(stack.number(index++), field);
  }
  return stack.push(packed);
}

/** `c0` takes its length from the value before it, which is then not returned. */
function takeLength(stack: LuaStack, resultCount: number): number {
  if (resultCount === 0 || !stack.isNumeric(-1)) stack.fail("format 'c0' needs a previous size");
  const length = Number(toUint64(stack.number(-1)));
  stack.pop();
  return length;
}

function unpack(stack: LuaStack): number {
  const data = stack.bytes(2);
  let offset = stack.isAbsent(3) ? 0 : Math.trunc(stack.number(3)) - 1;
  if (!(offset >= 0)) stack.failArgument(3, 'offset must be 1 or greater');
  const argumentCount = stack.top;
  for (const field of parseFormat(stack)) {
    const { letter } = field;
    offset += paddingAt(offset, field);
    let size = letter === 'c' && field.size === 0 ? takeLength(stack, stack.top - argumentCount) : field.size;
    if (offset + size > data.length) stack.failArgument(2, 'data string too short');
    if (letter === 's') size = data.indexOf('\0', offset) - offset;
    if (size < 0) stack.fail('unfinished string in data');
    const bytes = data.slice(offset, offset + size);
    offset += letter === 's' ? size + 1 : size;
    stack.reserve(2);
    if (letter !== 'x') stack.push(letter === 'c' || letter === 's' ? bytes : unpackNumber(bytes, field));
  }
  stack.push(offset + 1);
  return stack.top - argumentCount;
}

function size(stack: LuaStack): number {
  let total = 0;
  for (const field of parseFormat(stack)) {
    if (field.letter === 's') stack.failArgument(1, "option 's' has no fixed size");
    if (field.letter === 'c' && field.size === 0) stack.failArgument(1, "option 'c0' has no fixed size");
    total += paddingAt(total, field) + field.size;
  }
  return stack.push(total);
}

export const STRUCT_LIBRARY: Library = { pack, unpack, size };
