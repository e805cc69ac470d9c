/** The lengths, strings and scores that every type is made of in the RDB format. */
import { type Bytes, fromArray, toArray } from '../../resp/bytes.ts';
import { CommandError } from '../../resp/reply.ts';
import { isInt64 } from '../arguments.ts';
import { readSigned, toLittleEndian } from '../structures/little-endian.ts';
import { MAX_STRING_BYTES } from '../types/string.ts';
import { decompressLzf } from './lzf.ts';

/** A length's first byte says how long the length is: 6 bits, 14 bits, or the next 32 or 64. */
const LENGTH_14_BITS = 0x40;
const LENGTH_32_BITS = 0x80;
const LENGTH_64_BITS = 0x81;
/** In place of a string's length. The next two name integers of 16 and 32 bits. */
const INTEGER_8_BITS = 0xc0;
const COMPRESSED = 0xc3;
const INTEGER_WIDTHS = [1, 2, 4];

const byte = String.fromCharCode;

export const badFormat = (): CommandError => new CommandError('ERR Bad data format');

export function orBadFormat<Part>(part: Part | undefined): Part {
  if (part === undefined) throw badFormat();
  return part;
}

export function encodeLength(length: number): Bytes {
  if (length < 1 << 6) return byte(length);
  if (length < 1 << 14) return byte(LENGTH_14_BITS | (length >> 8), length & 0xff);
  return byte(LENGTH_32_BITS, ...[24, 16, 8, 0].map((shift) => (length >>> shift) & 0xff));
}

export function encodeString(bytes: Bytes): Bytes {
  if (isInt64(bytes)) {
    const value = Number(bytes);
    for (const [index, byteCount] of INTEGER_WIDTHS.entries()) {
      const integer = toLittleEndian(value, byteCount);
      if (readSigned(integer, 0, byteCount) === value) return byte(INTEGER_8_BITS + index) + integer;
    }
  }
  return encodeLength(bytes.length) + bytes;
}

export function encodeScore(score: number): Bytes {
  const array = new Uint8Array(8);
  new DataView(array.buffer).setFloat64(0, score, true);
  return fromArray(array);
}

/** Throws Redis's error on anything malformed. Every read takes a byte or more, so no count can make it spin. */
export class RdbReader {
  private position = 0;

  constructor(private readonly bytes: Bytes) {}

  /** Big-endian. */
  unsigned(byteCount: number): number {
    let value = 0;
    for (const character of this.take(byteCount)) value = value * 256 + character.charCodeAt(0);
    return value;
  }

  length(first = this.unsigned(1)): number {
    if (first < LENGTH_14_BITS) return first;
    if (first < LENGTH_32_BITS) return (first - LENGTH_14_BITS) * 256 + this.unsigned(1);
    if (first > LENGTH_64_BITS) throw badFormat();
    return this.unsigned(first === LENGTH_32_BITS ? 4 : 8);
  }

  string(): Bytes {
    const first = this.unsigned(1);
    const width = first < INTEGER_8_BITS ? undefined : INTEGER_WIDTHS[first - INTEGER_8_BITS];
    if (width !== undefined) return String(readSigned(this.take(width), 0, width));
    if (first !== COMPRESSED) return this.take(this.length(first));
    const [compressedLength, length] = [this.length(), this.length()];
    if (length === 0 || length > MAX_STRING_BYTES) throw badFormat();
    return orBadFormat(decompressLzf(this.take(compressedLength), length));
  }

  score(): number {
    const score = new DataView(toArray(this.take(8)).buffer).getFloat64(0, true);
    if (Number.isNaN(score)) throw badFormat();
    return score;
  }

  /** A count, which may not be 0, then that many items. */
  repeated<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.length(); left > 0; left--) items.push(read());
    if (items.length === 0) throw badFormat();
    return items;
  }

  private take(byteCount: number): Bytes {
    this.position += byteCount;
    if (this.position > this.bytes.length) throw badFormat();
    return this.bytes.slice(this.position - byteCount, this.position);
  }
}
