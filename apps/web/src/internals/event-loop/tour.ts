import type { LoopPicture, LoopStep } from '@slotscope/sim-core/internals';
import type { TourStop } from '../figure.ts';
import { clientName } from './format.ts';
import { press, together } from './moves.ts';

export const TOUR: TourStop<LoopPicture, LoopStep>[] = [
  {
    id: 'blocking',
    moves: together(press('mode', 'blocking'), press('connect', 3), press('get', 1), press('get', 2), press('get', 0)),
    prediction: {
      options: ['A', 'B', 'C'],
      answer: (frames) => clientName(frames.find(({ step }) => step?.kind === 'write')?.step?.clients[0] ?? -1),
    },
  },
  { id: 'non-blocking', moves: [press('mode', 'non-blocking')] },
  { id: 'poll', moves: together(press('mode', 'poll'), press('idle', 1000)) },
  {
    id: 'epoll',
    moves: together(press('mode', 'epoll'), press('idle', 10_000)),
    prediction: {
      options: ['few', 'once', 'always'],
      answer(frames) {
        const scanned = frames.reduce((sum, { step }) => sum + (step?.scanned ?? 0), 0);
        const passes = scanned / (frames[0]?.picture.idle ?? 1);
        return passes < 1 ? 'few' : passes < 2 ? 'once' : 'always';
      },
    },
  },
  {
    id: 'turn',
    moves: together(press('clear'), press('idle', 0), press('connect', 3), press('burst', 1)),
    prediction: {
      options: ['read', 'write', 'before-sleep'],
      answer: (frames) => frames.find(({ step }) => step?.kind === 'write')?.step?.phase ?? '',
    },
  },
  { id: 'slow', moves: together(press('slow', 0), press('get', 1), press('get', 2)) },
  {
    id: 'threads',
    moves: together(
      press('clear'),
      press('threads', 4),
      press('threads-read', 'yes'),
      press('connect', 8),
      press('burst', 3),
    ),
    prediction: {
      options: ['one', 'all'],
      answer(frames) {
        const threads = frames.at(-1)?.picture.timeline.threads ?? [];
        return threads.slice(1).some((blocks) => blocks.some(({ tone }) => tone === 'execute')) ? 'all' : 'one';
      },
    },
  },
];
