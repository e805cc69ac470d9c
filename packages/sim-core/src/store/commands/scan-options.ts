import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { matchesGlob } from '../glob.ts';

interface ScanOptions {
  pattern: Bytes;
  count: number;
  type?: string;
}

/** A lone star lists everything, even the empty name that it does not match as a pattern. */
export const isListed = (pattern: Bytes, name: Bytes): boolean => pattern === '*' || matchesGlob(pattern, name);

/** A cursor is unsigned and 64 bits wide, and a negative one wraps around. */
export function parseCursor(text: Bytes): number {
  const magnitude = /^(?:[+-]?\d{1,20})?$/.test(text) ? BigInt(text.replace(/^[+-]/, '')) : undefined;
  if (magnitude === undefined || magnitude >= 1n << 64n) throw new CommandError('ERR invalid cursor');
  return Number(BigInt.asUintN(64, text.startsWith('-') ? -magnitude : magnitude));
}

export function parseScanOptions(items: Argv, scanned: 'keys' | 'members'): ScanOptions {
  const options: ScanOptions = { pattern: '*', count: 10 };
  for (const [name, takeValue] of eachOption(items)) {
    if (name === 'MATCH') options.pattern = takeValue();
    else if (name === 'COUNT') options.count = parseInteger(takeValue());
    else if (name === 'TYPE' && scanned === 'keys') options.type = takeValue().toLowerCase();
    else throw syntaxError();
    if (options.count < 1) throw syntaxError();
  }
  return options;
}
