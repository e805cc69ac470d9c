/**
 * DUMP payloads: a value in the RDB format, the format's version, and a checksum.
 * Only the plain encodings are written and read. Redis restores these, but its own payloads are refused here
 * when they use a compact one (integers, LZF, listpacks).
 */
import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';
import { crc64 } from './crc64.ts';
import { stringValue, type Value } from './value.ts';

const RDB_VERSION = 10;
const RDB_TYPE = { string: 0, list: 1, hash: 4 } satisfies Record<Value['type'], number>;
const VERSION_BYTES = 2;
const CHECKSUM_BYTES = 8;
/** A length's first byte says how long the length is: 6 bits, 14 bits, or the next 32. */
const LENGTH_14_BITS = 0x40;
const LENGTH_32_BITS = 0x80;

const badFormat = (): CommandError => new CommandError('ERR Bad data format');

export function dumpValue(value: Value): Bytes {
  const body = String.fromCharCode(RDB_TYPE[value.type]) + encodeValue(value) + String.fromCharCode(RDB_VERSION, 0);
  return body + crc64(body);
}

export function restoreValue(payload: Bytes): Value {
  const versionStart = payload.length - VERSION_BYTES - CHECKSUM_BYTES;
  const version = payload.charCodeAt(versionStart) + (payload.charCodeAt(versionStart + 1) << 8);
  if (versionStart < 0 || version > RDB_VERSION || !payload.endsWith(crc64(payload.slice(0, -CHECKSUM_BYTES)))) {
    throw new CommandError('ERR DUMP payload version or checksum are wrong');
  }
  return decodeValue(new RdbReader(payload.slice(0, versionStart)));
}

function encodeValue(value: Value): Bytes {
  switch (value.type) {
    case 'string':
      return encodeString(value.bytes);
    case 'hash':
      return encodeLength(value.fields.size) + [...value.fields].flat().map(encodeString).join('');
    case 'list':
      return encodeLength(value.items.length) + value.items.map(encodeString).join('');
  }
}

function encodeString(bytes: Bytes): Bytes {
  return encodeLength(bytes.length) + bytes;
}

function encodeLength(length: number): Bytes {
  if (length < 1 << 6) return String.fromCharCode(length);
  if (length < 1 << 14) return String.fromCharCode(LENGTH_14_BITS | (length >> 8), length & 0xff);
  return String.fromCharCode(LENGTH_32_BITS, ...[24, 16, 8, 0].map((shift) => (length >>> shift) & 0xff));
}

function decodeValue(reader: RdbReader): Value {
  switch (reader.unsigned(1)) {
    case RDB_TYPE.string:
      return stringValue(reader.string());
    case RDB_TYPE.hash: {
      const size = reader.length();
      const fields = new Map<Bytes, Bytes>();
      for (let i = 0; i < size; i++) fields.set(reader.string(), reader.string());
      if (size === 0 || fields.size < size) throw badFormat();
      return { type: 'hash', fields };
    }
    case RDB_TYPE.list: {
      const items: Bytes[] = [];
      for (let left = reader.length(); left > 0; left--) items.push(reader.string());
      if (items.length === 0) throw badFormat();
      return { type: 'list', items };
    }
    default:
      throw badFormat();
  }
}

class RdbReader {
  private position = 0;

  constructor(private readonly bytes: Bytes) {}

  /** Big-endian. */
  unsigned(byteCount: number): number {
    return [...this.take(byteCount)].reduce((value, byte) => value * 256 + byte.charCodeAt(0), 0);
  }

  length(): number {
    const first = this.unsigned(1);
    if (first < LENGTH_14_BITS) return first;
    if (first < LENGTH_32_BITS) return (first - LENGTH_14_BITS) * 256 + this.unsigned(1);
    if (first === LENGTH_32_BITS) return this.unsigned(4);
    throw badFormat();
  }

  string(): Bytes {
    return this.take(this.length());
  }

  private take(byteCount: number): Bytes {
    this.position += byteCount;
    if (this.position > this.bytes.length) throw badFormat();
    return this.bytes.slice(this.position - byteCount, this.position);
  }
}
