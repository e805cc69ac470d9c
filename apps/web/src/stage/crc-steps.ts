import { shiftCrc16 } from 'redisson-ts/core';

export interface CrcStep {
  /** The key's bit that this step takes in. */
  bit: number;
  before: number;
  shifted: number;
  after: number;
}

/** The register around each bit of `bytes`, most significant first, by the client's own step function. */
export function crcSteps(bytes: Uint8Array): CrcStep[] {
  let after = 0;
  return [...bytes].flatMap((byte) =>
    [7, 6, 5, 4, 3, 2, 1, 0].map((position) => {
      const bit = (byte >> position) & 1;
      const before = after;
      after = shiftCrc16(before, bit);
      return { bit, before, shifted: (before << 1) & 0xffff, after };
    }),
  );
}
