/** What Redis's structures take on 64 bits, for each value's `memoryBytes`. */

/** A `redisObject`, the header of every value. */
export const OBJECT_BYTES = 16;
export const POINTER_BYTES = 8;

/** What jemalloc hands out for a request: steps of 8 up to 64, then four sizes to each doubling. */
export function allocatedBytes(requestedBytes: number): number {
  const step = requestedBytes <= 64 ? 8 : 2 ** (29 - Math.clz32(requestedBytes - 1));
  return Math.ceil(requestedBytes / step) * step;
}

/** A string with its header, which widens with the length, and its closing zero. */
export function sdsBytes(length: number): number {
  const headerBytes = length >= 2 ** 16 ? 9 : length >= 2 ** 8 ? 5 : length >= 2 ** 5 || length === 0 ? 3 : 1;
  return allocatedBytes(headerBytes + length + 1);
}
