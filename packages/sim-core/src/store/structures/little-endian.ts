import type { Bytes } from '../../resp/bytes.ts';

/** Up to four bytes, in two's complement if the value is negative. */
export function toLittleEndian(value: number, byteCount: number): Bytes {
  let bytes = '';
  for (let i = 0; i < byteCount; i++) bytes += String.fromCharCode((value >> (8 * i)) & 0xff);
  return bytes;
}

/** Up to four bytes. */
export function readSigned(bytes: Bytes, offset: number, byteCount: number): number {
  let value = 0;
  for (let i = 0; i < byteCount; i++) value = (value >>> 8) | (bytes.charCodeAt(offset + i) << 24);
  return value >> (32 - 8 * byteCount);
}

export const readUint32 = (bytes: Bytes, offset: number): number => readSigned(bytes, offset, 4) >>> 0;

export function int64ToLittleEndian(value: bigint): Bytes {
  return toLittleEndian(Number(BigInt.asIntN(32, value)), 4) + toLittleEndian(Number(value >> 32n), 4);
}

export function readInt64(bytes: Bytes, offset: number): bigint {
  return (BigInt(readSigned(bytes, offset + 4, 4)) << 32n) | BigInt(readUint32(bytes, offset));
}
