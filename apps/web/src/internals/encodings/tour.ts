import type { TourStop } from '../figure.ts';
import { CASCADE_READY, CASCADE_START } from './buttons.ts';
import type { Picture, Step } from './props.ts';

export const TOUR: TourStop<Picture, Step>[] = [
  { id: 'listpack', moves: ['HSET user name Ada born 1815', 'HSET user age 36'] },
  { id: 'ziplist', moves: CASCADE_READY },
  {
    id: 'cascade',
    moves: [CASCADE_START],
    prediction: {
      options: ['none', 'next', 'all'],
      answer(frames) {
        const grown = frames.filter(({ step }) => step?.kind === 'zip-prevlen' && step.change === 'grows');
        return ['none', 'next'][grown.length] ?? 'all';
      },
    },
  },
  {
    id: 'quicklist',
    moves: [
      'CONFIG SET hash-max-listpack-value 64 list-max-listpack-size 4',
      'RPUSH jobs a b c d e f g',
      'RPUSH jobs h i',
      'LINSERT jobs AFTER f x',
    ],
  },
  { id: 'intset', moves: ['SADD ids 2 3 5 8 13 21 34 55 89', 'SISMEMBER ids 21'] },
  {
    id: 'upgrade',
    moves: ['SADD ids 70000'],
    prediction: {
      options: ['one', 'all', 'table'],
      answer(frames) {
        const view = frames.at(-1)?.picture.view;
        if (view?.kind !== 'intset') return 'table';
        return view.items.every(({ bytes }) => bytes.length === 4) ? 'all' : 'one';
      },
    },
  },
  {
    id: 'convert',
    moves: ['SADD ids ten', 'SREM ids ten'],
    prediction: {
      options: ['intset', 'hashtable'],
      answer: (frames) => frames.at(-1)?.picture.inHand?.encoding ?? '',
    },
  },
];
