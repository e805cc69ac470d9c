import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { NodeClock } from '../src/transport/node/clock.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

test('timers of any length run on time, whenever they were set', () => {
  const clock = new NodeClock();
  const latenessesMs = [];
  for (const delayMs of [2 ** 31 + 5, 3000, 51, 50, 1, 0, 60]) {
    const dueAtMs = clock.monotonicMs() + delayMs;
    clock.setTimer(delayMs, () => latenessesMs.push(clock.monotonicMs() - dueAtMs));
    vi.advanceTimersByTime(20);
  }
  vi.runAllTimers();
  expect(latenessesMs).toEqual([0, 0, 0, 0, 0, 0, 0]);
});

test.each([0, 100])('a timer that is cancelled after %i ms never runs', (ageMs) => {
  const callback = vi.fn();
  const cancel = new NodeClock().setTimer(200, callback);
  vi.advanceTimersByTime(ageMs);
  cancel();
  vi.runAllTimers();
  expect(callback).not.toHaveBeenCalled();
});

test('after a blocked event loop, overdue timers run at once and in order, and one may cancel another', () => {
  const clock = new NodeClock();
  const ran = [];
  const cancelLast = clock.setTimer(300, () => ran.push('last'));
  clock.setTimer(200, () => ran.push('second') && cancelLast());
  clock.setTimer(100, () => ran.push('first'));
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  vi.advanceTimersToNextTimer();
  now.mockRestore();
  expect([ran, vi.getTimerCount()]).toEqual([['first', 'second'], 0]);
});

test('only a timer that is still wanted keeps the process alive', () => {
  vi.useRealTimers();
  const timerCount = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
  const [clock, before] = [new NodeClock(), timerCount()];
  for (let round = 0; round < 2; round++) {
    const cancel = clock.setTimer(1000, () => {});
    expect(timerCount()).toBe(before + 1);
    cancel();
    expect(timerCount()).toBe(before);
  }
});
