import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RedissonError } from '../src/core.ts';
import { after, B1, C, error, RESET, SILENCE } from './support/fake-nodes.ts';
import { cluster, track } from './support/world.ts';

const FAULTS = [
  RESET,
  SILENCE,
  ...[`MOVED 5968 ${B1}`, `ASK 5968 ${C}`, 'CLUSTERDOWN down', 'NOSCRIPT gone', 'OOM full'].map(error),
];

const answers = (...usual) =>
  fc.array(
    fc.tuple(fc.constantFrom(0, 5, 2000), fc.constantFrom(...usual, ...FAULTS)).map((pair) => after(...pair)),
    { maxLength: 8 },
  );

const script = fc.record({
  acquire: answers(null, 4000, 4000),
  renew: answers(1, 0),
  release: answers(1, 0),
  WAIT: answers(1, 0),
  SSUBSCRIBE: answers('OK'),
  CLUSTER: answers(),
  INFO: answers(),
});

const task = fc.record({
  owner: fc.constantFrom(undefined, 'job'),
  leaseTime: fc.constantFrom(undefined, 3000),
  waitTime: fc.constantFrom(undefined, 0, 5000),
  workMs: fc.nat(25_000),
  abortAtMs: fc.nat(30_000),
});

test('whatever the nodes answer, every call ends in a result or a typed error, and leaves no timer', async () => {
  const property = fc.asyncProperty(script, fc.array(task, { minLength: 1, maxLength: 4 }), async (scripted, tasks) => {
    const { lock, clock, nodes } = await cluster();
    for (const [kind, list] of Object.entries(scripted)) nodes.answer(kind, ...list);
    const results = tasks.map(({ workMs, abortAtMs, ...options }) => {
      const controller = new AbortController();
      clock.setTimer(abortAtMs, () => controller.abort(new RedissonError('aborted')));
      const work = () => new Promise((resolve) => clock.setTimer(workMs, () => resolve('done')));
      return track(lock.withLock(work, { ...options, signal: controller.signal }));
    });
    await clock.advance(600_000);
    expect(results.filter(({ value, error }) => value !== 'done' && !(error instanceof RedissonError))).toEqual([]);
    expect(clock.timers.size).toBe(0);
  });
  await fc.assert(property, { seed: 5968, numRuns: 100 });
});
