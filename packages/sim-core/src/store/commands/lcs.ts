/** LCS: the longest common subsequence of two strings. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { firstTwoKeys, reading, type StoreContext } from '../command.ts';
import { MAX_STRING_BYTES } from '../types/string.ts';

/** Bytes that follow one another in both strings. */
interface Match {
  leftStart: number;
  rightStart: number;
  length: number;
}

/** The length of the subsequence common to the first `i` bytes of `left` and the first `j` of `right`. */
function commonLengths(left: Bytes, right: Bytes): (i: number, j: number) => number {
  const width = right.length + 1;
  const cells = (left.length + 1) * width;
  if (cells * Uint32Array.BYTES_PER_ELEMENT > MAX_STRING_BYTES) {
    throw new CommandError('ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len');
  }
  const table = new Uint32Array(cells);
  const at = (i: number, j: number): number => table[i * width + j] ?? 0;
  for (let i = 1; i <= left.length; i++) {
    for (let j = 1; j <= right.length; j++) {
      table[i * width + j] = left[i - 1] === right[j - 1] ? at(i - 1, j - 1) + 1 : Math.max(at(i - 1, j), at(i, j - 1));
    }
  }
  return at;
}

/** Last match first, which is how Redis lists them. */
function findMatches(left: Bytes, right: Bytes): Match[] {
  const commonLength = commonLengths(left, right);
  const matches: Match[] = [];
  let [i, j] = [left.length, right.length];
  while (i > 0 && j > 0) {
    let length = 0;
    for (; i > 0 && j > 0 && left[i - 1] === right[j - 1]; i--, j--) length++;
    if (length > 0) matches.push({ leftStart: i, rightStart: j, length });
    else if (commonLength(i - 1, j) > commonLength(i, j - 1)) i--;
    else j--;
  }
  return matches;
}

function lcs({ keyspace }: StoreContext, argv: Argv): TypedReply {
  const [left = '', right = ''] = firstTwoKeys(argv)
    .map((key) => keyspace.get(key))
    .map((value) => {
      if (value === undefined || value.type === 'string') return value?.bytes;
      throw new CommandError('ERR The specified keys must contain string values');
    });
  const flags = new Set<string>();
  let minLength = 0;
  for (const [name, takeValue] of eachOption(argv.slice(3))) {
    if (name === 'MINMATCHLEN') minLength = parseInteger(takeValue());
    else if (name === 'LEN' || name === 'IDX' || name === 'WITHMATCHLEN') flags.add(name);
    else throw syntaxError();
  }
  if (flags.has('LEN') && flags.has('IDX')) {
    throw new CommandError('ERR If you want both the length and indexes, please just use IDX.');
  }
  const matches = findMatches(left, right);
  const common = matches.reduce((tail, { leftStart, length }) => left.slice(leftStart, leftStart + length) + tail, '');
  if (!flags.has('IDX')) return flags.has('LEN') ? common.length : common;
  const listed = matches
    .filter(({ length }) => length >= minLength)
    .map(({ leftStart, rightStart, length }) => {
      const ranges = [leftStart, rightStart].map((start) => [start, start + length - 1]);
      return flags.has('WITHMATCHLEN') ? [...ranges, length] : ranges;
    });
  return { map: ['matches', listed, 'len', common.length] };
}

export const LCS_COMMAND = reading(
  'lcs',
  -3,
  'key otherkey [LEN] [IDX] [MINMATCHLEN length] [WITHMATCHLEN]',
  lcs,
  firstTwoKeys,
);
