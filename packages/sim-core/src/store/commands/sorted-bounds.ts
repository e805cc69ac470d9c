/** A range by rank, score or bytes comes down to a span of ranks, which a skip list finds in two searches. */
import type { Bytes } from '../../resp/bytes.ts';
import { CommandError } from '../../resp/reply.ts';
import { parseInteger } from '../arguments.ts';
import { readLooseDouble } from '../double.ts';
import type { IsBefore } from '../structures/skip-list.ts';
import type { RankSpan, SortedSetValue } from '../types/sorted-set.ts';

export type RangeKind = 'rank' | 'score' | 'lex';

/** The span lies within the set, and does not end before it starts. */
type Range = (sorted: SortedSetValue) => RankSpan;

export function parseRange(kind: RangeKind, minText: Bytes, maxText: Bytes): Range {
  if (kind === 'rank') {
    const [first, last] = [parseInteger(minText), parseInteger(maxText)];
    return ({ size }) => spanWithin(size, first < 0 ? first + size : first, (last < 0 ? last + size : last) + 1);
  }
  const parseBound = kind === 'score' ? parseScoreBound : parseLexBound;
  const [isBelow, isNotAbove] = [parseBound(minText, 'min'), parseBound(maxText, 'max')];
  return (sorted) => spanWithin(sorted.size, sorted.countBefore(isBelow), sorted.countBefore(isNotAbove));
}

export function parseScoreBounds(minText: Bytes, maxText: Bytes): [isBelow: IsBefore, isNotAbove: IsBefore] {
  return [parseScoreBound(minText, 'min'), parseScoreBound(maxText, 'max')];
}

function spanWithin(size: number, first: number, end: number): RankSpan {
  const start = Math.min(Math.max(first, 0), size);
  return [start, Math.min(Math.max(end, start), size)];
}

/** What equals the bound comes before the cut of an exclusive minimum, or of an inclusive maximum. */
const cutsAfter = (text: Bytes, side: 'min' | 'max'): boolean => text.startsWith('(') === (side === 'min');

function parseScoreBound(text: Bytes, side: 'min' | 'max'): IsBefore {
  const bound = readLooseDouble(text.replace(/^\(/, ''))?.value;
  if (bound === undefined) throw new CommandError('ERR min or max is not a float');
  return cutsAfter(text, side) ? (_, score) => score <= bound : (_, score) => score < bound;
}

function parseLexBound(text: Bytes, side: 'min' | 'max'): IsBefore {
  if (/^[+-](?:\0|$)/.test(text)) return () => text.startsWith('+');
  if (!/^[[(]/.test(text)) throw new CommandError('ERR min or max not valid string range item');
  const bound = text.slice(1);
  return cutsAfter(text, side) ? (member) => member <= bound : (member) => member < bound;
}
