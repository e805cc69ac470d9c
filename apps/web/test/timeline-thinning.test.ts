import { expect, test } from 'vitest';
import { thinBars, ticksOf } from '../src/timeline/thin.ts';

test("an hour of one-second holds is no more bars than the timeline's pixels can show", () => {
  const holds = Array.from({ length: 3600 }, (_, second) => ({
    kind: 'hold',
    fromMs: second * 1000,
    toMs: second * 1000 + 500,
  }));
  const bars = thinBars(holds, (ms) => ms / 3600);
  expect(bars.length).toBeLessThanOrEqual(250);
  expect([bars[0].fromMs, bars.at(-1).toMs]).toEqual([0, 3_599_500]);
});

test('ticks count minutes over a long stretch, and seconds over a short one', () => {
  expect(ticksOf(0, 3_600_000, 3).map(({ text }) => text)).toEqual(['0 min', '20 min', '40 min', '60 min']);
  expect(ticksOf(600_000, 600_200, 2).map(({ text }) => text)).toEqual(['600 s', '600.1 s', '600.2 s']);
});
