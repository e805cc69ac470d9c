import type { Bytes } from '../../resp/bytes.ts';
import { CommandError } from '../../resp/reply.ts';
import { parseInteger } from '../arguments.ts';

/** The one error is for a text that is no integer, too. */
export function parseAtLeast(min: number, text: Bytes, error: Bytes): number {
  const integer = parseInteger(text, error);
  if (integer < min) throw new CommandError(error);
  return integer;
}

export const parsePositive = (name: string, text: Bytes): number =>
  parseAtLeast(1, text, `ERR ${name} should be greater than 0`);

export const parsePopCount = (text: Bytes): number =>
  parseAtLeast(0, text, 'ERR value is out of range, must be positive');

/** Of SINTERCARD and ZINTERCARD, to which 0 means no limit. */
export const parseLimit = (text: Bytes): number => parseAtLeast(0, text, "ERR LIMIT can't be negative") || Infinity;
