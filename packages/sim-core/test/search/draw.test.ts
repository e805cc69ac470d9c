import { describe, expect, test } from 'vitest';
import {
  type AddedFault,
  describeFault,
  drawFaults,
  FAULT_KINDS,
  findText,
  surveyScenario,
  withFaults,
} from '../../src/search/index.ts';
import { read, withSteps } from '../scenario/play.ts';
import { run } from './hunt.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);
const locking = (topology: string) =>
  withSteps(topology, '3s', 'at: 1s, app: app1, lock: foo, hold: 1s', 'at: 1500ms, app: app2, command: "SET bar 1"');

async function schedules(text: string, seeds = SEEDS) {
  const survey = await surveyScenario(read(text), run);
  return seeds.map((seed) => drawFaults(survey, seed));
}

const hostsOf = (fault: AddedFault) =>
  'host' in fault ? [fault.host] : 'groups' in fault ? fault.groups.flat() : 'links' in fault ? fault.links.flat() : [];

test.each([
  ...['cluster', 'sentinel', 'replication', 'standalone', 'independent'].map(locking),
  'topology: { kind: replication, replicas: 1 }\nduration: 1s',
])('what is drawn reads back from a file as it was: %#', async (text) => {
  const faults = (await schedules(text, SEEDS.slice(0, 12))).flat();
  const written = findText(text, { seed: 7, faults, firedAtMs: [], broke: null, moot: [] });
  expect(read(written)).toEqual(withFaults(read(text), 7, faults));
  for (const fault of faults) expect(describeFault(fault)).not.toMatch(/undefined|NaN|[a-z]\.[a-z]/);
});

test('every kind of fault is drawn, at telling moments and at plain times, mostly on the key’s own node', async () => {
  const faults = (await schedules(locking('cluster'))).flat();
  expect(new Set(faults.map(({ action }) => action))).toEqual(new Set(FAULT_KINDS));
  const cues = faults.map(({ start }) => ('atMs' in start ? 'at' : start.after.matcher.event));
  expect(cues).toEqual(
    expect.arrayContaining(['at', 'request.started', 'lock.acquired', 'election.started', 'sync.full']),
  );
  const hits = (node: string) => faults.filter((fault) => hostsOf(fault).includes(node)).length;
  expect(hits('C')).toBeGreaterThan(3 * hits('B'));
});

test('a seed means the same schedule on a cluster and under Sentinel', async () => {
  const limits = 'search: { faults: [crash, restart, freeze], targets: nodes }';
  const [cluster, sentinel] = [
    await schedules(locking('cluster') + limits),
    await schedules(locking('sentinel') + limits),
  ];
  const kinds = (all: AddedFault[][]) => all.map((faults) => faults.map(({ action }) => action));
  expect(kinds(cluster)).toEqual(kinds(sentinel));
});

describe('limits', () => {
  test('keep a search to its kinds, its count and its nodes', async () => {
    const all = await schedules(`${locking('sentinel')}search: { faults: [partition, crash], max: 2, targets: nodes }`);
    expect(new Set(all.map(({ length }) => length))).toEqual(new Set([1, 2]));
    expect(new Set(all.flat().map(({ action }) => action))).toEqual(new Set(['crash', 'partition']));
    expect(new Set(all.flat().flatMap(hostsOf))).toEqual(new Set(['M', 'R1', 'R2', 'S1', 'S2', 'S3']));
  });

  test('can aim every fault at an app', async () => {
    const faults = (await schedules(`${locking('cluster')}search: { targets: apps }`)).flat();
    expect(faults.length).toBeGreaterThan(SEEDS.length);
    expect(faults.filter((fault) => !hostsOf(fault).some((host) => host.startsWith('app')))).toEqual([]);
  });
});
