import { expect, test } from 'vitest';
import { asBelievedBy, History, ownerOf, sidesOf, trueSlots } from '../../src/view/index.ts';
import { play } from '../scenario/play.ts';

const SCENARIO = `
config: { cluster-node-timeout: 2000, repl-diskless-sync-delay: 0 }
duration: 16s
apps: { app1: {} }
steps:
  - { at: 1s, cut: [A, C], for: 500ms }
  - { at: 2s, partition: [[B, app1]], for: 8s }
`;
const history = new History((await play(SCENARIO)).events);
const mastersOf = ({ nodes }) => [...nodes.values()].filter(({ master }) => master === null).map(({ name }) => name);

test('one cut link is no partition, as its ends still meet through others', () => {
  expect(history.worldAt(1200).cuts).toHaveLength(2);
  expect(sidesOf(history.worldAt(1200))).toHaveLength(1);
});

test('across a partition each side has its own idea of who has failed and who is master', () => {
  const world = history.worldAt(9000);
  const [a, b] = ['A', 'B'].map((name) => world.nodes.get(name));
  expect(sidesOf(world)).toEqual([
    ['A', 'C', 'A1', 'B1', 'C1'],
    ['B', 'app1'],
  ]);
  expect([...a.suspicions]).toEqual([['B', 'FAIL']]);
  expect([...b.suspicions.values()]).toEqual(Array(5).fill('PFAIL'));
  expect(mastersOf(world)).toEqual(['A', 'B', 'C', 'B1']);
  expect(mastersOf(asBelievedBy(world, b))).toEqual(['A', 'B', 'C']);
  expect([ownerOf(b.slots, 5968), ownerOf(trueSlots(world), 5968)]).toEqual(['B', 'B1']);
});

test('after healing, no suspicion or election is left, and the shard keeps its name', () => {
  const nodes = [...history.worldAt(16_000).nodes.values()];
  expect(
    nodes.filter(({ suspicions, election, clusterDown }) => suspicions.size > 0 || election || clusterDown),
  ).toEqual([]);
  expect(nodes.filter(({ shard }) => shard === 'B').map(({ name, master }) => [name, master])).toEqual([
    ['B', 'B1'],
    ['B1', null],
  ]);
});
