import type { Figure } from '../figure.ts';
import { BUTTONS } from './buttons.ts';
import { caption } from './caption.ts';
import { Drawing } from './Drawing.tsx';
import type { Picture, Step, Zoom } from './props.ts';
import { TOUR } from './tour.ts';

export default {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: [
    'CONFIG SET list-max-listpack-size 4',
    'HSET user name Ada born 1815',
    'ZADD board 7 ann 2.5 bo',
    'RPUSH jobs a b c d e f g h i',
    'SADD ids 2 3 5 8 13 21 34 55 89',
    'HGET user born',
  ],
  examples: ['HSET user age 36', 'ZADD board 5 cy', 'LINSERT jobs AFTER f x', 'SADD ids 70000', 'SADD ids ten'],
  buttons: BUTTONS,
  tour: TOUR,
  Drawing,
  caption,
} satisfies Figure<Picture, Step, Zoom>;
