/** MessagePack, as far as Lua's values reach: no binary or extension types. */
import { type Bytes, fromArray } from '../../../resp/bytes.ts';
import { COST } from '../budget.ts';
import type { Library, LuaStack } from '../stack.ts';

/** A table nested deeper is packed as nil, which also ends one that contains itself. */
const MAX_NESTING = 16;
const MAX_UNPACK_DEPTH = 1000;
const [NIL, FALSE, TRUE, FLOAT, DOUBLE, UNSIGNED, SIGNED] = [0xc0, 0xc2, 0xc3, 0xca, 0xcb, 0xcc, 0xd0];

/** A short length is added to `short`. A longer one follows a tag, in as many bytes as the tag stands for. */
const SIZED = {
  string: { short: 0xa0, shortLimit: 32, widths: { 217: 1, 218: 2, 219: 4 } },
  array: { short: 0x90, shortLimit: 16, widths: { 220: 2, 221: 4 } },
  map: { short: 0x80, shortLimit: 16, widths: { 222: 2, 223: 4 } },
} satisfies Record<string, { short: number; shortLimit: number; widths: Record<number, number> }>;

type Kind = keyof typeof SIZED;

const scratch = new DataView(new ArrayBuffer(8));
const byte = String.fromCharCode;
const scratchBytes = (start: number, end: number): Bytes => fromArray(new Uint8Array(scratch.buffer.slice(start, end)));

function bigEndian(value: number, width: number): Bytes {
  scratch.setBigInt64(0, BigInt(value));
  return scratchBytes(8 - width, 8);
}

function header(kind: Kind, length: number): Bytes {
  const { short, shortLimit, widths } = SIZED[kind];
  if (length < shortLimit) return byte(short + length);
  const [tag, width = 4] = Object.entries(widths).find(([, bytes]) => length < 256 ** bytes) ?? [];
  return byte(Number(tag)) + bigEndian(length, width);
}

function packNumber(value: number): Bytes {
  if (Number.isInteger(value) && value >= -(2 ** 63) && value < 2 ** 63) {
    if (value >= -32 && value < 128) return bigEndian(value, 1);
    const size = [1, 2, 4, 8].findIndex((width) => (value < 0 ? -value * 2 <= 256 ** width : value < 256 ** width));
    return byte((value < 0 ? SIGNED : UNSIGNED) + size) + bigEndian(value, 2 ** size);
  }
  const isSingle = Math.fround(value) === value;
  scratch[isSingle ? 'setFloat32' : 'setFloat64'](0, value);
  return isSingle ? byte(FLOAT) + scratchBytes(0, 4) : byte(DOUBLE) + scratchBytes(0, 8);
}

/** Pops the value on top. */
function packTop(stack: LuaStack, depth: number): Bytes {
  stack.spend(COST.convertedValue);
  const type = stack.type(-1);
  let packed = byte(NIL);
  if (type === 'boolean') packed = byte(stack.boolean(-1) ? TRUE : FALSE);
  else if (type === 'number') packed = packNumber(stack.number(-1));
  else if (type === 'string') packed = header('string', stack.length(-1)) + stack.bytes(-1);
  else if (type === 'table' && depth < MAX_NESTING) packed = packTable(stack, depth + 1);
  stack.pop();
  return packed;
}

function packTable(stack: LuaStack, depth: number): Bytes {
  stack.reserve(4);
  let [count, highest, body] = [0, 0, ''];
  stack.forEachPair(() => {
    const key = stack.type(-2) === 'number' ? stack.number(-2) : 0;
    highest = Math.max(highest, Number.isInteger(key) && key > 0 ? key : Number.POSITIVE_INFINITY);
    count++;
  });
  if (highest === count) {
    for (let position = 1; position <= count; position++) {
      stack.pushItem(-1, position);
      body += packTop(stack, depth);
    }
    return header('array', count) + body;
  }
  stack.forEachPair(() => {
    for (const index of [-2, -1]) {
      stack.pushCopy(index);
      body += packTop(stack, depth);
    }
  });
  return header('map', count) + body;
}

function pack(stack: LuaStack): number {
  if (stack.top === 0) stack.failArgument(0, 'MessagePack pack needs input.');
  let packed = '';
  for (let index = 1; index <= stack.top; index++) {
    stack.pushCopy(index);
    packed += packTop(stack, 0);
  }
  return stack.push(packed);
}

class Unpacker {
  constructor(
    private readonly stack: LuaStack,
    private readonly input: Bytes,
    public offset: number,
  ) {}

  pushNext(depth: number): void {
    const { stack } = this;
    stack.spend(COST.convertedValue);
    if (depth > MAX_UNPACK_DEPTH) stack.fail('stack overflow');
    stack.reserve(3);
    const tag = Number(this.integer(1));
    for (const kind of ['string', 'array', 'map'] as const) {
      const { short, shortLimit, widths } = SIZED[kind];
      const width = (widths as Record<number, number>)[tag];
      if (!width && (tag < short || tag >= short + shortLimit)) continue;
      this.pushSized(kind, width ? Number(this.integer(width)) : tag - short, depth + 1);
      return;
    }
    stack.push(this.scalar(tag));
  }

  private pushSized(kind: Kind, length: number, depth: number): void {
    if (kind === 'string') {
      this.stack.push(this.take(length));
      return;
    }
    this.stack.pushTable();
    for (let position = 1; position <= length; position++) {
      if (kind === 'map') this.pushNext(depth);
      else this.stack.push(position);
      this.pushNext(depth);
      this.stack.set(-3);
    }
  }

  private scalar(tag: number): number | boolean | undefined {
    if (tag < 0x80 || tag >= 0xe0) return (tag << 24) >> 24;
    if (tag === NIL) return undefined;
    if (tag === FALSE || tag === TRUE) return tag === TRUE;
    if (tag === FLOAT || tag === DOUBLE) {
      scratch.setBigUint64(0, this.integer(tag === FLOAT ? 4 : 8));
      return tag === FLOAT ? scratch.getFloat32(4) : scratch.getFloat64(0);
    }
    if (tag < UNSIGNED || tag > SIGNED + 3) return this.stack.fail('Bad data format in input.');
    const width = 2 ** (tag % 4);
    return Number(BigInt.asIntN(tag < SIGNED ? 64 : width * 8, this.integer(width)));
  }

  private integer(width: number): bigint {
    return [...this.take(width)].reduce((value, next) => value * 256n + BigInt(next.charCodeAt(0)), 0n);
  }

  private take(length: number): Bytes {
    if (this.offset + length > this.input.length) this.stack.fail('Missing bytes in input.');
    this.offset += length;
    return this.input.slice(this.offset - length, this.offset);
  }
}

/** With a limit or an offset, the first result is where to go on, or -1 at the end. */
function unpack(stack: LuaStack, limit: number, offset: number): number {
  const input = stack.bytes(1);
  if (offset < 0 || limit < 0) {
    stack.fail(`Invalid request to unpack with offset of ${offset} and limit of ${input.length}.`);
  }
  if (offset > input.length) stack.fail(`Start offset ${offset} greater than input length ${input.length}.`);
  const takesAll = limit === 0 && offset === 0;
  const unpacker = new Unpacker(stack, input, offset);
  stack.top = 0;
  while (unpacker.offset < input.length && (takesAll || stack.top < limit)) unpacker.pushNext(0);
  if (!takesAll) {
    stack.push(unpacker.offset === input.length ? -1 : unpacker.offset);
    stack.insert(1);
  }
  return stack.top;
}

const offsetAt = (stack: LuaStack, index: number): number => (stack.isAbsent(index) ? 0 : stack.number(index) | 0);

export const CMSGPACK_LIBRARY: Library = {
  pack,
  unpack: (stack) => unpack(stack, 0, 0),
  unpack_one: (stack) => unpack(stack, 1, offsetAt(stack, 2)),
  unpack_limit: (stack) => unpack(stack, stack.number(2) | 0, offsetAt(stack, 3)),
};
