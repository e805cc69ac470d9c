import { toInt64, toUint64 } from '../numbers.ts';
import type { LuaStack } from '../stack.ts';

const DIRECTIVE = /%(?:%|([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([a-z]))/gi;
const RADIX: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

interface Directive {
  flags: string;
  width: number;
  /** The least number of digits. */
  precision: number | undefined;
  conversion: string;
}

/**
 * This build's `string.format` has 32-bit integers, too small for a timestamp in milliseconds.
 * So integers are formatted here, and handed to it as `%s`.
 */
export function formatIntegerArguments(stack: LuaStack): void {
  let index = 1;
  const template = stack.bytes(1).replace(DIRECTIVE, (text, flags, width, precision, conversion) => {
    if (text === '%%' || ++index > stack.top || !(conversion in RADIX)) return text;
    const directive = { flags, width: Number(width), precision: precision && Number(precision.slice(1)), conversion };
    stack.push(formatInteger(stack.number(index), directive));
    stack.replace(index);
    return '%s';
  });
  stack.push(template);
  stack.replace(1);
}

function formatInteger(number: number, directive: Directive): string {
  const { flags, width, precision, conversion } = directive;
  const value = conversion === 'd' || conversion === 'i' ? toInt64(number) : toUint64(number);
  const numeral = value === 0n && precision === 0 ? '' : (value < 0n ? -value : value).toString(RADIX[conversion]);
  const digits = (conversion === 'X' ? numeral.toUpperCase() : numeral).padStart(precision ?? 0, '0');
  const prefix = prefixOf(value, digits, directive);
  if (flags.includes('-')) return (prefix + digits).padEnd(width);
  if (flags.includes('0') && precision === undefined) return prefix + digits.padStart(width - prefix.length, '0');
  return (prefix + digits).padStart(width);
}

function prefixOf(value: bigint, digits: string, { flags, conversion }: Directive): string {
  if (value < 0n) return '-';
  if (conversion === 'd' || conversion === 'i') return ['+', ' '].find((sign) => flags.includes(sign)) ?? '';
  if (!flags.includes('#') || conversion === 'u') return '';
  if (conversion === 'o') return digits.startsWith('0') ? '' : '0';
  return value === 0n ? '' : `0${conversion}`;
}
