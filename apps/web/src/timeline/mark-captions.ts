import { textWidth } from '../stage/text-width.ts';
import type { Mark } from './lanes.ts';
import { crowds } from './thin.ts';

export type Stretch = readonly [left: number, right: number];

const TEXT_SIZE = 11;
const MOST_WORDS = 8;
/** In pixels. */
const MARK_WIDTH = 6;
const MARGINS = 18;
/** Words any farther from their mark would seem to be of another moment. */
const MOST_DRIFT = 20;

export interface CaptionedMark {
  /** The last of those that are drawn as one. */
  mark: Mark;
  left: number;
  title: string;
  after?: string | undefined;
  before?: { text: string; right: number } | undefined;
}

/** As many of the last words as fit. */
function fitWords(words: readonly string[], room: number): string | undefined {
  return words
    .map((_, first) => words.slice(first).join(', '))
    .find((joined) => textWidth(joined, TEXT_SIZE) <= room - MARGINS);
}

const wordsOf = (marks: readonly Mark[]): string[] =>
  [...new Set(marks.flatMap(({ text }) => text || []))].slice(-MOST_WORDS);

/** Marks that stand close together share a caption: after them if there is room, or else before them. */
export function captionMarks(
  marks: readonly Mark[],
  x: (ms: number) => number,
  bars: readonly Stretch[],
  [start, end]: Stretch,
): CaptionedMark[] {
  let takenTo = start;
  return crowds(marks, x, MOST_DRIFT).flatMap((group, index, groups) => {
    const [first, last] = [x(group[0].atMs), x((group.at(-1) as Mark).atMs)];
    const next = groups[index + 1];
    const words = wordsOf(group);
    const freeTo = Math.min(next ? x(next[0].atMs) : end, ...bars.flatMap(([left]) => (left >= last ? left : [])));
    const freeFrom = Math.max(takenTo, ...bars.flatMap(([left, right]) => (left < first ? right : [])));
    const after = fitWords(words, freeTo - last);
    const isRepeated = next && wordsOf(next).join() === words.join();
    const text = after || isRepeated ? undefined : fitWords(words, first - freeFrom);
    takenTo = after ? last + textWidth(after, TEXT_SIZE) + MARGINS : last;
    return crowds(group, x, MARK_WIDTH).map((crowd, place, all) => {
      const mark = crowd.at(-1) as Mark;
      const caption = place === all.length - 1 && { after, before: text ? { text, right: first } : undefined };
      return { mark, left: x(mark.atMs), title: wordsOf(crowd).join(', '), ...caption };
    });
  });
}
