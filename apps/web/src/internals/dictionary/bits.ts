/** How many bits of a hash a table of that size uses. */
export const bitCountOf = (tableSize: number): number => 31 - Math.clz32(tableSize);

export const binary = (value: number, bitCount: number): string =>
  value.toString(2).padStart(bitCount, '0').slice(-bitCount);
