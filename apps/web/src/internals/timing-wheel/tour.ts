import type { Frame, WheelPicture, WheelStep } from '@slotscope/sim-core/internals';
import type { TourStop } from '../figure.ts';

type Frames = Frame<WheelPicture, WheelStep>[];

/** What became of the task that was furthest off. */
function fateOfFarTask(frames: Frames): string {
  const before = frames[0]?.picture.tasks.first.at(-1);
  const after = frames.at(-1)?.picture.tasks.first.find(({ id }) => id === before?.id);
  if (!after) return 'fires';
  return after.bucket === before?.bucket ? 'stays' : 'moves';
}

function leftByLease(frames: Frames): string {
  const kinds = frames.at(-1)?.picture.tasks.first.map(({ kind }) => kind) ?? [];
  if (kinds.includes('renewal')) return 'both';
  return kinds.includes('deadline') ? 'deadline' : 'none';
}

export const TOUR: TourStop<WheelPicture, WheelStep>[] = [
  { id: 'place', moves: [{ press: 'task', value: 3 }] },
  { id: 'far', moves: [{ press: 'task', value: 25.37 }] },
  {
    id: 'lap',
    moves: [{ press: 'advance', value: 6 }],
    prediction: { options: ['fires', 'stays', 'moves'], answer: fateOfFarTask },
  },
  { id: 'cascade', moves: [{ press: 'next' }] },
  { id: 'watchdog', moves: [{ press: 'lock' }, { press: 'next' }] },
  {
    id: 'lease',
    moves: [{ press: 'unlock' }, { press: 'lease' }],
    prediction: { options: ['both', 'deadline', 'none'], answer: leftByLease },
  },
  { id: 'timeout', moves: [{ press: 'hang' }, { press: 'next' }] },
];
