import { Random } from '../../packages/sim-core/src/kernel/random.ts';

/** A scenario file, as data. */
export interface Setup {
  title: string;
  seed: number;
  steps: object[];
  [key: string]: unknown;
}

/** Tasks start, and faults are aimed, within this time. */
export const BUSY_MS = 6000;

/** When an operator closes half-moved slots, when the late task starts, and when the run ends. */
export interface Timeline {
  repairMs: number;
  lateMs: number;
  endMs: number;
}
export const SHORT: Timeline = { repairMs: 15_000, lateMs: 21_000, endMs: 25_000 };
/** Leaves a Sentinel's TILT time to end, and then all the time that the `convergence` check allows. */
export const LONG: Timeline = { repairMs: 25_000, lateMs: 80_000, endMs: 110_000 };

/** The step whose task comes after the faults, and must get its lock. */
export const LATE = 'late';
/** The step, repeated at the very end, at which timers are counted. */
export const AUDIT = 'audit';

const LOCKS = [
  'reentrant',
  'nested',
  'fair',
  'read-write',
  'fenced',
  'spin',
  'multi',
  'semaphore',
  'expirable-semaphore',
  'setnx-expire',
  'set-nx-px',
  'set-nx-px-del',
] as const;

type Topology = 'standalone' | 'replication' | 'sentinel' | 'cluster' | 'independent';
type Lock = (typeof LOCKS)[number] | 'redlock';

/** Setups take these in turn. Independent nodes differ from one node only under a RedLock. */
export const PAIRS: readonly (readonly [Topology, Lock])[] = LOCKS.flatMap((lock, index) => [
  ...(['standalone', 'replication', 'sentinel', 'cluster'] as const).map((topology) => [topology, lock] as const),
  ...(index % 3 === 0 ? [['independent', 'redlock'] as const] : []),
]);

/** Neighbouring seeds share a setup, which then has to be read and surveyed only once. */
export const SEEDS_PER_SETUP = 5;

const APPS = ['app1', 'app2'];

class Dice extends Random {
  pick<Choice>(...choices: Choice[]): Choice {
    return choices[this.below(choices.length)] as Choice;
  }

  /** Usually nothing. */
  rarely(choice: object): object {
    return this.below(5) === 0 ? choice : {};
  }
}

/** Nodes, apps and tasks, with no fault yet. Every timeout is short, so that little time must be simulated. */
export function setupOf(index: number, { lateMs, endMs }: Timeline): Setup {
  const dice = new Dice(index, 'soak');
  const [topology, lock] = PAIRS[index % PAIRS.length] as [Topology, Lock];
  const client = clientOf(dice, topology);
  const terms = termsOf(dice, lock);
  const tasks = APPS.map((app) => ({
    app,
    at: `${200 + dice.below(1000)}ms`,
    every: dice.pick('2s', '3s', '5s'),
    until: `${BUSY_MS}ms`,
    ...terms(),
    ...dice.rarely({ workers: 2 }),
  }));
  // Its lease outlasts the run, so that a key which its unlock leaves behind is still there to be seen.
  const late = { id: LATE, at: `${lateMs}ms`, app: dice.pick(...APPS), ...terms('20ms'), wait: '15s' };
  return {
    title: `${lock} on ${topology}`,
    seed: index,
    topology: shapeOf(dice, topology),
    config: configOf(dice, topology),
    duration: `${endMs}ms`,
    apps: Object.fromEntries(APPS.map((app) => [app, { client }])),
    steps: [
      ...tasks,
      { ...late, ...(lock !== 'semaphore' && { lease: '1min' }) },
      { id: AUDIT, at: `${endMs - 300}ms`, every: '130ms', app: 'app1', do: [{ work: '1ms' }] },
    ],
  };
}

function shapeOf(dice: Dice, kind: Topology): object {
  if (kind === 'independent') return { kind, nodes: dice.pick(3, 3, 5) };
  if (kind === 'cluster') return { kind, replicas: dice.pick(1, 1, 1, 1, 1, 1, 0, 2) };
  return kind === 'standalone' ? { kind } : { kind, replicas: dice.pick(1, 2) };
}

function configOf(dice: Dice, topology: Topology): object {
  const persistence = dice.pick<object>(
    { save: '' },
    { save: '2 1' },
    { appendonly: 'yes' },
    { appendonly: 'yes', appendfsync: 'always' },
  );
  if (topology === 'standalone' || topology === 'independent') return persistence;
  return {
    ...persistence,
    'repl-diskless-sync-delay': dice.pick(0, 1),
    ...dice.rarely({ 'repl-backlog-size': 100 }),
    ...dice.rarely({ 'repl-timeout': 4, 'repl-ping-replica-period': 1 }),
    ...(topology === 'cluster' && {
      'cluster-node-timeout': dice.pick(1500, 2500),
      ...dice.rarely({ 'cluster-require-full-coverage': 'no' }),
    }),
    ...(topology === 'sentinel' && { 'down-after-milliseconds': dice.pick(1500, 2500), 'failover-timeout': 4000 }),
  };
}

function clientOf(dice: Dice, topology: Topology): object {
  const isReplicated = topology !== 'standalone' && topology !== 'independent';
  return {
    lockWatchdogTimeout: dice.pick(2000, 4000),
    timeout: dice.pick(500, 1000),
    connectTimeout: 1000,
    retryDelay: dice.pick(200, 500),
    retryAttempts: dice.pick(0, 2, 4),
    slavesSyncTimeout: 300,
    scanInterval: 4000,
    ...dice.rarely({ onRenewalError: 'stop' }),
    ...dice.rarely({ connectionPoolSize: 1 }),
    ...(isReplicated && {
      ...dice.pick<object>({ checkLockSyncedSlaves: false }, {}, { minSyncedSlaves: 'all' }),
      ...dice.rarely({ readMode: 'SLAVE' }),
    }),
    ...(topology === 'cluster' && dice.rarely({ shardedSubscriptionMode: 'OFF' })),
  };
}

/** Each call gives one step's way of taking the lock. */
function termsOf(dice: Dice, lock: Lock): (hold?: string) => object {
  const memberKind = dice.pick('reentrant', 'fair', 'write', 'spin');
  const permits = dice.pick(1, 2);
  return (hold = dice.pick('20ms', '300ms', '1200ms', '2500ms')) => {
    const lease = dice.pick('2s', '4s');
    const limited = { wait: dice.pick('0s', '1s', '4s') };
    const plain = { lock: 'job', ...dice.pick<object>({}, limited) };
    const renewable = { ...plain, ...dice.pick<object>({}, {}, { lease }), ...dice.rarely({ onLost: 'ignore' }) };
    switch (lock) {
      case 'nested':
        return { ...renewable, do: [{ lock: 'job', hold, ...dice.rarely({ lease }) }, { work: '200ms' }] };
      case 'read-write':
        return { ...renewable, hold, kind: dice.pick('read', 'write') };
      case 'multi':
        return { ...renewable, hold, kind: memberKind, lock: dice.pick(['job', 'b'], ['b', 'job'], ['job', 'b', 'c']) };
      // These two can be lost for good by design, so nobody waits for ever.
      case 'semaphore':
        return { lock: 'job', hold, kind: lock, permits, ...limited };
      case 'setnx-expire':
        return { ...plain, hold, kind: lock, lease, ...limited };
      case 'expirable-semaphore':
        return { lock: 'job', hold, kind: 'semaphore', permits, lease, ...dice.pick<object>({}, limited) };
      case 'set-nx-px':
      case 'set-nx-px-del':
        return { ...plain, hold, kind: lock, lease };
      default:
        return { ...renewable, hold, kind: lock };
    }
  };
}
