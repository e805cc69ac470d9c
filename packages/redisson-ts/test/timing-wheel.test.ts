import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TimingWheel } from '../src/transport/timing-wheel.ts';
import { FakeClock } from './support/fake-clock.ts';

test('each timeout that is not cancelled runs once, at the first tick that is not early', async () => {
  const step = fc.record({
    pauseMs: fc.nat(60),
    delayMs: fc.nat(500),
    cancels: fc.option(fc.nat()),
    againAfterMs: fc.option(fc.nat(200)),
  });
  const sizes = [fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 16 })];
  const property = fc.asyncProperty(...sizes, fc.array(step, { maxLength: 30 }), async (tickMs, bucketCount, steps) => {
    const clock = new FakeClock();
    const wheel = new TimingWheel(clock, tickMs, bucketCount);
    const timeouts = [];
    const schedule = (delayMs, againAfterMs) => {
      const dueAtMs = clock.monotonicMs() + delayMs;
      const timeout = { expected: [Math.ceil(dueAtMs / tickMs) * tickMs], ran: [] };
      timeout.cancel = wheel.schedule(dueAtMs, () => {
        timeout.ran.push(clock.monotonicMs());
        if (againAfterMs !== null) schedule(againAfterMs, null);
      });
      timeouts.push(timeout);
    };
    for (const { pauseMs, delayMs, cancels, againAfterMs } of steps) {
      await clock.advance(pauseMs);
      schedule(delayMs, againAfterMs);
      const victim = cancels === null ? undefined : timeouts[cancels % timeouts.length];
      victim?.cancel();
      if (victim?.ran.length === 0) victim.expected = [];
      expect(clock.timers.size).toBeLessThanOrEqual(1);
    }
    await clock.advance(1000);
    expect(timeouts.map(({ ran }) => ran)).toEqual(timeouts.map(({ expected }) => expected));
    expect(clock.timers.size).toBe(0);
  });
  await fc.assert(property, { seed: 5968, numRuns: 200 });
});

test('a timeout many rounds away wakes the clock once', async () => {
  const clock = new FakeClock();
  const ran = [];
  new TimingWheel(clock, 10).schedule(3_600_000, () => ran.push(clock.monotonicMs()));
  await clock.advance(7_200_000);
  expect([ran, clock.firedCount]).toEqual([[3_600_000], 1]);
});

test('cancelling the last timeout leaves no timer', () => {
  const clock = new FakeClock();
  new TimingWheel(clock, 10).schedule(100, () => {})();
  expect(clock.timers.size).toBe(0);
});

test('after a long pause, overdue timeouts run in the order they were due', async () => {
  const clock = new FakeClock();
  const wheel = new TimingWheel(clock, 10, 4);
  const ran = [];
  for (const dueAtMs of [90, 10, 500, 50, 20]) wheel.schedule(dueAtMs, () => ran.push(dueAtMs));
  clock.block(200);
  await clock.advance();
  expect(ran).toEqual([10, 20, 50, 90]);
});
