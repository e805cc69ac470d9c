import { expect, test } from 'vitest';
import { History, ownerOf, readFlights, readLockTtls, readScenes, readSpans, trueSlots } from '../../src/view/index.ts';
import { play } from '../scenario/play.ts';

const SCENARIO = `
duration: 40s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, app: app1, lock: "lock:stock", hold: 35s }
  - { at: 2s, migrate: { slots: 5968, to: C, pace: 4s } }
  - { at: 24s, app: app2, lock: "lock:stock", hold: 1s }
  - { at: 28s, crash: app2 }
  - { at: 39s, node: C, command: "DBSIZE" }
`;
const { events, replies } = await play(SCENARIO);
const history = new History(events);
const seconds = (ms) => Math.round(ms / 1000);

test('the world shows a key, its slot and a cached map parting ways, then meeting again', () => {
  const places = [5000, 12_000, 16_000, 22_000].map((timeMs) => {
    const world = history.worldAt(timeMs);
    const holders = [...world.nodes.values()].filter(({ keys }) => keys.has('lock:stock')).map(({ name }) => name);
    return [holders.join(), ownerOf(trueSlots(world), 5968), ownerOf(world.apps.get('app1').slots, 5968)];
  });
  expect(places).toEqual([
    ['B,B1', 'B', 'B'],
    ['C,C1', 'B', 'B'],
    ['C,C1', 'C', 'B'],
    ['C,C1', 'C', 'C'],
  ]);
});

test("the world agrees with the node's own answer, and changing it does not change history", () => {
  history.worldAt(39_000).nodes.get('C').keys.set('stray', {});
  expect(history.worldAt(39_000).nodes.get('C').keys.size).toBe(replies[0].reply);
});

test('a redirected renewal is one scene, and gossip is in none', () => {
  const scenes = readScenes(readFlights(events));
  const renewal = scenes.find(({ startMs }) => seconds(startMs) === 11);
  expect(renewal.flights.map(({ from, to, traffic }) => `${from}>${to} ${traffic}`)).toEqual([
    'app1>B commands',
    'B>app1 redirects',
    'app1>C commands',
    'C>app1 commands',
  ]);
  expect(scenes.flatMap(({ flights }) => flights).filter(({ label }) => label.kind === 'bus')).toEqual([]);
});

test('a crash ends a wait', () => {
  const spans = readSpans(events, 40_000).map(({ kind, fromMs, toMs }) => [kind, seconds(fromMs), seconds(toMs)]);
  expect(spans).toEqual([
    ['hold', 1, 36],
    ['migration', 6, 14],
    ['wait', 24, 28],
    ['crashed', 28, 40],
  ]);
});

test('a move changes the node of a sawtooth without counting as a renewal', () => {
  const teeth = readLockTtls(events, 40_000).get('lock:stock');
  expect(teeth.map(({ node, fromMs, toMs, renewed }) => [node, seconds(fromMs), seconds(toMs), renewed])).toEqual([
    ['B', 1, 10, false],
    ['C', 10, 11, false],
    ['C', 11, 21, true],
    ['C', 21, 31, true],
    ['C', 31, 36, true],
  ]);
});

test('a replica that restarts as a master has its locks drawn', async () => {
  const run = await play(`
topology: { kind: independent, nodes: 2 }
duration: 6s
apps: { app1: {} }
steps:
  - { node: N1, command: "REPLICAOF 127.0.0.1 7001" }
  - { at: 1s, restart: N1 }
  - { at: 3s, app: app1, lock: stock, lease: 2s, hold: 1s }`);
  expect(readLockTtls(run.events, 6000).get('stock')).toMatchObject([{ node: 'N1', renewed: false }]);
});
