/**
 * The arithmetic of INCRBYFLOAT. Redis on x86-64 adds with a 64-bit significand and prints 17 decimals,
 * so its 0.1 + 0.2 is 0.3, where a JavaScript number would give 0.30000000000000004.
 */
import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';

/** A finite value is a whole count of the smallest step that the format has, 2^-16445. */
type LongDouble = bigint | 'infinite';

const STEP_BITS = 16445n;
const SIGNIFICAND_BITS = 64;
const OVERFLOW = 1n << (16384n + STEP_BITS);
const DECIMALS = 17;
const MAX_TEXT_LENGTH = 5119;
/** Beyond this no digits can bring a number back into range, so the power need not be worked out. */
const MAX_EXPONENT = 40_000;

export const DECIMAL = /^[+-]?(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
export const HEXADECIMAL = /^[+-]?0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?$/i;
export const INFINITY = /^[+-]?inf(?:inity)?$/i;

export function parseLongDouble(text: Bytes, error = 'ERR value is not a valid float'): LongDouble {
  if (INFINITY.test(text)) return 'infinite';
  const magnitude = text.length <= MAX_TEXT_LENGTH ? parseMagnitude(text) : undefined;
  if (magnitude === undefined) throw new CommandError(error);
  return text.startsWith('-') ? -magnitude : magnitude;
}

/** The sum, as Redis stores it. */
export function addLongDoubles(left: LongDouble, right: LongDouble): Bytes {
  if (left !== 'infinite' && right !== 'infinite') {
    const sum = left + right;
    const magnitude = roundToSignificand(sum < 0n ? -sum : sum, 1n);
    if (magnitude < OVERFLOW) return format(magnitude, sum < 0n);
  }
  throw new CommandError('ERR increment would produce NaN or Infinity');
}

/** How many whole thousandths the value has, as when seconds become milliseconds. */
export function truncateToThousandths(value: LongDouble): number {
  if (value === 'infinite') return Infinity;
  if (value < 0n) return -truncateToThousandths(-value) || 0;
  return Number(roundToSignificand(value * 1000n, 1n) >> STEP_BITS);
}

function parseMagnitude(text: Bytes): bigint | undefined {
  const hexadecimal = HEXADECIMAL.exec(text);
  const match = hexadecimal ?? DECIMAL.exec(text);
  if (match === null) return undefined;
  const [, whole = '', fraction = '', power = '0'] = match;
  const digits = BigInt(`${hexadecimal ? '0x' : ''}${whole}${fraction}`);
  if (digits === 0n) return 0n;
  const exponent = Number(power) - fraction.length * (hexadecimal ? 4 : 1);
  if (Math.abs(exponent) > MAX_EXPONENT) return undefined;
  const scale = (hexadecimal ? 2n : 10n) ** BigInt(Math.abs(exponent));
  const steps = digits << STEP_BITS;
  const magnitude = exponent < 0 ? roundToSignificand(steps, scale) : roundToSignificand(steps * scale, 1n);
  return magnitude > 0n && magnitude < OVERFLOW ? magnitude : undefined;
}

function roundToSignificand(numerator: bigint, denominator: bigint): bigint {
  const excessBits = BigInt(Math.max(0, (numerator / denominator).toString(2).length - SIGNIFICAND_BITS));
  return divideToNearestEven(numerator, denominator << excessBits) << excessBits;
}

function divideToNearestEven(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const twiceRemainder = 2n * (numerator % denominator);
  const roundsUp = twiceRemainder > denominator || (twiceRemainder === denominator && quotient % 2n === 1n);
  return roundsUp ? quotient + 1n : quotient;
}

function format(magnitude: bigint, negative: boolean): Bytes {
  const scaled = divideToNearestEven(magnitude * 10n ** BigInt(DECIMALS), 1n << STEP_BITS);
  const digits = String(scaled).padStart(DECIMALS + 1, '0');
  const fraction = digits.slice(-DECIMALS).replace(/0+$/, '');
  return `${negative && scaled > 0n ? '-' : ''}${digits.slice(0, -DECIMALS)}${fraction && `.${fraction}`}`;
}
