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

test('an observer hears of each step, and of a later round only when the search for the next timeout meets it', async () => {
  const clock = new FakeClock();
  const wheel = new TimingWheel(clock, 10, 4);
  const steps = [];
  wheel.observer = (step, { name }, tick) => steps.push(`${step} ${name} ${tick}`);
  const cancelSoon = wheel.schedule(10, () => {}, 'soon');
  wheel.schedule(60, () => {}, 'far');
  wheel.schedule(30, () => {}, 'dropped')();
  await clock.advance(100);
  cancelSoon();
  expect(steps).toEqual([
    'placed soon 1',
    'placed far 6',
    'placed dropped 3',
    'cancelled dropped 3',
    'fired soon 1',
    'passed far 2',
    'fired far 6',
  ]);
});

test('a wheel that is observed runs as one that is not', async () => {
  const run = async (delaysMs, observer) => {
    const clock = new FakeClock();
    const wheel = Object.assign(new TimingWheel(clock, 10, 8), { observer });
    const ran = [];
    const cancels = delaysMs.map((delayMs, index) =>
      wheel.schedule(delayMs, () => {
        ran.push([index, clock.monotonicMs()]);
        cancels[index * 2]?.();
      }),
    );
    await clock.advance(600);
    return [ran, clock.firedCount];
  };
  const property = fc.asyncProperty(fc.array(fc.nat(500)), async (delaysMs) => {
    expect(await run(delaysMs, () => {})).toEqual(await run(delaysMs, undefined));
  });
  await fc.assert(property, { seed: 5968, numRuns: 50 });
});
