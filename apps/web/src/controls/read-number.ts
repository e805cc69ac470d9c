import { parseDuration } from '@slotscope/sim-core/duration';

export interface NumberRule {
  min: number;
  max: number;
  /** A time may also be typed with a unit of its own, such as `2min`. */
  unit?: 'ms' | 's';
  /** How many are allowed. By default, none. */
  decimals?: number;
}

export const DAY_SECONDS = 86_400;

/** The number that was typed, in the rule's unit, or undefined if the rule does not allow it. */
export function readNumber(typed: string, { min, max, unit, decimals = 0 }: NumberRule): number | undefined {
  // A Chinese keyboard types full-width digits, and tables group thousands.
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/(?<=^[1-9]\d{0,2}(,\d{3})*),(?=\d{3}(\D|$))/g, '');
  const timeMs = unit && parseDuration(text);
  const bare = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  const value = timeMs === undefined ? bare : timeMs / (unit === 's' ? 1000 : 1);
  return value >= min && value <= max && Number(value.toFixed(decimals)) === value ? value : undefined;
}
