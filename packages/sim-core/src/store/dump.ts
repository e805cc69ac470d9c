/** DUMP payloads: a value in the RDB format, the format's version, and a checksum. */
import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';
import { crc64 } from './crc64.ts';
import { RdbReader } from './rdb/primitives.ts';
import { decodeValue, encodeValue } from './rdb/values.ts';
import type { StoreSettings } from './settings.ts';
import type { Value } from './value.ts';

const RDB_VERSION = 10;
const VERSION_BYTES = 2;
const CHECKSUM_BYTES = 8;

/** Never compressed, as with `rdbcompression no`. */
export function dumpValue(value: Value): Bytes {
  const body = encodeValue(value) + String.fromCharCode(RDB_VERSION, 0);
  return body + crc64(body);
}

export function restoreValue(payload: Bytes, settings: StoreSettings): Value {
  const versionStart = payload.length - VERSION_BYTES - CHECKSUM_BYTES;
  const version = payload.charCodeAt(versionStart) + (payload.charCodeAt(versionStart + 1) << 8);
  if (versionStart < 0 || version > RDB_VERSION || !payload.endsWith(crc64(payload.slice(0, -CHECKSUM_BYTES)))) {
    throw new CommandError('ERR DUMP payload version or checksum are wrong');
  }
  return decodeValue(new RdbReader(payload.slice(0, versionStart)), settings);
}
