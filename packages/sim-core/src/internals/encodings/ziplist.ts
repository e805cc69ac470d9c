/**
 * A model of the ziplist, which the listpack replaced in Redis 7. Its bytes are Redis's. It mends one entry at a time,
 * as Redis did before 6.2, which makes the same changes in one move of memory.
 */
import type { Bytes } from '../../resp/bytes.ts';
import { isInt64 } from '../../store/arguments.ts';
import { int64ToLittleEndian, toLittleEndian } from '../../store/structures/little-endian.ts';

/** The total size, the offset of the last entry, and the number of entries. */
const ZIPLIST_HEADER_BYTES = 10;
const TERMINATOR = '\xff';
/** From this size on, `prevlen` is this byte and four more. */
const WIDE_PREVLEN = 254;
const UNKNOWN_COUNT = 0xffff;
/** The integers from 0 to 12 are the bytes from this one on. */
const IMMEDIATE_ZERO = 0xf1;
const INTEGER_ENCODINGS = [
  [1, 0xfe],
  [2, 0xc0],
  [3, 0xf0],
  [4, 0xd0],
] as const;
const INTEGER_64_BITS = 0xe0;

const byte = String.fromCharCode;

export interface ZiplistEntry {
  readonly item: Bytes;
  readonly encoding: Bytes;
  readonly data: Bytes;
  /** The size of the entry before, as this one has it. It is wrong until a cascade has come this far. */
  previousBytes: number;
  isWide: boolean;
}

export type ZiplistStep =
  | { kind: 'zip-insert'; index: number; bytes: number }
  | { kind: 'zip-delete'; index: number; count: number }
  /** The entry's `prevlen` has been rewritten. It `stays-wide` where one byte would have done. */
  | { kind: 'zip-prevlen'; index: number; previousBytes: number; bytes: number; change: PrevlenChange };

type PrevlenChange = 'grows' | 'shrinks' | 'fits' | 'stays-wide';
type Report = (step: ZiplistStep) => void;

export const prevlenOf = ({ previousBytes, isWide }: ZiplistEntry): Bytes =>
  isWide ? byte(WIDE_PREVLEN) + toLittleEndian(previousBytes, 4) : byte(previousBytes);

export const sizeOf = (entry: ZiplistEntry | undefined): number =>
  entry ? (entry.isWide ? 5 : 1) + entry.encoding.length + entry.data.length : 0;

function encode(item: Bytes): { encoding: Bytes; data: Bytes } {
  if (!isInt64(item)) return { encoding: stringHeader(item.length), data: item };
  const value = BigInt(item);
  if (value >= 0 && value <= 12) return { encoding: byte(IMMEDIATE_ZERO + Number(value)), data: '' };
  const narrow = INTEGER_ENCODINGS.find(([width]) => BigInt.asIntN(8 * width, value) === value);
  return narrow
    ? { encoding: byte(narrow[1]), data: toLittleEndian(Number(value), narrow[0]) }
    : { encoding: byte(INTEGER_64_BITS), data: int64ToLittleEndian(value) };
}

/** Unlike every other number here, a string's length is big-endian. */
function stringHeader(length: number): Bytes {
  if (length < 64) return byte(length);
  if (length < 16_384) return byte(0x40 | (length >> 8), length & 0xff);
  return byte(0x80) + [...toLittleEndian(length, 4)].reverse().join('');
}

export class Ziplist {
  readonly entries: ZiplistEntry[] = [];

  static from(items: Iterable<Bytes>): Ziplist {
    const ziplist = new Ziplist();
    for (const item of items) ziplist.insert(ziplist.entries.length, item);
    return ziplist;
  }

  get byteLength(): number {
    return this.entries.reduce((sum, entry) => sum + sizeOf(entry), ZIPLIST_HEADER_BYTES + TERMINATOR.length);
  }

  get tailOffset(): number {
    return this.byteLength - TERMINATOR.length - sizeOf(this.entries.at(-1));
  }

  get header(): Bytes {
    const count = Math.min(this.entries.length, UNKNOWN_COUNT);
    return toLittleEndian(this.byteLength, 4) + toLittleEndian(this.tailOffset, 4) + toLittleEndian(count, 2);
  }

  insert(index: number, item: Bytes, report?: Report): void {
    const previousBytes = sizeOf(this.entries[index - 1]);
    const entry = { item, ...encode(item), previousBytes, isWide: previousBytes >= WIDE_PREVLEN };
    this.entries.splice(index, 0, entry);
    report?.({ kind: 'zip-insert', index, bytes: sizeOf(entry) });
    // Redis never lets an insertion make the whole list shorter.
    this.cascade(index + 1, sizeOf(entry) >= 4, report);
  }

  delete(index: number, count: number, report?: Report): void {
    this.entries.splice(index, count);
    report?.({ kind: 'zip-delete', index, count });
    this.cascade(index, true, report);
  }

  toBytes(): Bytes {
    return (
      this.header + this.entries.map((entry) => prevlenOf(entry) + entry.encoding + entry.data).join('') + TERMINATOR
    );
  }

  /** Goes on while entries change size. Only the first may shrink, so that sizes near the limit do not flap. */
  private cascade(start: number, firstMayShrink: boolean, report: Report | undefined): void {
    for (let index = start; ; index++) {
      const entry = this.entries[index];
      if (!entry) return;
      const previousBytes = sizeOf(this.entries[index - 1]);
      const [wasWide, needsWide] = [entry.isWide, previousBytes >= WIDE_PREVLEN];
      entry.isWide = needsWide || (wasWide && !(index === start && firstMayShrink));
      if (entry.previousBytes === previousBytes && entry.isWide === wasWide) return;
      entry.previousBytes = previousBytes;
      const resized = entry.isWide ? 'grows' : 'shrinks';
      const kept = entry.isWide === needsWide ? 'fits' : 'stays-wide';
      const change = entry.isWide === wasWide ? kept : resized;
      report?.({ kind: 'zip-prevlen', index, previousBytes, bytes: sizeOf(entry), change });
    }
  }
}
