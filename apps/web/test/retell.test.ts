import { afterAll, expect, test } from 'vitest';
import { retell, useLesson } from '../src/lessons/store.ts';
import { useSelection } from '../src/player/selection.ts';
import { seek, usePlayer } from '../src/player/store.ts';

afterAll(() => {
  for (const store of [usePlayer, useLesson, useSelection]) store.setState(store.getInitialState());
});

test('a story that is told again starts at its first picture, passes old predictions, and stops at its question', () => {
  const predict = { options: ['yes', 'no'], answer: 'yes' };
  const steps = [
    { id: 'start', atMs: 1000, figure: { name: 'backlog', options: {} } },
    { id: 'old', atMs: 2000, predict },
    { id: 'asked', atMs: 3000, predict },
  ];
  retell({ durationMs: 9000, readyMs: 9000, scenes: [] }, steps);
  expect([usePlayer.getState().timeMs, useSelection.getState().figure.name]).toEqual([1000, 'backlog']);
  seek(9000);
  expect(usePlayer.getState().timeMs).toBe(3000);
  expect(useLesson.getState().route).toBeNull();
});
