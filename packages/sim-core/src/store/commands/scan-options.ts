import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, type Reply } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { matchesGlob } from '../glob.ts';
import { Dict } from '../structures/dict.ts';
import { scanPage } from '../structures/scan-page.ts';

interface ScanOptions {
  pattern: Bytes;
  count: number;
  type?: string;
}

/** A lone star lists everything, even the empty name that it does not match as a pattern. */
export const isListed = (pattern: Bytes, name: Bytes): boolean => pattern === '*' || matchesGlob(pattern, name);

/** A cursor is unsigned and 64 bits wide, and a negative one wraps around. No table here needs its upper half. */
export function parseCursor(text: Bytes): number {
  const magnitude = /^(?:[+-]?\d{1,20})?$/.test(text) ? BigInt(text.replace(/^[+-]/, '')) : undefined;
  if (magnitude === undefined || magnitude >= 1n << 64n) throw new CommandError('ERR invalid cursor');
  return Number(BigInt.asUintN(32, text.startsWith('-') ? -magnitude : magnitude));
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

/**
 * HSCAN, SSCAN and ZSCAN, given their whole `argv`. `open` gives the key's Dict, or the entries of a compact encoding,
 * which come all at once, or undefined if it is missing. With `textOf`, each name is followed by its value.
 */
export function scanCollection<V>(
  [, key = '', cursorText = '', ...options]: Argv,
  open: (key: Bytes) => Dict<V> | Iterable<readonly [name: Bytes, value: V]> | undefined,
  textOf?: (value: V) => Bytes,
): Reply {
  const cursor = parseCursor(cursorText);
  const source = open(key);
  if (source === undefined) return ['0', []];
  const { pattern, count } = parseScanOptions(options, 'members');
  // Redis counts names and values alike towards COUNT.
  const [next, entries] =
    source instanceof Dict ? scanPage(source, cursor, textOf ? count / 2 : count) : [0, [...source]];
  const listed = entries.filter(([name]) => isListed(pattern, name));
  return [String(next), listed.flatMap(([name, value]) => (textOf ? [name, textOf(value)] : [name]))];
}
