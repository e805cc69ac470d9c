import { describe, expect, test } from 'vitest';
import { counterOf, History, placeInQueue, readersOf, readSpans } from '../../src/view/index.ts';
import { TraceIndex } from '../../src/view/why/trace-index.ts';
import { groundsOfBreach } from '../../src/view/why/violations.ts';
import { bundled, play, problemsOf, withSteps } from './play.ts';

const example = (name: string) => play(bundled(`examples/${name}`));
const tasksOf = (world, app: string) => [...world.apps.get(app).tasks.values()];

test.each([
  [['lock: []'], 'The list of locks is empty.'],
  [['lock: [a, b, a]'], '"a" is in the list twice.'],
  [
    ['lock: [a, b], kind: fenced'],
    'A list of locks goes with kind: reentrant, fair, read, write or spin, not with fenced.',
  ],
  [['lock: a, kind: redlock'], 'use topology: { kind: independent }.'],
  [['lock: a, kind: semaphore'], 'add "permits".'],
  [['lock: a, permits: 2'], '"permits" goes with "kind: semaphore".'],
  [['lock: a, kind: semaphore, permits: 2, onLost: stop'], 'never tells a task of a loss'],
  [['latch: a, count: 2, countDown: true'], 'A step does one thing, but this has "count" and "countDown".'],
  [['latch: a, hold: 1s'], '"hold" goes with "lock", not with "latch".'],
  [['limiter: a'], 'add "rate"'],
  [['lock: a', 'lock: a, kind: read'], '"a" is already an exclusive lock, so it cannot be a read-write lock.'],
  [['limiter: a, rate: 1', 'limiter: a, rate: 2'], '"a" is already a limiter of 1 per 1 s'],
])('%j is refused with its cause', (steps, cause) => {
  const text = withSteps('standalone', '1s', ...steps.map((step) => `app: app1, ${step}`));
  expect(problemsOf(text)).toEqual([expect.stringContaining(cause)]);
});

describe.each(['cluster', 'sentinel', 'replication', 'independent'])('on the %s topology', (topology) => {
  test('every kind is handed from one app to the other, and breaks no check', async () => {
    const kinds = ['fair', 'write', 'fenced', 'spin', 'semaphore, permits: 1', 'semaphore, permits: 1, lease: 9s'];
    if (topology === 'independent') kinds.push('redlock');
    const locks = [...kinds.map((kind, index) => `lock: k${index}, kind: ${kind}`), 'lock: [a, b]'];
    const steps = locks.flatMap((lock) => ['app1', 'app2'].map((app) => `at: 1s, app: ${app}, ${lock}, hold: 300ms`));
    const { holds, violations, all, events } = await play(withSteps(topology, '4s', ...steps));
    expect([...violations, ...all('step.failed')]).toEqual([]);
    expect(holds.map(({ end }) => end)).toEqual(Array(steps.length + 2).fill('released'));
    expect(readSpans(events, 4000).filter(({ toMs }) => toMs === 4000)).toEqual([]);
    const world = new History(events).worldAt(4000);
    expect([...tasksOf(world, 'app1'), ...tasksOf(world, 'app2')]).toEqual([]);
  });
});

describe('progress', () => {
  test('a fair waiter behind a frozen one is only waiting its turn', async () => {
    const fair = 'lock: a, kind: fair';
    const steps = [`app: app1, ${fair}, hold: 3s`, `at: 1s, app: app2, ${fair}`, `at: 2s, app: app1, ${fair}`];
    const { violations } = await play(withSteps('standalone', '30s', ...steps, 'at: 2500ms, freeze: app2'));
    expect(violations).toEqual([]);
  });

  test('a RedLock with no majority left is not free', async () => {
    const crashes = ['N1', 'N2', 'N3'].map((node) => `at: 1s, crash: ${node}`);
    const { violations, holds } = await play(
      withSteps('independent', '15s', ...crashes, 'at: 2s, app: app1, lock: a, kind: redlock'),
    );
    expect([...violations, ...holds]).toEqual([]);
  });
});

test('a RedLock is lost with its majority, and not with one node', async () => {
  const crashes = ['at: 2s, crash: N1', 'at: 35s, crash: N2', 'at: 35s, crash: N3'];
  const { holds, events } = await play(
    withSteps('independent', '80s', 'at: 1s, app: app1, lock: a, kind: redlock, hold: 75s', ...crashes),
  );
  const history = new History(events);
  expect(tasksOf(history.worldAt(34_000), 'app1')).toMatchObject([{ state: 'holding', nodes: { length: 4 } }]);
  expect(tasksOf(history.worldAt(80_000), 'app1')).toMatchObject([{ state: 'lost' }]);
  expect(holds).toMatchObject([{ kind: 'redlock', end: 'lost' }]);
});

test('the world shows places in a queue, readers, free permits and a count', async () => {
  const worldOf = async (name, atMs) => new History((await example(name)).events).worldAt(atMs);
  const queued = await worldOf('fair-lock', 3500);
  expect(['app3', 'app2'].map((app) => placeInQueue(queued, tasksOf(queued, app)[0]))).toEqual([1, 2]);
  expect(readersOf(await worldOf('read-write-lock', 3500), 'lock:prices')).toBe(2);
  expect(counterOf(await worldOf('semaphore', 1500), 'printers')).toBe(1);
  expect(counterOf(await worldOf('countdown-latch', 2500), 'ready')).toBe(1);
});

test('a repeated token is traced to the step of the counter that the replica missed', async () => {
  const { violations, holds, events } = await example('repeated-token');
  const violation = violations.find(({ check }) => check === 'fencing-order');
  expect(violation).toMatchObject({ apps: ['app1', 'app2'], token: 1, earlierToken: 1 });
  expect(holds.map(({ kind, token }) => [kind, token])).toEqual([
    ['fenced', 1],
    ['fenced', 1],
  ]);
  expect(groundsOfBreach(new TraceIndex(events), violation).counter).toMatchObject([
    { event: { node: 'B', key: 'redisson_lock_token:{lock:stock}' }, missedBy: 'B1' },
  ]);
});
