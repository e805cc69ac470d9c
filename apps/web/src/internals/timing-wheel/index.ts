import type { Move, WheelPicture, WheelStep, WheelZoom } from '@slotscope/sim-core/internals';
import type { Button, Figure } from '../figure.ts';
import { Drawing } from './Drawing.tsx';
import { TOUR } from './tour.ts';
import { caption } from './words.ts';

function button(
  id: string,
  isPossible: (picture: WheelPicture) => boolean = () => true,
  moves: Move[] = [{ press: id }],
): Button<WheelPicture> {
  return { id, moves: (picture) => (isPossible(picture) ? moves : []) };
}

const figure: Figure<WheelPicture, WheelStep, WheelZoom> = {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: [
    { press: 'lock' },
    { press: 'advance', value: 2.5 },
    { press: 'lease' },
    { press: 'task', value: 22.87 },
    { press: 'task', value: 0.08 },
  ],
  examples: [],
  buttons: [
    button('lock', ({ room }) => room.locks > 0),
    button('lease', ({ room }) => room.locks > 0),
    button('unlock', ({ locks }) => locks.length > 0),
    button('hang', ({ room }) => room.tasks > 0),
    button('thaw', ({ isFrozen }) => isFrozen),
    button('scatter', ({ room }) => room.tasks > 0),
    button('tick'),
    button('next', ({ tasks }) => tasks.count > 0),
    button('advance', undefined, [{ press: 'advance', value: 5 }]),
  ],
  tour: TOUR,
  Drawing,
  caption,
};

export default figure;
