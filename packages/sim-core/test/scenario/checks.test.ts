import { describe, expect, test } from 'vitest';
import { on, play, withSteps } from './play.ts';

const QUICK = 'cluster-node-timeout: 2000, down-after-milliseconds: 2000, failover-timeout: 3000';

async function run(topology: string, duration: string, steps: string[], config = '') {
  const result = await play(`config: { ${QUICK}, ${config} }\n${withSteps(topology, duration, ...steps)}`);
  expect(result.unfired).toEqual([]);
  return result;
}

/** `lock:stock` is in slot 5968, on B. */
const TRAFFIC = [
  'at: 100ms, every: 50ms, until: 12s, app: app1, command: "INCR {lock:stock}n"',
  'at: 200ms, app: app2, lock: "lock:stock", hold: 1s, workers: 10',
];

describe('no check is broken', () => {
  test.each([
    ['a slot migration', 'cluster', 'at: 1s, migrate: { slots: 5968, to: C, pace: 500ms }', 'migration.finished'],
    ['a manual failover', 'cluster', on('B1', '1s', 'CLUSTER FAILOVER'), 'node.promoted'],
    [
      'a crash with a write on its way',
      'cluster',
      'after: { event: command.replied, node: B, command: INCR, nth: 20 }, crash: B, for: 8s',
      'node.promoted',
    ],
    ['a Sentinel failover', 'sentinel', 'at: 1s, crash: M, for: 20s', 'node.promoted'],
    ['the restart of a replica', 'replication', 'at: 1s, restart: R1', 'sync.full'],
    ['a link that is cut for a while', 'replication', 'at: 1s, cut: [M, R1], for: 5s', 'link.healed'],
  ] as const)('by %s under load', async (_, topology, step, proof) => {
    const { violations, all } = await run(topology, '100s', [...TRAFFIC, step]);
    expect(all(proof)).not.toEqual([]);
    expect(violations).toEqual([]);
  });
});

describe('lost-write', () => {
  test('a crash loses the writes of a lone node, reported once for each key', async () => {
    const steps = [on('M', '1s', 'INCR a'), on('M', '2s', 'INCR a'), on('M', '3s', 'INCR b'), 'at: 4s, crash: M'];
    const { violations, all } = await run('standalone', '5s', steps);
    const loss = { check: 'lost-write', at: 4000, node: 'M', event: all('node.crashed')[0]?.id };
    expect(violations).toMatchObject([
      { ...loss, key: 'b', writes: 1 },
      { ...loss, key: 'a', writes: 2, writtenAt: expect.closeTo(1000, -1) },
    ]);
  });

  test.each([
    ['deleted', ['SET k v', 'DEL k']],
    ['expired', ['SET k v PX 100']],
    ['evicted', ['SET k v', 'CONFIG SET maxmemory 1 maxmemory-policy allkeys-lru']],
    ['flushed', ['SET k v', 'FLUSHALL']],
    ['saved', ['SET k v', 'SAVE']],
  ])('a key that was %s before the crash is not lost', async (_, commands) => {
    const steps = [...commands.map((command) => on('M', '1s', command)), 'at: 2s, crash: M, for: 1s'];
    expect((await run('standalone', '5s', steps)).violations).toEqual([]);
  });

  test('a key is lost though its namesake in another database was deleted', async () => {
    const steps = [on('M', '1s', 'SET k v'), on('M', '1s', 'MOVE k 2'), 'at: 2s, restart: M'];
    expect((await run('standalone', '5s', steps)).violations).toMatchObject([{ key: '[db2] k', writes: 1 }]);
  });

  test('a deletion is lost if the key comes back', async () => {
    const steps = [on('M', '1s', 'SET k v'), on('M', '1s', 'SAVE'), on('M', '2s', 'DEL k'), 'at: 3s, restart: M'];
    expect((await run('standalone', '5s', steps)).violations).toMatchObject([{ key: 'k', writes: 1, at: 3000 }]);
  });

  test('a write whose reply never arrived was not acknowledged', async () => {
    const steps = [
      'at: 1s, app: app1, command: "GET k"',
      'at: 2s, cut: { from: M, to: app1 }',
      'at: 2s, app: app1, command: "SET k v"',
      'at: 3s, crash: M',
    ];
    const { violations, all } = await run('standalone', '4s', steps);
    expect(all('key.written')).toHaveLength(1);
    expect(violations).toEqual([]);
  });

  test('a lock that WAIT never confirmed was not acknowledged', async () => {
    const steps = ['at: 1s, cut: [B, B1]', 'at: 1s, app: app1, lock: "lock:stock", hold: 1s', 'at: 1500ms, crash: B'];
    const { violations, all } = await run('cluster', '3s', steps);
    expect(all('key.written')).toHaveLength(1);
    expect(violations).toEqual([]);
  });

  test.each([
    ['kept', 'everysec', []],
    ['power-cut', 'always', []],
    ['power-cut', 'no', [3000]],
    ['lost', 'always', [3000]],
  ])('with an AOF, disk: %s and appendfsync %s, losses come at %j', async (disk, fsync, times) => {
    const steps = [on('M', '1s', 'SET k v'), 'at: 2s, crash: M', `at: 3s, restart: M, disk: ${disk}`];
    const { violations } = await run('standalone', '4s', steps, `appendonly: yes, appendfsync: ${fsync}`);
    expect(violations.map(({ at }) => at)).toEqual(times);
  });

  test('when a master comes back empty, the loss is where the last replica copies that', async () => {
    const { violations, all } = await run('replication', '15s', [on('M', '1s', 'SET k v'), 'at: 2s, restart: M']);
    expect(violations).toMatchObject([{ key: 'k', node: 'M', event: all('keyspace.flushed').at(-1)?.id }]);
  });

  test('giving a slot away without moving its keys loses them', async () => {
    const steps = [
      on('B', '1s', 'SET lock:stock v'),
      on('C', '2s', 'CLUSTER DELSLOTS 5968'),
      on('C', '2s', 'CLUSTER ADDSLOTS 5968'),
    ];
    const { violations } = await run('cluster', '10s', steps);
    expect(violations).toMatchObject([{ check: 'lost-write', key: 'lock:stock', node: 'B' }]);
  });
});

describe('two-masters', () => {
  test('lasts from the first write that the deposed master accepts to the last', async () => {
    const steps = [
      'at: 1s, partition: [[B]]',
      on('B1', '1200ms', 'CLUSTER FAILOVER TAKEOVER'),
      'at: 1100ms, every: 400ms, until: 2300ms, node: B, command: "INCR lock:stock"',
    ];
    expect((await run('cluster', '3s', steps)).violations).toMatchObject([
      { check: 'two-masters', nodes: ['B', 'B1'], at: expect.closeTo(1500, -1), to: expect.closeTo(2300, -1) },
    ]);
  });

  test('independent masters may hold the same key', async () => {
    const steps = ['N1', 'N2', 'N1'].map((node) => on(node, '1s', 'SET k v'));
    expect((await run('independent', '2s', steps)).violations).toEqual([]);
  });
});

describe('convergence', () => {
  test('a replica that never gets its full sync breaks it', async () => {
    const steps = [
      on('M', '1s', 'CONFIG SET repl-diskless-sync-delay 1000'),
      on('M', '1s', 'SET k v'),
      'at: 2s, restart: R1',
    ];
    expect((await run('replication', '60s', steps)).violations).toMatchObject([
      { check: 'convergence', nodes: ['M', 'R1'] },
    ]);
  });

  test('a node that knows nobody and claims a slot breaks it', async () => {
    const steps = ['at: 1s, restart: C1, disk: lost', on('C1', '2s', 'CLUSTER ADDSLOTS 7')];
    const message = 'A gives slot 7 to A, and C1 gives it to C1';
    expect((await run('cluster', '60s', steps)).violations).toMatchObject([{ check: 'convergence', message }]);
  });

  test('a target that is left importing, and so never hears of the failover of the source, breaks it', async () => {
    const steps = ['at: 2s, migrate: { slots: 5968, to: C, pace: 1s }', 'at: 3500ms, crash: B, for: 10s'];
    const message = 'A gives slot 5968 to B1, and C knows no owner for it';
    expect((await run('cluster', '80s', steps)).violations).toMatchObject([{ check: 'convergence', message }]);
  });

  test('a node that knows nobody and claims nothing does not break it', async () => {
    expect((await run('cluster', '60s', ['at: 1s, restart: C1, disk: lost'])).violations).toEqual([]);
  });

  test.each([
    ['a fault is still in force', 'at: 1s, cut: [M, R1]', '100s'],
    ['the run ends soon after the last fault', 'at: 1s, cut: [M, R1], for: 5s', '20s'],
  ])('is not judged when %s', async (_, fault, duration) => {
    expect((await run('replication', duration, [fault, on('R1', '2s', 'REPLICAOF NO ONE')])).violations).toEqual([]);
  });
});

describe('progress', () => {
  test.each(['partition: [[app2]]', 'freeze: app2', 'freeze: M'])('%s excuses a waiter', async (fault) => {
    const steps = [
      'at: 1s, app: app1, lock: "lock:stock", hold: 20s',
      'at: 2s, app: app2, lock: "lock:stock", hold: 1s',
      'at: 3s, crash: app1',
      on('M', '4s', 'DEL lock:stock'),
      `at: 5s, ${fault}`,
    ];
    expect((await run('standalone', '30s', steps)).violations).toEqual([]);
  });
});
