/** A string as Redis 7.0 lays it out in memory, on a 64-bit little-endian machine. */
import { toArray } from '../../resp/bytes.ts';
import { OBJECT_BYTES } from '../../store/memory.ts';
import { int64ToLittleEndian, toLittleEndian } from '../../store/structures/little-endian.ts';
import type { Encoding, StringValue } from '../../store/types/string.ts';

/** From the first offset up to the second. */
export type Span = [start: number, end: number];

export interface ObjectLayout {
  /** The type is in the low four bits, and the encoding in the high four. */
  kindByte: number;
  refcount: number;
  refcountBytes: number[];
  /** What an `int` keeps in place of a pointer. */
  integer: { text: string; bytes: number[] } | undefined;
}

export interface SdsLayout {
  headerBits: 5 | 8 | 16 | 32;
  /** `sdshdr5` has neither `len` nor `alloc`. */
  header: { len: number[]; alloc: number[]; flags: number };
  length: number;
  alloc: number;
  /** The allocation's size class. An `embstr`'s holds the object too. */
  allocatedBytes: number;
  /** The end of the allocation, which the header does not count. */
  slackBytes: number;
  /** The stretches that are shown, in order. */
  runs: { start: number; bytes: number[] }[];
  /** Where C's `strlen` would stop, if that is before the end. */
  firstZero: number | undefined;
}

const WINDOW_BYTES = 64;
const MOST_BYTES_SHOWN_WHOLE = 72;
const EXCERPT_BYTES = 12;

const ENCODING_CODES: Record<Encoding, number> = { raw: 0, int: 1, embstr: 8 };
const HEADER_CODES = { 5: 0, 8: 1, 16: 2, 32: 3 };
const HEADER_CODE_BITS = 3;

const littleEndian = (value: number, byteCount: number): number[] => [...toArray(toLittleEndian(value, byteCount))];

export function objectLayout(value: StringValue, refcount: number): ObjectLayout {
  const text = value.encoding === 'int' ? value.bytes : undefined;
  return {
    kindByte: ENCODING_CODES[value.encoding] << 4,
    refcount,
    refcountBytes: littleEndian(refcount, 4),
    integer: text === undefined ? undefined : { text, bytes: [...toArray(int64ToLittleEndian(BigInt(text)))] },
  };
}

/** The window that was asked for, or else both ends and the start of what changed. */
function spansShown(length: number, changed: Span | undefined, windowStart: number | undefined): Span[] {
  if (length <= MOST_BYTES_SHOWN_WHOLE) return [[0, length]];
  if (windowStart !== undefined) {
    const start = Math.max(0, Math.min(windowStart, length - WINDOW_BYTES));
    return [[start, start + WINDOW_BYTES]];
  }
  const lastStart = length - EXCERPT_BYTES;
  const spans: Span[] = [];
  for (const start of [0, Math.min(changed?.[0] ?? 0, lastStart), lastStart]) {
    const previous = spans.at(-1);
    if (previous && start <= previous[1]) previous[1] = start + EXCERPT_BYTES;
    else spans.push([start, start + EXCERPT_BYTES]);
  }
  return spans;
}

export function sdsLayout(value: StringValue, changed: Span | undefined, windowStart: number | undefined): SdsLayout {
  const { headerBits, length, capacity, memoryBytes } = value;
  const fieldBytes = Math.floor(headerBits / 8);
  const flags = HEADER_CODES[headerBits] | (headerBits === 5 ? length << HEADER_CODE_BITS : 0);
  const bytes = value.view();
  const firstZero = bytes.indexOf(0);
  return {
    headerBits,
    header: { len: littleEndian(length, fieldBytes), alloc: littleEndian(capacity, fieldBytes), flags },
    length,
    alloc: capacity,
    allocatedBytes: value.encoding === 'embstr' ? memoryBytes : memoryBytes - OBJECT_BYTES,
    // Two more bytes are the flags and the closing zero.
    slackBytes: memoryBytes - OBJECT_BYTES - 2 * fieldBytes - capacity - 2,
    runs: spansShown(length, changed, windowStart).map(([start, end]) => ({
      start,
      bytes: [...bytes.subarray(start, end)],
    })),
    firstZero: firstZero < 0 ? undefined : firstZero,
  };
}
