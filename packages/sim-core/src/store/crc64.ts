import type { Bytes } from '../resp/bytes.ts';
import { toLittleEndian } from './structures/little-endian.ts';

/** CRC-64/Jones, reflected, as two 32-bit halves: BigInt would be many times slower. */
const POLYNOMIAL = { high: 0x95ac9329, low: 0xac4bc9b5 };

const REMAINDERS = Array.from({ length: 256 }, (_, byte) => {
  let high = 0;
  let low = byte;
  for (let bit = 0; bit < 8; bit++) {
    const carryMask = -(low & 1);
    low = ((low >>> 1) | (high << 31)) ^ (POLYNOMIAL.low & carryMask);
    high = (high >>> 1) ^ (POLYNOMIAL.high & carryMask);
  }
  return { high, low };
});

/** The checksum as the eight little-endian bytes that end a DUMP payload. */
export function crc64(bytes: Bytes): Bytes {
  let high = 0;
  let low = 0;
  for (let i = 0; i < bytes.length; i++) {
    const remainder = REMAINDERS[(low ^ bytes.charCodeAt(i)) & 0xff] as typeof POLYNOMIAL;
    low = ((low >>> 8) | (high << 24)) ^ remainder.low;
    high = (high >>> 8) ^ remainder.high;
  }
  return toLittleEndian(low, 4) + toLittleEndian(high, 4);
}
