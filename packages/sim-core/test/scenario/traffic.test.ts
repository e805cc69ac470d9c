import { expect, test } from 'vitest';
import { readFlights } from '../../src/view/index.ts';
import { play, problemsOf, withSteps } from './play.ts';

const TRAFFIC = 'at: 1s, app: app1, traffic: { keys: 5, writes: 0.5 }, every: 50ms';
const trafficFlights = (events) => readFlights(events).filter(({ request }) => request?.traffic);
const commandsOf = ({ events }) =>
  trafficFlights(events).flatMap(({ from, command }) => (from === 'app1' ? [command] : []));

test('traffic reads and writes its keys until it is stopped, out of focus and with no replies listed', async () => {
  const run = await play(withSteps('cluster', '5s', `${TRAFFIC}, until: 3s`));
  const commands = commandsOf(run);
  expect(commands).toHaveLength(41);
  expect(new Set(commands.map(([name]) => name))).toEqual(new Set(['GET', 'SET']));
  expect(new Set(commands.map(([, key]) => key))).toEqual(new Set([0, 1, 2, 3, 4].map((index) => `key:${index}`)));
  expect(trafficFlights(run.events).filter(({ inFocus }) => inFocus)).toEqual([]);
  expect(run.replies).toEqual([]);
});

test('traffic follows the seed, and not what else its app does', async () => {
  const alone = withSteps('standalone', '2s', TRAFFIC);
  const commands = commandsOf(await play(alone));
  expect(commandsOf(await play(`${alone}  - { app: app1, lock: k, hold: 1s }`))).toEqual(commands);
  expect(commandsOf(await play(alone, { seed: 2 }))).not.toEqual(commands);
});

test('a redirected request of traffic is in focus, with its second try', async () => {
  const steps = ['at: 500ms, migrate: { slots: 2592, to: B }', 'at: 1s, app: app1, traffic: { keys: 1 }, every: 100ms'];
  const { events } = await play(withSteps('cluster', '2s', ...steps));
  const inFocus = trafficFlights(events).filter((flight) => flight.inFocus);
  expect(inFocus.map(({ from, to }) => `${from} ${to}`)).toEqual(['app1 A', 'A app1', 'app1 B', 'B app1']);
});

test('traffic pauses while its app is down, and outlasts a node that is', async () => {
  const steps = [TRAFFIC, 'at: 1975ms, crash: app1, for: 1s', 'at: 4s, crash: M'];
  const { all } = await play(withSteps('standalone', '20s', ...steps));
  const startsMs = all('request.started').flatMap(({ at, traffic }) => (traffic ? [at] : []));
  expect(startsMs.filter((ms) => ms >= 1950 && ms <= 3000)).toEqual([1950, 3000]);
  expect(all('request.finished').some(({ error }) => error)).toBe(true);
  expect(all('step.failed')).toEqual([]);
});

test.each([
  ['traffic: {}', 'Say who sends this traffic'],
  ['app: app1, traffic: { writes: 2 }', 'writes'],
])('%s is refused', (step, message) => {
  expect(problemsOf(withSteps('standalone', '1s', step))).toEqual([expect.stringContaining(message)]);
});
