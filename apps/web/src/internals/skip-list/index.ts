import type { SkipListPicture, SkipStep, Stretch } from '@slotscope/sim-core/internals';
import type { Figure } from '../figure.ts';
import { caption } from './caption.ts';
import { Drawing } from './Drawing.tsx';
import { BUTTONS, START } from './moves.ts';
import { TOUR } from './tour.ts';

const figure: Figure<SkipListPicture, SkipStep, Stretch> = {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: [...START, 'ZRANK board kim'],
  examples: [
    'ZRANK board hal',
    'ZADD board 75 max',
    'ZINCRBY board 70 cy',
    'ZREM board fay',
    'ZRANGE board 70 100 BYSCORE',
    'ZREVRANGE board 0 2',
  ],
  buttons: BUTTONS,
  tour: TOUR,
  Drawing,
  caption,
};

export default figure;
