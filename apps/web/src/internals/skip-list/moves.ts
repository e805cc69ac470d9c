import type { ListView, SkipListPicture } from '@slotscope/sim-core/internals';
import type { Button, Move } from '../figure.ts';

type Sample = NonNullable<ListView['sample']>;

const NAMES = ['ada', 'bo', 'cy', 'dee', 'eli', 'fay', 'gus', 'hal', 'ivy', 'jo', 'kim', 'lee'];
const NEVER_PACK = 'CONFIG SET zset-max-listpack-entries 0';

export const START: Move[] = [
  NEVER_PACK,
  `ZADD board ${NAMES.map((name, index) => `${10 * (index + 1)} ${name}`).join(' ')}`,
  // Twelve members often have only two levels. This throw of the dice has three.
  { press: 'redraw', value: 7 },
];

/** The setting takes effect when a member is next added. */
export const toSkipList = ({ key, freeName }: SkipListPicture): Move[] => [
  NEVER_PACK,
  { command: ['ZADD', key, '0', freeName] },
];

function onSample(id: string, words: (sample: Sample) => [name: string, ...rest: string[]]): Button<SkipListPicture> {
  return {
    id,
    moves({ key, view }) {
      if (view.kind !== 'skiplist' || !view.sample) return [];
      const [name, ...rest] = words(view.sample);
      return [{ command: [name, key, ...rest] }];
    },
  };
}

export const BUTTONS: Button<SkipListPicture>[] = [
  {
    id: 'add',
    moves({ key, freeName, view }) {
      const score = view.kind === 'skiplist' ? (view.sample?.score ?? 0) + 5 : 0;
      return view.kind === 'other' ? [] : [{ command: ['ZADD', key, String(score), freeName] }];
    },
  },
  onSample('rank', ({ member }) => ['ZRANK', member]),
  onSample('score', ({ member }) => ['ZSCORE', member]),
  onSample('raise', ({ member }) => ['ZINCRBY', '25', member]),
  onSample('range', ({ rank }) => ['ZRANGE', String(rank), String(rank + 2)]),
  onSample('remove', ({ member }) => ['ZREM', member]),
  { id: 'redraw', moves: ({ view }) => (view.kind === 'skiplist' ? [{ press: 'redraw' }] : []) },
  { id: 'fill', moves: ({ view }) => (view.kind === 'other' ? [] : [{ press: 'fill', value: 1000 }]) },
];
