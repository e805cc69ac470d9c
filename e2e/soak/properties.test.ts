import { Redisson } from 'redisson-ts/core';
import { afterEach, expect, test, vi } from 'vitest';
import { Random } from '../../packages/sim-core/src/kernel/random.ts';
import { Faults } from '../../packages/sim-core/src/scenario/run/faults.ts';
import { read } from '../../packages/sim-core/test/scenario/play.ts';
import { examine } from './examine.ts';
import { PROPERTIES } from './properties.ts';
import { PAIRS, SEEDS_PER_SETUP } from './setups.ts';
import { type Find, soakSeed } from './soak-seed.ts';

afterEach(() => vi.restoreAllMocks());

const scenarioWith = (terms = '', ...steps) =>
  read(`
topology: { kind: replication, replicas: 1 }
duration: 90s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, app: app1, lock: job, hold: 2s, ${terms} }
  - { at: 2s, app: app2, lock: job, hold: 1s, wait: 40s, ${terms} }
  - { at: 8s, crash: R1, for: 1s }
  - { id: late, at: 60s, app: app1, lock: job, wait: 15s, ${terms} }
  - { id: audit, at: 89.7s, every: 130ms, app: app1, do: [{ work: 1ms }] }
${steps.map((step) => `  - { ${step} }`).join('\n')}`);

/** A second run tells only of `repeats`. */
const examineOnce = (scenario) => examine(scenario, { isRepeated: false });

/** Lets `change` at each client, and at its ports, as it is made. */
function plant(change) {
  const { connect } = Redisson;
  vi.spyOn(Redisson, 'connect').mockImplementation(async (options, given) => {
    const ports = { ...given, clock: { ...given.clock } };
    const redisson = await connect.call(Redisson, options, ports);
    change(redisson, ports);
    return redisson;
  });
}

function plantInHolds(change) {
  plant((redisson) => {
    const getLock = redisson.getLock.bind(redisson);
    redisson.getLock = (name) => ({
      tryLock: async (terms) => {
        const hold = await getLock(name).tryLock(terms);
        return hold && { owner: hold.owner, signal: hold.signal, unlock: () => change(hold) };
      },
    });
  });
}

test('a sound run is judged on every property, and passes', async () => {
  expect(await examine(scenarioWith())).toEqual(Object.fromEntries(PROPERTIES.map((name) => [name, true])));
});

test('a run whose fault lasts is not judged on its ending', async () => {
  const verdicts = await examine(scenarioWith('', 'at: 20s, freeze: M'));
  expect(PROPERTIES.filter((name) => verdicts[name])).toEqual(['never-throws', 'repeats', 'waiters-wake']);
});

test('never-throws fails on an exception in the simulator', async () => {
  vi.spyOn(Faults.prototype, 'inflict').mockImplementation(() => {
    throw new TypeError('planted');
  });
  expect(await examineOnce(scenarioWith())).toEqual({ 'never-throws': 'TypeError: planted' });
});

test('never-throws fails on an unhandled rejection', async () => {
  const listeners = process.listeners('unhandledRejection');
  process.removeAllListeners('unhandledRejection');
  plant(() => void Promise.reject(new Error('planted')));
  const verdicts = await examineOnce(scenarioWith());
  for (const listener of listeners) process.on('unhandledRejection', listener);
  expect(verdicts['never-throws']).toBe('unhandled rejection: Error: planted');
});

test('repeats fails when state outlives a run', async () => {
  const shared = new Random(1, 'shared');
  const { fraction } = Random.prototype;
  vi.spyOn(Random.prototype, 'fraction').mockImplementation(() => fraction.call(shared));
  expect((await examine(scenarioWith())).repeats).toBe('a second run gave another hash');
});

test('converges fails on a second master', async () => {
  const verdicts = await examineOnce(scenarioWith('', 'at: 20s, node: R1, command: REPLICAOF NO ONE'));
  expect(verdicts.converges).toBe('M and R1 are both still masters');
});

test('waiters-wake fails when the client misses an unlock', async () => {
  plant((_, ports) => {
    const { connect } = ports;
    ports.connect = (address, listener, signal) => connect(address, { ...listener, onMessage() {} }, signal);
  });
  expect((await examineOnce(scenarioWith()))['waiters-wake']).toBe('app2 went on waiting for job although it was free');
});

test('tasks-end fails on an unlock that never returns', async () => {
  plantInHolds((hold) => hold.unlock().then(() => new Promise(() => {})));
  expect((await examineOnce(scenarioWith()))['tasks-end']).toBe('a task of #1 never ended');
});

test('late-task-enters and no-lock-left fail on an unlock that does nothing', async () => {
  plantInHolds(async () => {});
  expect(await examineOnce(scenarioWith())).toMatchObject({
    'late-task-enters': 'the late task did not get the lock',
    'no-lock-left': 'M still has job',
  });
});

test('no-lock-left fails on a permit that is not given back', async () => {
  plant((redisson) => {
    const getSemaphore = redisson.getSemaphore.bind(redisson);
    redisson.getSemaphore = (name) => Object.assign(getSemaphore(name), { release: async () => {} });
  });
  const scenario = scenarioWith('kind: semaphore, permits: 5');
  const unharmed = { ...scenario, steps: scenario.steps.filter(({ action }) => action !== 'crash') };
  expect((await examineOnce(unharmed))['no-lock-left']).toBe('job has 2 free permits of 5');
});

test('no-timer-left fails on timers that are never cancelled', async () => {
  plant((_, { clock }) => {
    const { setTimer } = clock;
    clock.setTimer = (delayMs, callback) => {
      setTimer(delayMs, () => {});
      return setTimer(delayMs, callback);
    };
  });
  expect((await examineOnce(scenarioWith('lease: 5min')))['no-timer-left']).toMatch(
    /^idle clients still have \d+ timers$/,
  );
});

test('a find is shrunk to the faults that it needs, and its file replays it', async () => {
  const { inflict } = Faults.prototype;
  vi.spyOn(Faults.prototype, 'inflict').mockImplementation(function (fault) {
    if (fault.action === 'freeze') throw new TypeError('planted');
    inflict.call(this, fault);
  });
  let find: Find | undefined;
  for (let seed = 0; !find; seed += PAIRS.length * SEEDS_PER_SETUP) ({ find } = await soakSeed(seed));
  expect(find).toMatchObject({ property: 'never-throws', faults: ['freeze'] });
  expect(await examineOnce(read(find.text))).toEqual({ 'never-throws': 'TypeError: planted' });
});
