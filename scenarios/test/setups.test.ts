import { parseScenario, runScenario } from '@slotscope/sim-core';
import { surveyScenario } from '@slotscope/sim-core/search';
import { AvailabilityReader } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { engine, namesOn, read } from './shelves.ts';

const NAMES = namesOn('setups');

const scenarioOf = (name, moreSteps = '') =>
  parseScenario(read('setups', name).replace('\nexpect:', `${moreSteps}\nexpect:`)).base;

test.each(NAMES)('%s keeps its promises with no fault, and its lock in use', async (name) => {
  const availability = new AvailabilityReader();
  const { baseline, detectionMs, moments } = await surveyScenario(scenarioOf(name), (scenario, onEvent) =>
    runScenario(scenario, { ...engine, onEvent: (event) => [availability.read(event), onEvent(event)] }),
  );
  expect(baseline).toMatchObject({ broke: null, result: { violations: [], simulatedMs: 40_000 } });
  expect(availability.unavailableMs(40_000)).toBeLessThan(3000);
  // A search scales its faults by these, so the comparison needs them alike.
  expect([detectionMs, moments.find(({ kind }) => kind === 'grant').leaseMs]).toEqual([2000, 10_000]);
});

test.each(NAMES)('in %s a paused holder makes two, and only fencing saves the sale', async (name) => {
  const scenario = scenarioOf(name, '\n  - { at: 2s, freeze: app1, for: 20s }');
  const { violations, expectations } = await runScenario({ ...scenario, durationMs: 25_000 }, engine);
  expect(violations.map(({ check }) => check)).toContain('mutual-exclusion');
  expect(expectations).toMatchObject([{ passed: name === 'fenced' }]);
});
