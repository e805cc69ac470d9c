import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScenario, runScenario } from '../../src/index.ts';
import { play, read, runOptions } from './play.ts';

/** Each with a master and another node. */
const TOPOLOGIES = [
  ['cluster', 'A', 'B1'],
  ['sentinel', 'M', 'S1'],
  ['replication', 'M', 'R1'],
  ['independent', 'N1', 'N2'],
];

/** A past that would show a connection or a host that came too early, or a draw from a shared random stream. */
const busyPast = (durationMs, kind, master, other) => `
topology: { kind: ${kind} }
config: { cluster-node-timeout: 300, down-after-milliseconds: 300 }
duration: ${durationMs}ms
apps: { app1: {}, app2: {} }
steps:
  - { every: 300ms, node: ${master}, command: INFO clients }
  - { at: 50ms, node: ${master}, connection: late, command: CLIENT ID }
  - { every: 200ms, app: app1, traffic: { keys: 3 } }
  - { at: 10ms, app: app2, lock: k, hold: 1s }
  - { at: 20ms, partition: [[${other}]], for: 1s }
`;

function changesAt(at, kind, master, other) {
  const steps = [
    { node: master, command: 'SET a 1' },
    { node: master, connection: 'new', command: 'PING' },
    { node: other, command: 'PING' },
    { app: 'app1', command: 'INCR n', workers: 2 },
    { app: 'app1', lock: 'k', hold: '1s' },
    { app: 'app1', traffic: {}, every: '100ms' },
    { join: 'Z' },
    { join: 'Z', replicaOf: master },
    { crash: master, for: '100ms' },
    { restart: master, disk: 'lost' },
    { restart: 'app2' },
    { freeze: 'app1' },
    { thaw: master },
    { partition: [[master, 'app1']] },
    { cut: [master, other] },
    { slow: ['app1', master], latency: '50ms' },
    { heal: 'all' },
    { skew: master, by: '40s' },
    ...(kind === 'cluster' ? [{ migrate: { slots: '0-1', to: 'C' } }] : []),
  ];
  return [
    ...steps.map((step) => [{ addStep: { at, ...step } }]),
    [{ set: ['apps', 'app3'], value: {} }, { addStep: { at, launch: 'app3' } }],
    [{ set: ['duration'], value: '3s' }],
  ];
}

test.each(TOPOLOGIES)('under %s, no action changes an event before it', async (...hosts) => {
  const property = fc.asyncProperty(fc.nat(1000), fc.integer({ min: 60, max: 1900 }), async (seed, atMs) => {
    // Only what comes before the action is compared, so the runs end soon after it.
    const text = busyPast(atMs + 100, ...hosts);
    const before = await play(text, { seed });
    const pastOf = ({ events }) => JSON.stringify(events.filter(({ at }) => at < atMs));
    const past = pastOf(before);
    for (const edits of changesAt(`${atMs}ms`, ...hosts)) {
      const after = await play(editScenario(text, edits), { seed });
      expect(pastOf(after), JSON.stringify(edits)).toBe(past);
      expect(after.hash).not.toBe(before.hash);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
});

test.each(TOPOLOGIES)(
  'under %s, a run that takes a step on its way ends as if it had been written so',
  async (...hosts) => {
    const text = busyPast(2000, ...hosts);
    const withDropped = read(editScenario(text, [{ addStep: { at: '700ms', crash: hosts[1] } }]));
    const kept = withDropped.steps.length - 1;
    // Round moments are those at which other steps and the servers' timers are due too.
    for (const at of ['600ms', '1234ms']) {
      for (const edits of changesAt(at, ...hosts).filter(([first]) => 'addStep' in first)) {
        const written = read(editScenario(text, edits));
        const steer = async (run) => {
          await run.advanceTo(250);
          await run.advanceTo(599);
          run.amend(kept, written.steps.slice(kept));
        };
        const steered = await runScenario(withDropped, { ...runOptions, steer });
        expect(steered, JSON.stringify(edits)).toEqual(await runScenario(written, runOptions));
      }
    }
  },
);
