import { expect, test } from 'vitest';
import { autoPacing } from '../src/player/pacing.ts';

function roundTrip(startMs) {
  const flights = [
    { from: 'app1', to: 'B', sentAt: startMs, deliveredAt: startMs + 1 },
    { from: 'B', to: 'app1', sentAt: startMs + 1, deliveredAt: startMs + 2.5 },
  ];
  return { startMs, endMs: startMs + 2.5, flights };
}

const pacing = autoPacing([roundTrip(1000), roundTrip(11_000)], 600_000);
const wallBetween = (fromMs, toMs) => pacing.toWallMs(toMs) - pacing.toWallMs(fromMs);

test('a message takes about a second to cross whatever its latency, and less when its scene repeats', () => {
  expect(wallBetween(1000, 1001)).toBeCloseTo(900);
  expect(wallBetween(1001, 1002.5)).toBeCloseTo(900);
  expect(wallBetween(11_000, 11_001)).toBeCloseTo(300);
});

test('an exchange that keeps repeating is no longer slowed for', () => {
  const routine = autoPacing([1000, 2000, 3000, 4000, 5000].map(roundTrip), 10_000);
  expect(routine.speedAt(4000.5)).toBeLessThan(0.01);
  expect(routine.speedAt(5000.5)).toBeGreaterThan(1);
});

test('ten quiet minutes pass in seconds', () => {
  expect(wallBetween(11_002.5, 600_000)).toBeCloseTo(4000);
  expect(pacing.speedAt(20_000)).toBeGreaterThan(100);
  expect(pacing.speedAt(1000.5)).toBeCloseTo(1 / 900);
});

test('wall time maps back to the same moment', () => {
  for (const ms of [0, 999, 1000.5, 5000, 600_000]) expect(pacing.toVirtualMs(pacing.toWallMs(ms))).toBeCloseTo(ms);
});
