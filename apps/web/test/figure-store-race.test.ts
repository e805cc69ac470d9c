import { expect, test } from 'vitest';
import { bundled, play } from '../../../packages/sim-core/test/scenario/play.ts';
import { RACE_EVENTS, readRace } from '../src/figures/store-race/read-race.ts';

async function raceOf(lesson, { store, variant }) {
  const text = bundled(`lessons/${lesson}/scenario`);
  const { events } = await play(text, { variant });
  return readRace(
    events.filter(({ type }) => RACE_EVENTS.includes(type)),
    store,
  );
}

test('only the write whose read was overtaken is stale', async () => {
  const { beats } = await raceOf('18-last-item', { store: 'db.phones' });
  expect(beats.filter(({ isStale }) => isStale)).toMatchObject([{ app: 'app2', value: -1 }]);
});

test("a later race leaves out the earlier one's beats", async () => {
  const { beats } = await raceOf('18-last-item', { store: 'db.laptops' });
  expect(beats[0]).toMatchObject({ app: 'app1', event: { type: 'hold.began', lock: 'lock:laptops' } });
  expect(beats.some(({ isStale }) => isStale)).toBe(false);
});

test('a refusal leaves the value and the highest token as they were', async () => {
  const { beats } = await raceOf('28-paused-holder', { variant: 'fencing' });
  expect(beats.find(({ event }) => event.type === 'key.expired').app).toBe('app1');
  expect(beats.at(-1)).toMatchObject({ event: { type: 'store.refused', token: 1 }, value: 0, highest: 2 });
});
