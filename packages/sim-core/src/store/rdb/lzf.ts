import { type Bytes, fromArray } from '../../resp/bytes.ts';

/** A control byte below this is a count of literal bytes, less one. Any other starts a reference to earlier output. */
const FIRST_REFERENCE = 32;
const LONG_REFERENCE = 7;
/** Three bytes of input make at most 264 of output. */
const MAX_EXPANSION = 88;

/** Undefined unless the input makes exactly `length` bytes. */
export function decompressLzf(input: Bytes, length: number): Bytes | undefined {
  if (length > input.length * MAX_EXPANSION) return undefined;
  const output = new Uint8Array(length);
  let read = 0;
  let written = 0;
  while (read < input.length && written < length) {
    const control = input.charCodeAt(read++);
    if (control < FIRST_REFERENCE) {
      for (let left = control + 1; left > 0; left--) output[written++] = input.charCodeAt(read++);
      continue;
    }
    const count = 2 + (control >> 5) + (control >> 5 === LONG_REFERENCE ? input.charCodeAt(read++) : 0);
    const distance = 1 + (control & 0x1f) * 256 + input.charCodeAt(read++);
    if (distance > written) return undefined;
    // Byte by byte, because a reference may run into what it is itself writing.
    for (let left = count; left > 0; left--, written++) output[written] = output[written - distance] ?? 0;
  }
  return read === input.length && written === length ? fromArray(output) : undefined;
}
