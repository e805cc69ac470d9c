import { describe, expect, test } from 'vitest';
import { near } from '../support/matchers.ts';
import { answers, on, play } from './play.ts';

/** `client` has the options of all three apps. */
function run(topology: string, duration: string, steps: string[], client = '') {
  const apps = ['app1', 'app2', 'app3'].map((app) => `${app}: { client: { ${client} } }`);
  const header = [`topology: { kind: ${topology} }`, `duration: ${duration}`, `apps: { ${apps.join(', ')} }`, 'steps:'];
  return play([...header, ...steps.map((step) => `  - { ${step} }`)].join('\n'));
}

/** The lock is in slot 5968, on a cluster's node B. */
const lock = (kind: string, app: string, at: string, rest: string) =>
  `at: ${at}, app: ${app}, lock: "lock:stock", kind: ${kind}, ${rest}`;
const ask = (at: string, command: string) => on('M', at, command);

describe.each(['fair', 'fenced', 'spin', 'read', 'write'])('a %s lock', (kind) => {
  const rival = kind === 'read' ? 'write' : kind;

  test('client fault: an acquire and an unlock that are each sent twice count one hold, and free it', async () => {
    const result = await run('standalone', '20s', [
      'at: 900ms, cut: { from: M, to: app1 }, for: 3200ms',
      lock(kind, 'app1', '1s', 'hold: 5s'),
      ask('7s', 'HVALS lock:stock'),
      'at: 8s, cut: { from: M, to: app1 }, for: 5s',
      ask('19s', 'KEYS *'),
    ]);
    expect(result.all('request.retrying').length).toBeGreaterThanOrEqual(2);
    expect(result.holds).toMatchObject([{ end: 'released' }]);
    expect(answers(result)).toEqual([
      kind === 'read' || kind === 'write' ? [kind, '1'] : ['1'],
      kind === 'fenced' ? ['redisson_lock_token:{lock:stock}'] : [],
    ]);
  });

  test('client fault: an unlock in a slot that stays half-moved completes or fails clearly, and is not renewed', async () => {
    const { holds, all, violations } = await run('cluster', '45s', [
      'node: B, command: "MSET {lock:stock}1 a {lock:stock}2 b"',
      lock(kind, 'app1', '1s', 'hold: 3s'),
      'at: 2s, migrate: { slots: 5968, to: A, batch: 1, stopAfter: 1 }',
      lock(rival, 'app2', '3s', 'hold: 1s'),
      'at: 22s, migrate: { slots: 5968, to: A }',
    ]);
    const hasCompanions = kind === 'fair' || kind === 'read';
    expect(holds).toMatchObject([{ end: hasCompanions ? 'failed' : 'released' }, { app: 'app2', end: 'released' }]);
    const errors = all('request.finished').flatMap(({ app, error }) => (app === 'app1' && error ? [error] : []));
    expect(errors).toEqual(hasCompanions ? [expect.stringMatching(/^TRYAGAIN/)] : []);
    expect([all('lock.renewed'), violations.filter(({ check }) => check === 'mutual-exclusion')]).toEqual([[], []]);
  });

  test('is renewed through a failover, and then handed over', async () => {
    const steps = [lock(kind, 'app1', '1s', 'hold: 40s'), lock(rival, 'app2', '2s', 'hold: 1s'), 'at: 3s, crash: B'];
    const { holds } = await run('cluster', '44s', steps);
    expect(holds).toMatchObject([
      { to: near(41_000), end: 'released' },
      { from: expect.closeTo(41_000, -3), end: 'released' },
    ]);
  });
});

test('a fenced acquire that is sent again gets a token that nobody had, and the next holder a greater one', async () => {
  const { all } = await run('standalone', '10s', [
    lock('fenced', 'app2', '100ms', 'hold: 10ms'),
    'at: 900ms, cut: { from: M, to: app1 }, for: 3200ms',
    lock('fenced', 'app1', '1s', 'hold: 1s'),
    lock('fenced', 'app2', '2s', 'hold: 1s'),
  ]);
  expect(all('lock.acquired').map(({ app, token }) => `${app} ${token}`)).toEqual(['app2 1', 'app1 3', 'app2 4']);
});

describe('the fair queue', () => {
  const keysLeft = (at: string) => ask(at, 'KEYS redisson_lock_*');

  test('client fault: live waiters keep their places through a long hold, whatever their clocks say', async () => {
    const { holds } = await run('standalone', '730s', [
      'skew: app2, by: -1h',
      lock('fair', 'app1', '1s', 'hold: 12min'),
      lock('fair', 'app2', '2s', 'hold: 1s'),
      lock('fair', 'app3', '3s', 'hold: 1s'),
      lock('fair', 'app1', '11min', 'hold: 1s'),
    ]);
    expect(holds.slice(1)).toMatchObject([
      { app: 'app2', from: near(721_000) },
      { app: 'app3', from: near(722_000) },
      { app: 'app1', from: near(723_000) },
    ]);
  });

  test('client fault: after a crash of a holder and five waiters, a newcomer waits only for the TTL', async () => {
    const result = await run('standalone', '35s', [
      lock('fair', 'app1', '1s', 'hold: 1min, workers: 6'),
      'at: 2s, crash: app1',
      lock('fair', 'app2', '3s', 'hold: 1s'),
      keysLeft('34s'),
    ]);
    expect(result.holds[1]).toMatchObject({ app: 'app2', from: near(31_000) });
    expect(result.all('lock.woken').filter(({ app }) => app === 'app2').length).toBeLessThan(20);
    expect(answers(result)).toEqual([[]]);
  });

  test('client fault: after 1000 timed tries, five dead waiters together stall the rest for under 5 s', async () => {
    const tries = ['app1', 'app2', 'app3'].map((app) => lock('fair', app, '2s', 'wait: 50ms, every: 30ms, until: 12s'));
    const result = await run('standalone', '22s', [
      lock('fair', 'app1', '1s', 'hold: 14s'),
      ...tries,
      lock('fair', 'app2', '13s', 'hold: 1s, workers: 5'),
      lock('fair', 'app3', '14s', 'hold: 1s'),
      'at: 14900ms, crash: app2',
      keysLeft('21900ms'),
    ]);
    expect(result.all('lock.gave-up').length).toBeGreaterThan(1000);
    expect(result.holds).toMatchObject([{ app: 'app1' }, { app: 'app3', end: 'released' }]);
    expect(result.holds[1].from).toBeLessThan(14_900 + 5000);
    expect(answers(result)).toEqual([[]]);
  });
});

describe('minSyncedSlaves', () => {
  test.each([
    ['all', 0],
    [0, 1],
  ])('client fault: with one of two replicas cut off, %s gives %i holds', async (minimum, holdCount) => {
    const steps = ['at: 1s, cut: [M, R2]', lock('reentrant', 'app1', '2s', 'hold: 1s, wait: 0s')];
    const { holds } = await run('replication', '20s', steps, `minSyncedSlaves: ${minimum}`);
    expect(holds).toHaveLength(holdCount);
  });

  test.each([
    [1, 0],
    [0, 1],
  ])(
    'client fault: once an isolated master has dropped its replicas, %i gives %i holds',
    async (minimum, holdCount) => {
      const steps = ['at: 1s, partition: [[M, app1]]', lock('reentrant', 'app1', '70s', 'hold: 1s, wait: 0s')];
      const { holds } = await run('replication', '90s', steps, `minSyncedSlaves: ${minimum}`);
      expect(holds).toHaveLength(holdCount);
    },
  );
});
