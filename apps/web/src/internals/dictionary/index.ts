import type { DictionaryPicture, DictionaryStep, DictionaryZoom } from '@slotscope/sim-core/internals';
import type { Button, Figure } from '../figure.ts';
import { caption } from './caption.ts';
import { Drawing } from './Drawing.tsx';
import { tour } from './tour.ts';

/** Every move replays the history, so the buttons stop adding here. */
const MOST_KEYS = 10_000;
const MANY = 1000;

const newestSize = ({ tables }: DictionaryPicture): number => tables.at(-1)?.size ?? 0;

const buttons: Button<DictionaryPicture>[] = [
  { id: 'add', moves: ({ commands }) => [{ command: commands.add }] },
  { id: 'find', moves: ({ commands }) => (commands.find ? [{ command: commands.find }] : []) },
  { id: 'cron', moves: () => [{ press: 'cron' }] },
  { id: 'scan', moves: ({ commands, keyCount }) => (keyCount > 0 ? [{ command: commands.scan }] : []) },
  {
    id: 'finish',
    moves: ({ scan, keyCount }) => (scan && !scan.isDone ? [{ press: 'scan', value: 2 * keyCount + MANY }] : []),
  },
  {
    id: 'top-up',
    moves(picture) {
      const room = newestSize(picture) - picture.keyCount;
      return room > 0 && picture.keyCount < MOST_KEYS ? [{ press: 'add', value: room }] : [];
    },
  },
  { id: 'many', moves: ({ keyCount }) => (keyCount < MOST_KEYS ? [{ press: 'add', value: MANY }] : []) },
  {
    id: 'thin',
    moves(picture) {
      const kept = Math.floor(newestSize(picture) / 10);
      return kept > 0 && kept < picture.keyCount ? [{ press: 'keep', value: kept }] : [];
    },
  },
];

const figure: Figure<DictionaryPicture, DictionaryStep, DictionaryZoom> = {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: [{ press: 'fill', value: 16 }, 'SET k17 v', 'GET k7', 'GET k17'],
  examples: [
    'SET name Ada',
    'DEL k5',
    'SCAN 0 COUNT 3',
    'SADD tags red green blue teal',
    'SSCAN tags 0 COUNT 1',
    'FLUSHALL',
  ],
  buttons,
  tour,
  Drawing,
  caption,
};

export default figure;
