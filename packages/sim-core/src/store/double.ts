/** Doubles as C reads and prints them. */
import type { Bytes } from '../resp/bytes.ts';
import { CommandError } from '../resp/reply.ts';
import { DECIMAL, HEXADECIMAL, INFINITY } from './long-double.ts';

const LEADING_SPACE = /^[\t-\r ]+/;
/** Eighteen digits that lie halfway between two of seventeen, of which the lower is even. */
const TIE_ABOVE_EVEN = /^(-?\d\.\d{15}[02468])50*(e.*)$/;

/** C's `%.17g`: enough digits to read the same number back. */
export function toExactText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  if (Number.isSafeInteger(value)) return String(value);
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  const [significand = '', power = ''] = toSeventeenDigits(value).split('e');
  const exponent = Number(power);
  const sign = value < 0 ? '-' : '';
  const digits = significand.replace(/\D/g, '');
  if (exponent >= 0 && exponent < 17) return sign + withPoint(digits, exponent + 1);
  if (exponent >= -4 && exponent < 0) return sign + withPoint('0'.repeat(-exponent) + digits, 1);
  return `${sign}${withPoint(digits, 1)}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

export const doubleReply = (value: number): { double: Bytes } => ({ double: toExactText(value) });

/** C rounds a tie to the even digit, and JavaScript away from zero. */
function toSeventeenDigits(value: number): string {
  const tie = TIE_ABOVE_EVEN.test(value.toExponential(17)) && TIE_ABOVE_EVEN.exec(value.toExponential(100));
  return tie ? `${tie[1]}${tie[2]}` : value.toExponential(16);
}

function withPoint(digits: string, wholeCount: number): string {
  return `${digits.slice(0, wholeCount)}.${digits.slice(wholeCount)}`.replace(/\.?0*$/, '');
}

/** For an argument such as a score: no padding, no NaN, and nothing too large or too small for a double. */
export function parseDouble(text: Bytes, error = 'ERR value is not a valid float'): number {
  const number = readNumber(text);
  if (number === undefined || number.outOfRange) throw new CommandError(error);
  return number.value;
}

interface NumberRead {
  value: number;
  /** The digits rounded to zero or to infinity. */
  outOfRange: boolean;
}

/** Where Redis calls `strtod` directly: leading space is skipped, a NUL ends the text, and no text is zero. */
export function readLooseDouble(text: Bytes): NumberRead | undefined {
  const [beforeNul = ''] = text.split('\0', 1);
  return readNumber(beforeNul === '' ? '0' : beforeNul.replace(LEADING_SPACE, ''));
}

function readNumber(text: Bytes): NumberRead | undefined {
  const sign = text.startsWith('-') ? -1 : 1;
  const decimal = DECIMAL.exec(text);
  const match = decimal ?? HEXADECIMAL.exec(text);
  if (match === null) return INFINITY.test(text) ? { value: sign * Infinity, outOfRange: false } : undefined;
  const [, whole = '', fraction = '', power = '0'] = match;
  const value = decimal ? Number(text) : sign * fromHexadecimal(whole + fraction, Number(power) - 4 * fraction.length);
  return { value, outOfRange: value === 0 ? /[^0]/.test(whole + fraction) : !Number.isFinite(value) };
}

function fromHexadecimal(digits: string, exponent: number): number {
  const significand = Number(`0x${digits}`);
  // In two steps, since the power alone may be out of range where the product is not.
  const half = Math.trunc(exponent / 2);
  return significand && significand * 2 ** half * 2 ** (exponent - half);
}

/** C's `%.*f`. From 1e21 up, `toFixed` would use an exponent. */
export function toFixedText(value: number, decimals: number): string {
  if (!Number.isFinite(value)) return toExactText(value);
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}.${'0'.repeat(decimals)}`;
  return (Object.is(value, -0) ? '-' : '') + value.toFixed(decimals);
}
