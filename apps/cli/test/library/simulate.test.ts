import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readTrace } from '@slotscope/sim-core/share';
import * as client from 'redisson-ts';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { isFaultError, LockLostError, search, simulate } from '../../dist/library/index.js';

const traceFolder = mkdtempSync(join(tmpdir(), 'slotscope-traces-'));
afterAll(() => rmSync(traceFolder, { recursive: true }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const ONE_NODE = { topology: { kind: 'standalone' }, duration: '10s' };
const failureOf = (running) => running.then(expect.unreachable, (error) => error);
const failure = (apps, options = {}) => failureOf(simulate(ONE_NODE, apps, { traceFolder, ...options }));
const ends = ({ holds }) => holds.map(({ end }) => end);
const holder = ({ redisson, sleep }) => redisson.getLock('a').withLock(() => sleep(3000));

test('an object, text and a file give one run, also at once and under fake timers', async () => {
  const path = join(traceFolder, 'one node.yaml');
  const text = '\ufefftopology: { kind: standalone }\r\nduration: 10s\r\n';
  writeFileSync(path, text);
  const alone = await simulate(ONE_NODE, { holder });
  expect(Object.keys(alone).join(' ')).toBe(
    'seed simulatedMs wallMs hash replies holds violations expectations unfired',
  );
  vi.useFakeTimers();
  const together = await Promise.all([ONE_NODE, text, pathToFileURL(path)].map((each) => simulate(each, { holder })));
  expect(together.map(({ hash }) => hash)).toEqual([alone.hash, alone.hash, alone.hash]);
});

test('a restart starts the function again, and the end leaves its hold open', async () => {
  const steps = [{ at: '1s', crash: 'app', for: '1s' }];
  const app = ({ redisson, sleep, starts }) => redisson.getLock(`a${starts}`).withLock(() => sleep(Infinity));
  const result = await simulate({ ...ONE_NODE, steps }, { app });
  expect(result.holds).toMatchObject([
    { lock: 'a1', to: 1000, end: 'crashed' },
    { lock: 'a2', to: 10_000, end: 'open' },
  ]);
});

test.each([
  [undefined, ({ redisson }) => redisson.getLock('a')],
  ['fair', ({ redisson }) => redisson.getFairLock('a')],
  ['spin', ({ redisson }) => redisson.getSpinLock('a')],
  ['fenced', ({ redisson }) => redisson.getFencedLock('a')],
  ['write', ({ redisson }) => redisson.getReadWriteLock('a').writeLock()],
  ['fair', ({ redisson }) => redisson.getMultiLock(redisson.getFairLock('a'))],
  ['redlock', async ({ redisson, clients }) => redisson.getRedLock(...(await clients()).map((c) => c.getLock('a')))],
])('the checks see work that outlasts the lease of kind %s', async (kind, lockOf) => {
  const app = async (tools) => (await lockOf(tools)).withLock(() => tools.sleep(4000), { leaseTime: 1000 });
  const topology = kind === 'redlock' ? { kind: 'independent', nodes: 3 } : ONE_NODE.topology;
  const tolerate = (error) => error instanceof client.LockLostError && error instanceof LockLostError;
  const result = await simulate({ ...ONE_NODE, topology }, { one: app, two: app }, { tolerate, traceFolder });
  expect(result.holds.map((hold) => `${hold.kind} ${hold.end}`)).toEqual([`${kind} lost`, `${kind} lost`]);
  expect(result.violations).toMatchObject([{ check: 'mutual-exclusion', lock: 'a' }]);
});

test('re-entry is one stay, and a downgraded writer shares with readers', async () => {
  const writer = async ({ redisson, sleep }) => {
    const lock = redisson.getReadWriteLock('a');
    const writing = await lock.writeLock().lock();
    const reading = await lock.readLock().lock({ owner: writing.owner });
    await writing.unlock();
    await sleep(3000);
    await reading[Symbol.asyncDispose]();
  };
  const reader = ({ redisson, sleep }) =>
    sleep(1000).then(() =>
      redisson
        .getReadWriteLock('a')
        .readLock()
        .withLock(() => sleep(500)),
    );
  const { holds, violations } = await simulate(ONE_NODE, { writer, reader });
  expect(holds.map(({ app, kind }) => `${app} ${kind}`)).toEqual(['writer write', 'writer read', 'reader read']);
  expect(violations).toEqual([]);
});

test('permits and hand-made locks are stays too', async () => {
  const app = async ({ redisson, sleep, inside }) => {
    const [plain, leased] = [redisson.getSemaphore('plain'), redisson.getPermitExpirableSemaphore('leased')];
    await Promise.all([plain.trySetPermits(2), leased.trySetPermits(1)]);
    await plain.acquire();
    const id = await leased.acquire({ leaseTime: 500 });
    await inside('own', () => sleep(2000));
    await Promise.all([leased.tryRelease(id), plain.release()]);
  };
  const result = await simulate(ONE_NODE, { one: app, two: app });
  expect(result.violations.map(({ lock }) => lock)).toEqual(['leased', 'own']);
  expect(ends(result).sort()).toEqual(['lost', 'lost', 'released', 'released', 'released', 'released']);
});

test('a rejection has its seed, its cause and a trace', async () => {
  const cause = new Error('oversold');
  const error = await failure({ shop: (tools) => holder(tools).then(() => Promise.reject(cause)) }, { seed: 9 });
  expect(error.cause).toBe(cause);
  expect(error.message).toMatch(/^shop rejected at 3.* Error: oversold\nWith seed 9\./);
  const { text, result, events } = await readTrace(new Blob([await readFile(error.tracePath)]));
  expect([text, result.seed, result.hash]).toEqual([error.scenario, 9, error.result.hash]);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['hold.began', 'step.failed']));
});

test('a rejection that nobody awaits fails the run, and only that run', async () => {
  const careless = ({ sleep }) => void sleep(5).then(() => Promise.reject(new Error('stray')));
  const [error, result] = await Promise.all([failure({ careless }), simulate(ONE_NODE, { holder })]);
  expect(error.message).toMatch(/careless did not await.*stray/);
  expect(ends(result)).toEqual(['released']);
});

test('real timers, fake timers, files and open sockets are named, and printing is not', async () => {
  const server = createServer((peer) => peer.resume()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const socket = connect(server.address().port, '127.0.0.1');
  onTestFinished(() => {
    socket.end();
    server.close();
  });
  await once(socket, 'connect');
  const messageOf = async (app) => (await failure({ app })).message;
  const timer = () => new Promise((resolve) => setTimeout(resolve, 50));
  expect(await messageOf(timer)).toMatch(/^app used a real timer.*\n.*simulate\.test\.ts:\d+/);
  expect(await messageOf(() => readFile(new URL(import.meta.url)))).toMatch(/^app used a real file/);
  expect(await messageOf(() => socket.write('query'))).toMatch(/^app used a real socket/);
  await simulate(ONE_NODE, { app: ({ sleep }) => sleep(1).then(() => console.log('An app may print.')) });
  vi.useFakeTimers();
  expect(await messageOf(timer)).toMatch(/^app used a real timer/);
});

test('only a function that waits on something outside gets a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await simulate(ONE_NODE, {
    stuck: ({ redisson }) => redisson.getLock('a').withLock(() => new Promise(() => {})),
    patient: ({ redisson }) => redisson.getBlockingQueue('jobs').take(),
  });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('stuck went no further after lock()')]]);
});

test.each([
  [() => simulate({ steps: [{ at: '1s', crash: 'holdr' }] }, { holder }), /holder.*\n.*crash: holdr/],
  [() => simulate('failover.yaml'), /file's URL/],
  [() => simulate(pathToFileURL(join(traceFolder, 'none.yaml'))), /Cannot read/],
  [() => simulate(ONE_NODE, holder), /functions by name/],
  [() => simulate(ONE_NODE, {}, { chek() {} }), /"check"/],
  [() => search(ONE_NODE, {}, { seeds: 0 }), /count/],
])('bad input names its cause: %#', (call, message) => expect(call()).rejects.toThrow(message));

test('a find has the failed assertion as its cause, and plays again', async () => {
  const scenario = { ...ONE_NODE, search: { faults: ['restart'], targets: 'apps' } };
  const apps = {
    app: async (tools) => {
      expect(tools.starts).toBe(1);
      await holder(tools);
    },
  };
  const find = await failureOf(search(scenario, apps, { seeds: 20, traceFolder }));
  expect(find.cause.name).toBe('AssertionError');
  expect(find.message).toContain(`With seed ${find.seed} and 1 added fault:`);
  const again = await failureOf(simulate(find.scenario, apps, { tolerate: isFaultError, traceFolder }));
  expect(again.result.hash).toBe(find.result.hash);
});

test('errors that faults must cause are counted, unless they are asked for', async () => {
  const scenario = {
    ...ONE_NODE,
    search: { faults: ['restart'], targets: 'nodes' },
    expect: [{ holds: 'mutual-exclusion' }],
  };
  const { tolerated } = await search(scenario, { holder }, { seeds: 10 });
  expect(tolerated.LockLostError).toBeGreaterThan(0);
  const find = await failureOf(search(scenario, { holder }, { seeds: 10, tolerate: () => false, traceFolder }));
  expect(find.cause).toBeInstanceOf(client.RedissonError);
});

test('state that outlives a run is refused', async () => {
  let runs = 0;
  const app = ({ redisson }) => redisson.getAtomicLong('runs').set(++runs);
  await expect(search(ONE_NODE, { app })).rejects.toThrow(/two different runs/);
});
