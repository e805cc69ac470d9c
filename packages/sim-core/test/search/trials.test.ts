import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import {
  type AddedFault,
  faultLine,
  type Run,
  searchSeeds,
  shrink,
  type Trial,
  tryFaults,
} from '../../src/search/index.ts';
import { read, withSteps } from '../scenario/play.ts';
import { run } from './hunt.ts';

const LOCKING = withSteps(
  'standalone',
  '10s',
  'at: 1s, app: app1, lock: k, lease: 3s, hold: 2s',
  'at: 2s, app: app2, lock: k, hold: 1s',
  'id: read, at: 8s, app: app2, command: "EXISTS k"',
);
const faultsOf = (...steps: string[]) =>
  read(withSteps('standalone', '10s', ...steps)).steps.map(({ id: _, ...fault }) => fault as AddedFault);

describe('an expectation that the faults leave nothing to judge is no find', () => {
  test.each([
    ['{ step: read, reply: 0 }', 'crash: app2', 'moot'],
    ['{ step: read, reply: 1 }', 'crash: app1', 'broken'],
    ['{ event: lock.acquired, app: app2 }', 'freeze: app2', 'moot'],
    ['{ event: lock.acquired, app: app2 }', 'crash: M', 'broken'],
    ['{ event: hold.began, after: { event: lock.released } }', 'crash: M', 'moot'],
    ['{ event: lock.lost, count: 0 }', 'at: 1500ms, restart: M', 'broken'],
    ['{ violated: progress }', 'crash: M', 'moot'],
  ])('%s after %s is %s', async (expectation, step, verdict) => {
    const { broke, moot } = await tryFaults(
      read(`${LOCKING}expect: [${expectation}]`),
      { seed: 1, faults: faultsOf(step) },
      run,
    );
    expect([broke !== null, moot.length]).toEqual(verdict === 'moot' ? [false, 1] : [true, 0]);
  });
});

describe('shrinking', () => {
  const scenario = read(`${LOCKING}expect: [{ holds: mutual-exclusion }]`);
  const faults = faultsOf(
    'at: 317ms, slow: [app2, M], latency: 13ms',
    'at: 1873ms, freeze: app1, for: 6421ms',
    'after: { event: sync.full }, crash: M',
    'at: 9s, partition: [[M]]',
  );
  const attempt = (request: Parameters<typeof tryFaults>[1]) => tryFaults(scenario, request, run);

  test('drops what does not matter, drops `for` and rounds the time', async () => {
    const better: Trial[] = [];
    const best = await shrink(await attempt({ seed: 1, faults }), attempt, { onBetter: (find) => better.push(find) });
    expect(best.faults.map(faultLine)).toEqual(['{ at: 2s, freeze: app1 }']);
    expect(better.at(-1)).toBe(best);
  });

  test('stops with the best so far', async () => {
    const stop = new AbortController();
    const best = await shrink(await attempt({ seed: 1, faults }), attempt, {
      signal: stop.signal,
      onBetter: () => stop.abort(),
    });
    expect(best).toMatchObject({ broke: { check: 'mutual-exclusion' }, faults: faults.slice(0, 2) });
  });

  test('an exception is no find, and shrinks to the fault that brings it on', async () => {
    const brittle: Run = (played, onEvent) =>
      played.steps.some(({ action }) => action === 'partition')
        ? Promise.reject(new TypeError('bug'))
        : run(played, onEvent);
    const trial = await tryFaults(scenario, { seed: 1, faults }, brittle);
    expect(trial).toMatchObject({ broke: null, error: { name: 'TypeError', message: 'bug' } });
    const best = await shrink(trial, (request) => tryFaults(scenario, request, brittle));
    expect(best.faults).toMatchObject([{ action: 'partition' }]);
  });
});

test('the find is the lowest failing seed, though a higher one ends first', async () => {
  const lane = async (seed: number): Promise<Trial> => {
    for (let turn = 0; turn < (seed === 5 ? 20 : 1); turn++) await setImmediate();
    return {
      seed,
      faults: [],
      firedAtMs: [],
      moot: [],
      broke: seed === 5 || seed === 8 ? { message: '', atMs: 0 } : null,
    };
  };
  const [told, found]: [number[], number[]] = [[], []];
  const find = await searchSeeds({ first: 3, last: 50 }, [lane, lane, lane], {
    onTrial: ({ seed }) => told.push(seed),
    onFind: ({ seed }) => found.push(seed),
  });
  expect({ seed: find?.seed, told, found }).toEqual({ seed: 5, told: [3, 4, 5], found: [8, 5] });
});
