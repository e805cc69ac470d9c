import type { Frame, SkipListPicture, SkipStep } from '@slotscope/sim-core/internals';
import type { TourStop } from '../figure.ts';
import { START } from './moves.ts';

type Frames = Frame<SkipListPicture, SkipStep>[];

const hopsIn = (frames: Frames): number => frames.filter(({ step }) => step?.kind === 'hop').length;

function secondSpanOfFay(frame: Frames[number] | undefined): number {
  const view = frame?.picture.view;
  const fay = view?.kind === 'skiplist' ? view.towers.find(({ member }) => member === 'fay') : undefined;
  return fay?.links[1]?.span ?? 0;
}

export const TOUR: TourStop<SkipListPicture, SkipStep>[] = [
  { id: 'levels', moves: START },
  { id: 'rank', moves: ['ZRANK board kim'] },
  {
    id: 'score',
    moves: ['ZSCORE board kim'],
    prediction: {
      options: ['none', 'some', 'all'],
      answer(frames) {
        const hops = hopsIn(frames);
        if (hops === 0) return 'none';
        return hops < 11 ? 'some' : 'all';
      },
    },
  },
  {
    id: 'add',
    moves: ['ZADD board 75 max'],
    prediction: {
      options: ['same', 'grows', 'shrinks'],
      answer(frames) {
        const change = secondSpanOfFay(frames.at(-1)) - secondSpanOfFay(frames[0]);
        if (change === 0) return 'same';
        return change > 0 ? 'grows' : 'shrinks';
      },
    },
  },
  { id: 'move', moves: ['ZINCRBY board 75 cy'] },
  { id: 'range', moves: ['ZRANGE board 100 70 BYSCORE REV'] },
  {
    id: 'large',
    moves: [{ press: 'fill', value: 1000 }, { press: 'fill', value: 1000 }, 'ZRANK board p1004'],
    prediction: {
      options: ['few', 'hundreds', 'thousand'],
      answer(frames) {
        const hops = hopsIn(frames);
        if (hops < 50) return 'few';
        return hops < 1000 ? 'hundreds' : 'thousand';
      },
    },
  },
];
