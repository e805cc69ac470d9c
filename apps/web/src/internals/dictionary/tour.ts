import type { DictionaryPicture, DictionaryStep } from '@slotscope/sim-core/internals';
import type { TourStop } from '../figure.ts';

export const tour: TourStop<DictionaryPicture, DictionaryStep>[] = [
  { id: 'lookup', moves: [{ press: 'fill', value: 16 }, 'GET k7'] },
  {
    id: 'grow',
    moves: ['SET k17 v'],
    prediction: {
      options: ['chain', 'at-once', 'gradual'],
      answer(frames) {
        if (!frames.some(({ step }) => step?.kind === 'resize')) return 'chain';
        return frames.at(-1)?.picture.tables.length === 2 ? 'gradual' : 'at-once';
      },
    },
  },
  { id: 'move', moves: ['GET k17', 'GET k7'] },
  { id: 'cron', moves: [{ press: 'cron' }] },
  { id: 'scan', moves: [{ press: 'scan', value: 3 }] },
  { id: 'shrink', moves: [{ press: 'keep', value: 3 }, { press: 'cron' }] },
  {
    id: 'finish',
    moves: [{ press: 'scan', value: 10 }],
    prediction: {
      options: ['once', 'twice', 'missed'],
      answer(frames) {
        const scan = frames.at(-1)?.picture.scan;
        if (scan?.awaitedCount) return 'missed';
        return scan?.repeatedCount ? 'twice' : 'once';
      },
    },
  },
];
