/** A string as an array of bits. Bit 0 is the highest of the first byte, and beyond the end all are zero. */

export const bitAt = (bytes: Uint8Array, offset: number): number =>
  ((bytes[Math.floor(offset / 8)] ?? 0) >> (7 - (offset & 7))) & 1;

export function setBit(bytes: Uint8Array, offset: number, bit: number): void {
  const mask = 0x80 >> (offset & 7);
  const byte = bytes[offset >>> 3] ?? 0;
  bytes[offset >>> 3] = bit ? byte | mask : byte & ~mask;
}

/** Which bits of the byte at `index` lie from bit `first` to bit `last`. */
function maskWithin(index: number, first: number, last: number): number {
  return (0xff >> Math.max(0, first - index * 8)) & (0xff << Math.max(0, index * 8 + 7 - last));
}

export function countOnes(bytes: Uint8Array, first: number, last: number): number {
  let count = 0;
  for (let index = first >>> 3; index <= last >>> 3; index++) {
    for (let ones = (bytes[index] ?? 0) & maskWithin(index, first, last); ones !== 0; ones &= ones - 1) count++;
  }
  return count;
}

export function findBit(bytes: Uint8Array, bit: number, first: number, last: number): number | undefined {
  for (let index = first >>> 3; index <= last >>> 3; index++) {
    const matches = ((bytes[index] ?? 0) ^ (bit ? 0 : 0xff)) & maskWithin(index, first, last);
    if (matches !== 0) return index * 8 + Math.clz32(matches) - 24;
  }
  return undefined;
}

/** Unsigned. */
export function readBits(bytes: Uint8Array, offset: number, width: number): bigint {
  let value = 0n;
  for (let i = 0; i < width; i++) value = (value << 1n) | BigInt(bitAt(bytes, offset + i));
  return value;
}

export function writeBits(bytes: Uint8Array, offset: number, width: number, value: bigint): void {
  for (let i = 0; i < width; i++) setBit(bytes, offset + i, Number((value >> BigInt(width - 1 - i)) & 1n));
}
