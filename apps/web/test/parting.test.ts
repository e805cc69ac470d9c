import { parseScenario } from '@slotscope/sim-core';
import { expect, test } from 'vitest';
import { partingOf } from '../src/simulation/parting.ts';

const FIRST = 'at: 1s, crash: B';
const scenario = (steps: string[], seed = 1) =>
  parseScenario(`seed: ${seed}\napps: { app1: {} }\nsteps: [${steps.map((step) => `{ ${step} }`)}]`).base;

test.each([
  ['are the same', [FIRST], [FIRST], 1, Infinity],
  ['differ by a later step', [FIRST], [FIRST, 'at: 9s, crash: A'], 1, 9000],
  ['end in different steps', [FIRST, 'at: 5s, crash: C'], [FIRST, 'at: 9s, crash: A'], 1, 5000],
  ['differ by a step that launches an app', [FIRST], [FIRST, 'at: 9s, launch: app1'], 1, 0],
  ['differ by a step that waits for an event', [FIRST], [FIRST, 'after: { event: node.crashed }, crash: A'], 1, 0],
])('two scenarios that %s', (_, these, those, kept, atMs) => {
  expect(partingOf(scenario(these), scenario(those))).toEqual({ kept, atMs });
  expect(partingOf(scenario(those), scenario(these))).toEqual({ kept, atMs });
});

test('two seeds part at once', () => {
  expect(partingOf(scenario([FIRST]), scenario([FIRST], 2)).atMs).toBe(0);
});
