/** One entry of a listpack: a first byte that names the encoding, the data, and the size of those two, read backwards. */
import { type Bytes, copyOut } from '../../resp/bytes.ts';
import { isInt64 } from '../arguments.ts';
import { int64ToLittleEndian, readInt64, readSigned, readUint32, toLittleEndian } from './little-endian.ts';

/** The lowest first byte of each encoding. Below them all, the byte is itself an integer. */
const STRING_6_BITS = 0x80;
const INTEGER_13_BITS = 0xc0;
const STRING_12_BITS = 0xe0;
const STRING_32_BITS = 0xf0;
/** The next two bytes name integers of 24 and 32 bits. */
const INTEGER_16_BITS = 0xf1;
const INTEGER_64_BITS = 0xf4;

const byte = String.fromCharCode;

export function encodeEntry(item: Bytes): Bytes {
  const body = isInt64(item) ? encodeInteger(item) : stringHeader(item.length) + item;
  return body + encodeBackLength(body.length);
}

function encodeInteger(digits: Bytes): Bytes {
  const value = Number(digits);
  if (value >= 0 && value < STRING_6_BITS) return byte(value);
  if (value >= -4096 && value < 4096) return byte(INTEGER_13_BITS | ((value >> 8) & 0x1f), value & 0xff);
  for (let byteCount = 2; byteCount <= 4; byteCount++) {
    const spareBits = 32 - 8 * byteCount;
    if ((value << spareBits) >> spareBits !== value) continue;
    return byte(INTEGER_16_BITS + byteCount - 2) + toLittleEndian(value, byteCount);
  }
  return byte(INTEGER_64_BITS) + int64ToLittleEndian(BigInt(digits));
}

function stringHeader(length: number): Bytes {
  if (length < 64) return byte(STRING_6_BITS | length);
  if (length < 4096) return byte(STRING_12_BITS | (length >> 8), length & 0xff);
  return byte(STRING_32_BITS) + toLittleEndian(length, 4);
}

/** Seven bits a byte. From two bytes on, Redis moves to the next width one value early. */
function backLengthSize(bodySize: number): number {
  if (bodySize <= 127) return 1;
  if (bodySize < 16_383) return 2;
  if (bodySize < 2_097_151) return 3;
  return bodySize < 268_435_455 ? 4 : 5;
}

/** The top bit of a byte says that another comes before it. */
function encodeBackLength(bodySize: number): Bytes {
  let shift = 7 * (backLengthSize(bodySize) - 1);
  let bytes = byte(bodySize >>> shift);
  for (shift -= 7; shift >= 0; shift -= 7) bytes += byte(((bodySize >>> shift) & 0x7f) | 0x80);
  return bytes;
}

/** NaN if no encoding starts with that byte. */
function bodySizeAt(bytes: Bytes, offset: number): number {
  const first = bytes.charCodeAt(offset);
  if (first < STRING_6_BITS) return 1;
  if (first < INTEGER_13_BITS) return 1 + (first & 0x3f);
  if (first < STRING_12_BITS) return 2;
  if (first < STRING_32_BITS) return 2 + (first & 0x0f) * 256 + bytes.charCodeAt(offset + 1);
  if (first === STRING_32_BITS) return 5 + readUint32(bytes, offset + 1);
  if (first < INTEGER_64_BITS) return 3 + first - INTEGER_16_BITS;
  return first === INTEGER_64_BITS ? 9 : Number.NaN;
}

export function nextEntry(bytes: Bytes, offset: number): number {
  const bodySize = bodySizeAt(bytes, offset);
  return offset + bodySize + backLengthSize(bodySize);
}

/** The bytes of the entry's encoding, of its data and of its back length. A small integer lies within its encoding. */
export function entryParts(bytes: Bytes, offset: number): [encoding: Bytes, data: Bytes, backLength: Bytes] {
  const first = bytes.charCodeAt(offset);
  const encodingSize = first === STRING_32_BITS ? 5 : first >= INTEGER_13_BITS && first < STRING_32_BITS ? 2 : 1;
  const [dataStart, dataEnd] = [offset + encodingSize, offset + bodySizeAt(bytes, offset)];
  return [
    bytes.slice(offset, dataStart),
    bytes.slice(dataStart, dataEnd),
    bytes.slice(dataEnd, nextEntry(bytes, offset)),
  ];
}

export function previousEntry(bytes: Bytes, offset: number): number {
  let bodyEnd = offset;
  let bodySize = 0;
  for (let shift = 0, last = 0x80; last & 0x80; shift += 7) {
    last = bytes.charCodeAt(--bodyEnd);
    bodySize |= (last & 0x7f) << shift;
  }
  return bodyEnd - bodySize;
}

export function decodeEntry(bytes: Bytes, offset: number): Bytes {
  const first = bytes.charCodeAt(offset);
  if (first < STRING_6_BITS) return String(first);
  const end = offset + bodySizeAt(bytes, offset);
  if (first < INTEGER_13_BITS) return copyOut(bytes, offset + 1, end);
  if (first < STRING_12_BITS) return String(((first << 27) >> 19) | bytes.charCodeAt(offset + 1));
  if (first < STRING_32_BITS) return copyOut(bytes, offset + 2, end);
  if (first === STRING_32_BITS) return copyOut(bytes, offset + 5, end);
  if (first === INTEGER_64_BITS) return String(readInt64(bytes, offset + 1));
  return String(readSigned(bytes, offset + 1, end - offset - 1));
}

/** Whether a known encoding starts here, lies within the bytes, and ends in its own size. */
export function isWholeEntry(bytes: Bytes, offset: number): boolean {
  const bodySize = bodySizeAt(bytes, offset);
  return offset + bodySize < bytes.length && bytes.startsWith(encodeBackLength(bodySize), offset + bodySize);
}
