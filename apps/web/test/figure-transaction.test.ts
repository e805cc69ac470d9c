import { expect, test } from 'vitest';
import { readAttempt } from '../src/figures/transaction/read.ts';
import { playLessonTo } from './play-lesson-to.ts';

const after = await playLessonTo('31-transactions', 'lua');

test.each([
  ['peek', ['queued', 'queued']],
  ['discard', ['dropped']],
  ['malformed', ['dropped', 'failed']],
  ['half-done', ['ran', 'failed', 'ran']],
  ['lua-half-done', ['ran', 'failed', 'dropped']],
  ['lua-malformed', ['dropped', 'dropped']],
])('after %s the queue is %j', (step, states) => {
  expect(readAttempt(after(step).events).attempt.queue.map(({ state }) => state)).toEqual(states);
});

test("another client's write trips a watch, and the retry's own write does not", () => {
  expect(readAttempt(after('meddle').events).attempt).toMatchObject({ turn: 1, watched: [{ isTripped: true }] });
  expect(readAttempt(after('spend').events).attempt).toMatchObject({ turn: 2, watched: [{ isTripped: false }] });
});
