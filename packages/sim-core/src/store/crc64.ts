import type { Bytes } from '../resp/bytes.ts';

/** CRC-64/Jones, reflected, as two 32-bit halves: BigInt would be many times slower. */
const POLYNOMIAL = { high: 0x95ac9329, low: 0xac4bc9b5 };

/** The checksum as the eight little-endian bytes that end a DUMP payload. */
export function crc64(bytes: Bytes): Bytes {
  let high = 0;
  let low = 0;
  for (let i = 0; i < bytes.length; i++) {
    low ^= bytes.charCodeAt(i);
    for (let bit = 0; bit < 8; bit++) {
      const carryMask = -(low & 1);
      low = ((low >>> 1) | (high << 31)) ^ (POLYNOMIAL.low & carryMask);
      high = (high >>> 1) ^ (POLYNOMIAL.high & carryMask);
    }
  }
  return String.fromCharCode(...[low, high].flatMap((half) => [0, 8, 16, 24].map((shift) => (half >>> shift) & 0xff)));
}
