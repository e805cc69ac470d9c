import { describe, expect, test } from 'vitest';
import { play } from './play.ts';

const TOPOLOGIES = {
  sentinel: 'topology: { kind: sentinel }\nconfig: { down-after-milliseconds: 2000, failover-timeout: 4000 }',
  cluster: 'topology: { kind: cluster }\nconfig: { cluster-node-timeout: 2000 }',
  replication: 'topology: { kind: replication }',
};

/** `client` has both apps' options, and `more` is added to the file. */
function run(kind: string, duration: string, steps: string[], { client = '', more = '' } = {}) {
  const apps = `apps: { app1: { client: { ${client} } }, app2: { client: { ${client} } } }`;
  const stepLines = steps.map((step) => `  - { ${step} }`);
  return play([TOPOLOGIES[kind], `duration: ${duration}`, apps, more, 'steps:', ...stepLines].join('\n'));
}

const lock = (app: string, at: string, rest: string) => `at: ${at}, app: ${app}, lock: "lock:stock", ${rest}`;
const mastersOf = (all, app: string) => all('master.changed').filter((event) => event.app === app);
const checksOf = (violations) => violations.map(({ check }) => check);

describe.each([
  ['sentinel', 'M', '[R1, R2, S1, S2, S3]'],
  ['cluster', 'B', '[A, C, A1, B1, C1]'],
])('on a %s', (kind, master, otherNodes) => {
  const cutFromNodes = otherNodes.match(/\w+/g).map((node) => `at: 10900ms, cut: [${master}, ${node}]`);

  test.each([
    ['crashes', [`at: 10900ms, crash: ${master}`]],
    ['hangs', [`at: 10900ms, freeze: ${master}`]],
    ['hangs, and wakes after it was replaced', [`at: 10900ms, freeze: ${master}, for: 15s`]],
    ['is cut off from everyone', [`at: 10900ms, partition: [[${master}]]`]],
    ['is cut off from the other nodes only', cutFromNodes],
    ['crashes and comes back as a replica', [`at: 10900ms, crash: ${master}, for: 15s`]],
  ])('client fault: a hold outlives its TTL and a waiter hears the unlock when the master %s', async (_, faults) => {
    const steps = [lock('app1', '1s', 'hold: 45s'), lock('app2', '2s', 'hold: 1s'), ...faults];
    const { holds, all, violations } = await run(kind, '48s', steps);
    expect(holds).toMatchObject([
      { app: 'app1', to: expect.closeTo(46_000, -2), end: 'released' },
      { app: 'app2', from: expect.closeTo(46_000, -2), end: 'released' },
    ]);
    expect(all('lock.woken').at(-1).reason).toBe('message');
    expect(checksOf(violations)).not.toContain('mutual-exclusion');
  });

  test('a lock() that starts in an outage outlasts its retries, and counts one hold', async () => {
    const steps = [`at: 1s, crash: ${master}`, lock('app1', '1100ms', 'hold: 1s')];
    const { holds, all } = await run(kind, '20s', steps, { client: 'retryAttempts: 1, retryDelay: 200' });
    expect(holds).toMatchObject([{ end: 'released' }]);
    expect([all('lock.acquired').map(({ holdCount }) => holdCount), all('lock.gave-up')]).toEqual([[1], []]);
  });

  test('an unlock that starts in an outage outlasts its retries, and lets the waiter in', async () => {
    const steps = [lock('app1', '1s', 'hold: 2s'), lock('app2', '2s', 'hold: 1s'), `at: 2900ms, crash: ${master}`];
    const { holds } = await run(kind, '20s', steps, { client: 'retryAttempts: 1, retryDelay: 200' });
    expect(holds).toMatchObject([{ end: 'released' }, { end: 'released' }]);
  });

  test.each([
    [true, ['app2'], false],
    [false, ['app1', 'app2'], true],
  ])(
    'client fault: with checkLockSyncedSlaves %s, both sides of a partition try and %j enter',
    async (isOn, apps, overlap) => {
      const steps = [
        `at: 1s, partition: [[${master}, app1]]`,
        lock('app1', '1100ms', 'hold: 15s, wait: 0s'),
        lock('app2', '2s', 'hold: 1s'),
      ];
      const { holds, violations } = await run(kind, '20s', steps, { client: `checkLockSyncedSlaves: ${isOn}` });
      expect([holds.map(({ app }) => app), checksOf(violations).includes('mutual-exclusion')]).toEqual([apps, overlap]);
    },
  );
});

describe('under Sentinel', () => {
  test('the client leaves a hung master as soon as a Sentinel switches, and destroys its sockets', async () => {
    const { all } = await run('sentinel', '15s', ['at: 1s, freeze: M'], { client: 'scanInterval: 1min' });
    const [, { at, node }] = mastersOf(all, 'app1');
    const switched = all('sentinel.switched').find(({ epoch }) => epoch > 0);
    expect([node, at]).toEqual([switched.master, expect.closeTo(switched.at, -2)]);
    const toOldMaster = (type) => all(type).filter((event) => event.app === 'app1' && event.node === 'M');
    expect(toOldMaster('connection.closed').map((event) => event.at)).toEqual([at, at]);
    expect(toOldMaster('connection.opened')).toHaveLength(2);
  });

  test('a Sentinel that missed the failover sends neither a running client nor a new one back', async () => {
    const cuts = ['M', 'S1'].flatMap((old) => ['R1', 'R2', 'S2', 'S3'].map((node) => `at: 1s, cut: [${old}, ${node}]`));
    const { all } = await run('sentinel', '25s', [...cuts, 'at: 18s, restart: app2']);
    const [{ node: promoted }] = all('node.promoted');
    expect(all('sentinel.switched').filter(({ node }) => node === 'S1')).toMatchObject([{ master: 'M' }]);
    expect(mastersOf(all, 'app1').map(({ node }) => node)).toEqual(['M', promoted]);
    expect(mastersOf(all, 'app2').map(({ node }) => node)).toEqual(['M', promoted, promoted]);
  });

  test('a waiter subscribes again on a master that restarts before any failover', async () => {
    const steps = [
      lock('app1', '1s', 'hold: 9s'),
      lock('app2', '2s', 'hold: 1s'),
      'at: 3s, node: M, command: SAVE',
      'at: 4s, crash: M, for: 200ms',
    ];
    const { holds, all } = await run('sentinel', '12s', steps);
    expect(holds).toMatchObject([{ end: 'released' }, { from: expect.closeTo(10_000, -2) }]);
    expect(all('lock.woken').map(({ reason }) => reason)).toEqual(['subscribed', 'subscribed', 'message']);
  });

  test('client fault: a lock that only the other replica confirmed is lost, and its holder is told at the next renewal', async () => {
    const steps = [
      'at: 500ms, cut: [M, R2]',
      lock('app1', '1s', 'hold: 30s'),
      'at: 2500ms, crash: M',
      lock('app2', '3s', 'hold: 30s'),
    ];
    const more = 'nodes: { R1: { config: { replica-priority: 0 } } }';
    const { all, violations } = await run('sentinel', '15s', steps, { more });
    expect(all('lock.lost')).toMatchObject([{ app: 'app1', reason: 'gone' }]);
    expect(all('lock.lost')[0].at).toBeLessThan(12_500);
    expect(checksOf(violations)).toContain('mutual-exclusion');
  });
});

describe('on a master with replicas', () => {
  test.each([
    [0, [{ app: 'app1' }]],
    [1, []],
  ])('with min-replicas-to-write %i, one that has dropped them all grants %j', async (least, expected) => {
    const more = `config: { min-replicas-to-write: ${least}, repl-timeout: 12 }`;
    const steps = ['at: 1s, partition: [[M, app1]]', lock('app1', '2s', 'hold: 1s')];
    expect((await run('replication', '25s', steps, { more })).holds).toMatchObject(expected);
  });

  test('a holder and a waiter follow a promotion by hand', async () => {
    const { holds, all } = await run('replication', '40s', [
      lock('app1', '1s', 'hold: 35s'),
      lock('app2', '2s', 'hold: 1s'),
      'at: 3s, freeze: M',
      'at: 5s, node: R2, command: "REPLICAOF NO ONE"',
    ]);
    expect(holds).toMatchObject([{ end: 'released' }, { from: expect.closeTo(36_000, -2), end: 'released' }]);
    expect(mastersOf(all, 'app1').map(({ node }) => node)).toEqual(['M', 'R2']);
  });
});

describe('reads', () => {
  const READS = [
    'at: 1s, app: app1, command: "SET k v"',
    'at: 4s, every: 100ms, until: 4700ms, app: app1, command: "GET k"',
  ];

  test.each([
    ['cluster', 'readMode: SLAVE', { B1: 8 }],
    ['cluster', 'readMode: MASTER_SLAVE', { B: 4, B1: 4 }],
    ['sentinel', 'readMode: SLAVE', { R1: 4, R2: 4 }],
    ['replication', 'readMode: SLAVE, loadBalancer: { weights: { R1: 3 } }', { R1: 6, R2: 2 }],
  ])('on a %s with %s go to %j', async (kind, client, expected) => {
    const { all, replies } = await run(kind, '5s', READS, { client });
    const nodes = all('command.received').flatMap(({ node, command }) => (command === 'GET' ? [node] : []));
    expect(nodes.toSorted()).toEqual(Object.entries(expected).flatMap(([node, count]) => Array(count).fill(node)));
    expect(replies.slice(1).map(({ reply }) => reply)).toEqual(Array(8).fill('v'));
  });
});
