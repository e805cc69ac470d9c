import fc from 'fast-check';
import { crc16 } from 'redisson-ts/core';
import { expect, test } from 'vitest';
import { crcSteps } from '../src/stage/crc-steps.ts';

test("the figure's last step is the CRC that routing uses", () => {
  const property = fc.property(fc.uint8Array({ minLength: 1 }), (bytes) => {
    expect(crcSteps(bytes)).toHaveLength(bytes.length * 8);
    expect(crcSteps(bytes).at(-1).after).toBe(crc16(bytes));
  });
  fc.assert(property, { seed: 1 });
});
