import { describe, expect, test } from 'vitest';
import { answers, play, withSteps } from './play.ts';

const times = (events: { at: number }[]) => events.map(({ at }) => Math.round(at / 100) * 100);
const directions = (events: { from: string; to: string }[]) => events.map(({ from, to }) => `${from}>${to}`).sort();

describe('a crash', () => {
  test('resets a waiting command, refuses the next, and is over after a restart', async () => {
    const run = await play(
      withSteps(
        'standalone',
        '5s',
        'node: M, command: WAIT 1 0',
        'at: 1s, crash: M',
        'at: 1s, node: M, command: PING',
        'at: 2s, restart: M',
        'at: 2s, node: M, command: PING',
        'at: 3s, restart: M',
        'at: 3s, node: M, command: PING',
      ),
    );
    expect(answers(run)).toEqual(['Connection reset', 'Connection refused', 'PONG', 'PONG']);
    expect(times(run.all('node.crashed'))).toEqual([1000, 3000]);
    expect(times(run.all('node.started'))).toEqual([0, 2000, 3000]);
  });

  test.each([
    ['CONFIG SET alone', 'PING', 'kept', '10'],
    ['CONFIG REWRITE', 'CONFIG REWRITE', 'kept', '20'],
    ['CONFIG REWRITE and a lost disk', 'CONFIG REWRITE', 'lost', '10'],
  ])('after %s, the node comes back with the right settings', async (_, command, disk, hz) => {
    const steps = ['node: M, command: CONFIG SET hz 20', `node: M, command: ${command}`];
    const after = [`at: 1s, crash: M, for: 1s, disk: ${disk}`, 'at: 3s, node: M, command: CONFIG GET hz'];
    expect(answers(await play(withSteps('standalone', '4s', ...steps, ...after))).at(-1)).toEqual(['hz', hz]);
  });

  test.each([
    ['PING', 'M'],
    ['CONFIG REWRITE', null],
  ])('a replica promoted by hand and sent %s restarts under %s', async (command, master) => {
    const steps = ['node: R1, command: REPLICAOF NO ONE', `node: R1, command: ${command}`, 'at: 1s, restart: R1'];
    const { all } = await play(withSteps('replication', '2s', ...steps));
    expect(all('node.started').at(-1)).toMatchObject({ node: 'R1', master });
  });

  test('a cluster node keeps its id with its disk, and is a stranger without it', async () => {
    const id = 'node: A1, command: CLUSTER MYID';
    const steps = [id, 'at: 1s, restart: A1', `at: 1s, ${id}`, 'at: 2s, restart: A1, disk: lost', `at: 2s, ${id}`];
    const run = await play(withSteps('cluster', '3s', ...steps, 'at: 2s, node: A1, command: CLUSTER INFO'));
    const [first, kept, lost, info] = answers(run);
    expect(kept).toBe(first);
    expect(lost).not.toBe(first);
    expect(info).toContain('cluster_known_nodes:1\r');
  });

  test.each([
    ['at: 2s, crash: M, for: 3s', [0, 5000]],
    ['at: 2s, crash: M', [0]],
    ['at: 2s, restart: M', [0, 2000]],
  ])('for 2 s from 1 s, with "%s", has the node start at %j', async (second, starts) => {
    const { all } = await play(withSteps('standalone', '6s', 'at: 1s, crash: M, for: 2s', second));
    expect(times(all('node.started'))).toEqual(starts);
  });
});

describe('a freeze', () => {
  test('holds a node until the last freeze is undone, or until a thaw', async () => {
    const ping = 'node: M, command: PING';
    const overlapping = ['at: 1s, freeze: M, for: 2s', 'at: 2s, freeze: M, for: 2s', `at: 2s, ${ping}`];
    const thawed = ['at: 5s, freeze: M', 'at: 5s, freeze: M, for: 3s', `at: 5s, ${ping}`, 'at: 6s, thaw: M'];
    const { all, replies } = await play(withSteps('standalone', '9s', ...overlapping, ...thawed));
    expect(times(replies)).toEqual([4000, 6000]);
    expect([times(all('node.frozen')), times(all('node.thawed'))]).toEqual([
      [1000, 5000],
      [4000, 6000],
    ]);
  });

  test('ends with the process that it held', async () => {
    const steps = ['freeze: M, for: 2s', 'at: 1s, restart: M', 'at: 1s, node: M, command: PING'];
    const { all, replies } = await play(withSteps('standalone', '3s', ...steps));
    expect([times(replies), all('node.thawed')]).toEqual([[1000], []]);
  });

  test("lets an app's hold run out and its lock go to another, and holds back its new steps", async () => {
    const { holds, replies, violations } = await play(
      withSteps(
        'standalone',
        '50s',
        'at: 1s, app: app1, lock: k, hold: 20s',
        'at: 2s, freeze: app1, for: 40s',
        'at: 3s, app: app2, lock: k, hold: 1s',
        'at: 3s, app: app1, command: PING',
      ),
    );
    expect(holds).toMatchObject([
      { app: 'app1', to: 42_000, end: 'lost' },
      { app: 'app2', end: 'released' },
    ]);
    expect(times(replies)).toEqual([42_000]);
    expect(violations.map(({ check }) => check)).toContain('mutual-exclusion');
  });

  test.each([
    ['freeze: C, for: 1s', [2000]],
    ['crash: C', []],
  ])('"%s" in the middle of a MIGRATE lets the key go at %j', async (fault, migrated) => {
    const steps = ['node: C, command: SET foo 1', 'at: 1s, migrate: { slots: 12182, to: A }'];
    const trigger = `after: { event: command.received, command: RESTORE-ASKING }, ${fault}`;
    const { all } = await play(withSteps('cluster', '3s', ...steps, trigger));
    expect(times(all('key.migrated'))).toEqual(migrated);
  });
});

describe('the network', () => {
  test('a partition cuts each group off from everyone else, and from no one in it', async () => {
    const { all } = await play(withSteps('standalone', '2s', 'partition: [[M, app1]], for: 1s'));
    expect(directions(all('link.cut'))).toEqual(['M>app2', 'app1>app2', 'app2>M', 'app2>app1']);
    expect(directions(all('link.healed'))).toEqual(directions(all('link.cut')));
  });

  test('a cut outlasts a partition that overlaps it', async () => {
    const steps = ['partition: [[R1], [R2]], for: 1s', 'cut: [M, R1], for: 2s'];
    const { all } = await play(withSteps('replication', '3s', ...steps));
    expect(directions(all('link.cut'))).toContain('R1>R2');
    expect(directions(all('link.healed').filter(({ at }) => at === 2000))).toEqual(['M>R1', 'R1>M']);
  });

  test('a node that joins during a partition is outside it', async () => {
    const steps = ['partition: [[M]], for: 9s', 'at: 1s, join: D, replicaOf: M'];
    const { all } = await play(withSteps('standalone', '20s', ...steps));
    expect(all('sync.full').map(({ at }) => at > 9000)).toEqual([true]);
  });

  test('a slow link takes its greatest latency each way, until it is healed', async () => {
    const ping = 'app: app1, command: PING';
    const slow = ['at: 1s, slow: [app1, M], latency: 300ms, for: 1s', 'at: 1s, slow: [app1, M], latency: 100ms'];
    const steps = [...slow, `at: 1s, ${ping}`, `at: 3s, ${ping}`, 'at: 4s, heal: all', `at: 4s, ${ping}`];
    const { all, replies } = await play(withSteps('standalone', '5s', ...steps));
    expect(times(replies)).toEqual([1600, 3200, 4000]);
    expect(all('link.slowed').flatMap(({ from, latencyMs }) => (from === 'M' ? [latencyMs] : []))).toEqual([
      300,
      100,
      null,
    ]);
  });
});

test.each([
  ['by: 40s', [20_000, 19_000]],
  ['by: -40s, for: 500ms', [100_000, 59_000]],
])("a clock skewed %s changes a key's time to live to %j", async (skew, ttls) => {
  const steps = ['node: M, command: SET k v EX 61', `at: 1s, skew: M, ${skew}`];
  const run = await play(withSteps('standalone', '2500ms', ...steps, 'at: 1s, every: 1s, node: M, command: PTTL k'));
  expect(answers(run)).toEqual(['OK', ...ttls]);
});

describe('a node that joins', () => {
  test('cannot be used before it does, and then copies its master', async () => {
    const steps = ['node: M, command: SET k v', 'node: D, command: PING', 'crash: D', 'at: 1s, join: D, replicaOf: M'];
    const run = await play(withSteps('standalone', '10s', ...steps, 'at: 9s, node: D, command: GET k'));
    expect(run.all('step.failed').map(({ error }) => error)).toEqual(Array(2).fill('D has not joined yet'));
    expect(answers(run)).toEqual(['OK', 'v']);
  });

  test('a cluster can take slots, and can be given a replica', async () => {
    const run = await play(
      withSteps(
        'cluster',
        '25s',
        'node: C, command: SET foo 1',
        'join: D',
        'at: 8s, migrate: { slots: 12182, to: D }',
        'at: 9s, join: D1, replicaOf: D',
        'at: 24s, node: D1, command: KEYS *',
      ),
    );
    expect(run.all('step.failed')).toEqual([]);
    expect(answers(run)).toEqual(['OK', ['foo']]);
  });

  test('with `meet: false` stays alone', async () => {
    const run = await play(
      withSteps('cluster', '5s', 'join: D, meet: false', 'at: 4s, node: D, command: CLUSTER INFO'),
    );
    expect(answers(run)).toEqual([expect.stringContaining('cluster_known_nodes:1\r')]);
  });
});
