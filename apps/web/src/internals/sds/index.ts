import type { Frame, SdsPicture, SdsStep, SdsZoom } from '@slotscope/sim-core/internals';
import type { Figure, Move } from '../figure.ts';
import { caption } from './caption.ts';
import { Drawing } from './Drawing.tsx';
import { isDoubled } from './sizes.ts';

const FORTY_FOUR_BYTES = 'The quick brown fox jumps over the lazy dog.';
const MOST_BYTES_TYPED = 40;

const onKey =
  (name: string, ...rest: string[]) =>
  ({ key }: SdsPicture): Move[] => [{ command: [name, key, ...rest] }];

/** A long stretch is made by SETRANGE, which pads with zeros. */
function lengthenTo(picture: SdsPicture, length: number): Move[] {
  const added = length - (picture.string?.sds?.length ?? 0);
  if (added <= 0) return [];
  if (added <= MOST_BYTES_TYPED) return onKey('APPEND', 'x'.repeat(added))(picture);
  return onKey('SETRANGE', `${length - 1}`, 'x')(picture);
}

function growthIn(frames: Frame<SdsPicture, SdsStep>[]): { needed: number; wanted: number; alloc: number } {
  for (const { step, picture } of frames) {
    if (step?.kind === 'grown' && picture.string?.sds) return { ...step, alloc: picture.string.sds.alloc };
  }
  throw new Error('the string did not grow');
}

export default {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: ['SET greeting hello', 'APPEND greeting ", world"', 'APPEND greeting "!"'],
  examples: [
    'APPEND greeting " again"',
    'SETRANGE greeting 300 far',
    'SET greeting "a\\x00b"',
    'SET greeting 你好',
    'INCR visits',
    'MEMORY USAGE greeting',
  ],
  buttons: [
    { id: 'append', moves: onKey('APPEND', 'abcdefgh') },
    { id: 'fill', moves: (picture) => lengthenTo(picture, picture.string?.sds?.alloc ?? 0) },
    {
      id: 'outgrow',
      moves: (picture) => (picture.string?.sds ? lengthenTo(picture, picture.string.sds.alloc + 1) : []),
    },
    { id: 'int', moves: onKey('SET', '12345') },
    { id: 'embstr', moves: onKey('SET', FORTY_FOUR_BYTES) },
    { id: 'raw', moves: onKey('SET', `${FORTY_FOUR_BYTES}.`) },
  ],
  tour: [
    { id: 'embstr', moves: ['SET greeting hello'] },
    { id: 'limit', moves: [`SET fox "${FORTY_FOUR_BYTES}"`, `SET fox "${FORTY_FOUR_BYTES}."`] },
    { id: 'int', moves: ['SET visits 12345', 'INCR visits'] },
    {
      id: 'digit',
      moves: ['APPEND visits 0'],
      prediction: {
        options: ['int', 'embstr', 'raw'],
        answer: (frames) => frames.at(-1)?.picture.string?.encoding ?? '',
      },
    },
    {
      id: 'growth',
      moves: ['APPEND greeting ", world"', 'APPEND greeting "!"'],
      prediction: {
        options: ['exact', 'double', 'more'],
        answer(frames) {
          const { needed, alloc } = growthIn(frames);
          if (alloc === needed) return 'exact';
          return alloc > 2 * needed ? 'more' : 'double';
        },
      },
    },
    { id: 'binary', moves: ['SETRANGE greeting 5 "\\x00"'] },
    {
      id: 'large',
      moves: ['SETRANGE greeting 2999999 x'],
      prediction: {
        options: ['double', 'megabyte'],
        answer: (frames) => (isDoubled(growthIn(frames)) ? 'double' : 'megabyte'),
      },
    },
  ],
  Drawing,
  caption,
} satisfies Figure<SdsPicture, SdsStep, SdsZoom>;
