import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { near } from '../support/matchers.ts';
import { play, withSteps } from './play.ts';

const first = (options: string) => `at: 1s, app: app1, lock: "lock:stock", ${options}`;
const second = 'at: 2s, app: app2, lock: "lock:stock", hold: 2s';

describe.each([
  ['standalone', 'M'],
  ['replication', 'M'],
  ['cluster', 'B'],
])('the client on a simulated %s', (topology, master) => {
  const run = (...steps: string[]) => play(withSteps(topology, '60s', ...steps));

  test('keeps a lock past its TTL by renewing every 10 s, then hands it over', async () => {
    const { holds, all, violations } = await run(first('hold: 45s'), second);
    expect(all('lock.renewed').map(({ at }) => Math.floor(at / 1000))).toEqual([11, 21, 31, 41]);
    expect(holds).toEqual([
      { app: 'app1', lock: 'lock:stock', from: near(1000), to: near(46_000), end: 'released' },
      { app: 'app2', lock: 'lock:stock', from: near(46_000), to: near(48_000), end: 'released' },
    ]);
    expect(violations).toEqual([]);
  });

  test('stops a task before its lease runs out', async () => {
    const { holds, all, violations } = await run(first('hold: 20s, lease: 5s'), second);
    expect(holds).toMatchObject([{ end: 'lost' }, { end: 'released' }]);
    expect(holds[0]?.to).toBeLessThan(all('key.written')[0]?.expiresAt ?? 0);
    expect([all('lock.renewed'), violations]).toEqual([[], []]);
  });

  test("frees a crashed holder's lock by its TTL", async () => {
    const { holds } = await run(first('hold: 50s'), second, 'at: 5s, crash: app1');
    expect(holds).toMatchObject([
      { to: 5000, end: 'crashed' },
      { from: expect.closeTo(31_000, -3), end: 'released' },
    ]);
  });

  test('client fault: tells a cut-off holder before its key expires', async () => {
    const { holds, all, violations } = await run(first('hold: 50s'), second, `at: 5s, cut: [app1, ${master}]`);
    expect(all('lock.lost')).toMatchObject([{ app: 'app1', reason: 'deadline', at: holds[0]?.to }]);
    expect(holds[0]?.to).toBeLessThan(all('key.expired')[0]?.at ?? 0);
    expect(holds).toMatchObject([{ end: 'lost' }, { end: 'released' }]);
    expect(violations).toEqual([]);
  });
});

describe('a lock step', () => {
  const run = (...steps: string[]) => play(withSteps('standalone', '60s', ...steps));

  test('gives up after `wait`', async () => {
    const { holds, all } = await run(first('hold: 10s'), `${second}, wait: 3s`);
    expect(holds).toHaveLength(1);
    expect(all('lock.gave-up')).toMatchObject([{ app: 'app2', reason: 'busy', at: expect.closeTo(5000, -3) }]);
  });

  test('with `unlock: false` leaves the watchdog renewing for nobody', async () => {
    const { holds, all } = await run(first('hold: 1s, unlock: false'), second);
    expect(holds).toMatchObject([{ to: near(2000), end: 'open' }]);
    expect([all('hold.abandoned').length, all('lock.renewed').length]).toEqual([1, 5]);
  });

  test('is open if the run ends first', async () => {
    expect((await run(first('hold: 2min'))).holds).toMatchObject([{ to: 60_000, end: 'open' }]);
  });

  test('is lost if unlock finds the key gone', async () => {
    const { holds } = await run(first('hold: 3s'), 'at: 2s, node: M, command: "DEL lock:stock"');
    expect(holds).toMatchObject([{ to: near(4000), end: 'lost' }]);
  });

  test('has failed if unlock ends in another error', async () => {
    const { holds, all } = await run(first('hold: 3s'), 'at: 2s, cut: [app1, M]');
    expect(holds).toMatchObject([{ to: near(4000), end: 'failed' }]);
    expect(all('step.failed')).toHaveLength(1);
  });
});

describe('the mutual-exclusion check', () => {
  const run = (...steps: string[]) => play(withSteps('standalone', '20s', ...steps));
  const careless = first('hold: 12s, lease: 3s, onLost: ignore');

  test('reports each overlap, from the second entry until one is left', async () => {
    const { violations, holds, events } = await run(careless, `${second}, every: 6s, until: 8s`);
    expect(holds[0]).toMatchObject({ to: near(13_000), end: 'lost' });
    const common = { check: 'mutual-exclusion', lock: 'lock:stock', apps: ['app1', 'app2'] };
    expect(violations).toMatchObject(holds.slice(1).map(({ from, to }) => ({ ...common, at: from, to })));
    expect(violations.map(({ event }) => events[event])).toMatchObject([
      { type: 'hold.began' },
      { type: 'hold.began' },
    ]);
  });

  test('sees two tasks of one app, up to the end of the run', async () => {
    const { violations } = await run(first('hold: 1min, lease: 3s, onLost: ignore, workers: 2'));
    expect(violations).toMatchObject([
      { apps: ['app1'], to: 20_000, message: expect.stringContaining('tasks of app1') },
    ]);
  });

  test('keeps locks apart', async () => {
    const { violations, holds } = await run(careless, 'at: 2s, app: app2, lock: other, hold: 2s');
    expect([holds.length, violations]).toEqual([2, []]);
  });
});

test('under contention and migration every task gets the lock, one at a time', async () => {
  const ms = (max: number) => fc.integer({ min: 0, max });
  const setup = fc.record({
    seed: fc.nat(),
    atMs: ms(3000),
    paceMs: ms(900),
    holdMs: ms(700),
    workers: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(setup, async ({ seed, atMs, paceMs, holdMs, workers }) => {
      const taskCount = 2 * 3 * workers;
      // Room for both migrations at the slowest pace, and for every hold in turn.
      const durationMs = 15_000 + taskCount * holdMs;
      const text = withSteps(
        'cluster',
        `${durationMs}ms`,
        ...['app1', 'app2'].map(
          (app) => `app: ${app}, lock: "lock:stock", hold: ${holdMs}ms, workers: ${workers}, every: 2s, until: 4s`,
        ),
        `at: ${atMs}ms, migrate: { slots: 5968, to: C, pace: ${paceMs}ms }`,
        `after: { event: migration.finished }, delay: 1s, migrate: { slots: 5968, to: A, pace: ${paceMs}ms }`,
      ).replaceAll('{}', '{ client: { lockWatchdogTimeout: 1500 } }');
      const { holds, violations, all } = await play(text, { seed });
      expect([violations, all('step.failed')]).toEqual([[], []]);
      expect(all('migration.finished')).toHaveLength(2);
      expect(holds.map(({ end }) => end)).toEqual(Array(taskCount).fill('released'));
    }),
    { seed: 1, numRuns: 40 },
  );
});
