/** How a 64-bit Redis turns Lua's numbers into C's. This Lua is built for 32 bits, and would differ. */
const INT64_MIN = -(1n << 63n);

/** A cast to `long long`, which on x86-64 gives the lowest value for whatever does not fit. */
export function toInt64(value: number): bigint {
  return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : INT64_MIN;
}

/** A cast to `unsigned long long`. */
export function toUint64(value: number): bigint {
  if (value >= 2 ** 64) return 0n;
  return value >= 0 ? BigInt(Math.trunc(value)) : BigInt.asUintN(64, toInt64(value));
}
