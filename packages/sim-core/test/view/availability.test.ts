import { expect, test } from 'vitest';
import { AvailabilityReader } from '../../src/view/index.ts';
import { play, withSteps } from '../scenario/play.ts';

const lock = (at, app, terms) => `at: ${at}, app: ${app}, lock: L, ${terms}`;
const holder = lock('2s', 'app1', 'lease: 10s, hold: 60s, onLost: ignore');
const rival = lock('3s', 'app2', 'hold: 60s');

test.each([
  ['nobody asks', 0, []],
  ['it is held from the first request to the end', 0, [holder]],
  ['it is handed straight over', 0, [lock('2s', 'app1', 'hold: 5s'), rival]],
  ['its holder crashes with 7 s of the lease left', 7, [holder, rival, 'at: 5s, crash: app1']],
  ['its holder is frozen for 3 s', 3, [holder, rival, 'at: 5s, freeze: app1, for: 3s']],
  ['a rival gets in while the holder stays frozen', 7, [holder, rival, 'at: 5s, freeze: app1']],
  ['only a waiter is frozen', 0, [holder, rival, 'at: 5s, freeze: app2']],
  ['Redis is down, but the holder works on', 0, [holder, 'at: 5s, crash: M']],
  ['Redis is down, and every request fails', 18, ['at: 1s, crash: M', holder]],
  [
    'a frozen holder is restarted, and asks again',
    7,
    [holder, 'at: 5s, freeze: app1', 'at: 6s, restart: app1', lock('7s', 'app1', 'hold: 60s')],
  ],
])('when %s, a lock is unavailable for %d s of 20', async (_, seconds, steps) => {
  const { events, simulatedMs } = await play(withSteps('standalone', '20s', 'node: M, command: PING', ...steps));
  const reader = new AvailabilityReader();
  for (const event of events) reader.read(event);
  expect(reader.unavailableMs(simulatedMs) / 1000).toBeCloseTo(seconds, 1);
});
