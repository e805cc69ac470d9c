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

/** C's `%.17g`: enough digits to read the same number back, where Lua's own `tostring` keeps 14. */
export function toExactText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  if (Number.isSafeInteger(value)) return String(value);
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  const [digits = '', power = ''] = value.toExponential(16).split('e');
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 17) return withoutTrailingZeros(value.toPrecision(17));
  return `${withoutTrailingZeros(digits)}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

function withoutTrailingZeros(decimal: string): string {
  return decimal.includes('.') ? decimal.replace(/\.?0*$/, '') : decimal;
}
