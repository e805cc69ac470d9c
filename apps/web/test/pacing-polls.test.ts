import { readFlights } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { play, withSteps } from '../../../packages/sim-core/test/scenario/play.ts';

test("the player slows for a spinning waiter's first try, and not for its polls", async () => {
  const spin = (app, at) => `at: ${at}, app: ${app}, lock: stock, kind: spin, hold: 2s`;
  const { events } = await play(withSteps('standalone', '2500ms', spin('app1', '1s'), spin('app2', '1500ms')));
  const tries = readFlights(events).filter(({ from, request }) => from === 'app2' && request?.key === 'stock');
  expect(tries.length).toBeGreaterThan(10);
  expect(tries.filter(({ inFocus }) => inFocus)).toEqual([tries[0]]);
});
