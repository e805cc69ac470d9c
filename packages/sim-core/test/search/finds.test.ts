import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { findText, isFind, runTrial, shrink, surveyScenario, tryFaults } from '../../src/search/index.ts';
import { bundled, play, read } from '../scenario/play.ts';
import { hunt, run } from './hunt.ts';

const file = (name: string) => bundled(`search/${name}`);

test.each([
  ['cluster', 'on', undefined],
  ['cluster', 'off', 'no-wait'],
  ['sentinel', 'on', undefined],
  ['sentinel', 'off', 'no-wait'],
])('faults of nodes alone give two holders: %s, WAIT %s', async (name, _, variant) => {
  const find = await hunt(read(file(name), variant));
  expect(find.broke).toMatchObject({ check: 'mutual-exclusion', message: expect.stringContaining('app1 and app2') });
  expect(find.faults.length).toBeLessThanOrEqual(4);
  for (const { start: _start, ...fault } of find.faults) {
    expect(['crash', 'restart', 'partition', 'cut']).toContain(fault.action);
    expect(JSON.stringify(fault)).not.toContain('app');
  }
  const replay = await play(findText(file(name), find, variant));
  expect(replay).toMatchObject({ hash: find.result.hash, expectations: [{ passed: false }] });
});

test('with every fault allowed, the paused holder is among the finds', async () => {
  const scenario = read(file('one-node'));
  const survey = await surveyScenario(scenario, run);
  const causes: unknown[] = [];
  const pausedHolder = [{ action: 'freeze', host: 'app1' }];
  for (let seed = 1; seed <= 2000 && !isDeepStrictEqual(causes.at(-1), pausedHolder); seed++) {
    const trial = await runTrial(survey, seed, run);
    if (!isFind(trial)) continue;
    const { faults } = await shrink(trial, (request) => tryFaults(scenario, request, run));
    causes.push(faults.map((fault) => ({ action: fault.action, host: 'host' in fault && fault.host })));
  }
  expect(causes).toContainEqual(pausedHolder);
});

test('with no expectation any broken check is a find, and its file expects that check to hold', async () => {
  const text = `topology: { kind: standalone }
duration: 3s
apps: { web: {} }
steps: [{ at: 1s, app: web, command: "SET k v" }]
variants: { unused: { topology: { kind: cluster } } }`;
  const find = await hunt(read(text));
  expect(find).toMatchObject({ broke: { check: 'lost-write' }, faults: [{ host: 'M' }] });
  const { expectations } = await play(findText(text, find));
  expect(expectations).toEqual([{ passed: false, message: 'lost-write should hold, but it was violated once' }]);
});
