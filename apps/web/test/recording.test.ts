import { setImmediate } from 'node:timers/promises';
import { parseScenario, runScenario } from '@slotscope/sim-core';
import { loadLuaEngine } from '@slotscope/sim-core/lua';
import { History } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { Recorder } from '../src/simulation/recording.ts';
import { PAGE_LIMITS, TraceSender } from '../src/simulation/worker/trace-sender.ts';

const lua = await loadLuaEngine();
const TRAFFIC = `
duration: 40s
apps: { app1: {} }
steps:
  - { at: 1s, app: app1, traffic: { keys: 100, writes: 0.5 }, every: 50ms }
`;

/** Runs a scenario through the Worker's end and the page's, with a message's copying in between. */
async function record(text, like = undefined) {
  const scenario = parseScenario(text).base;
  const recorder = new Recorder(like);
  const send = (message) => 'batch' in message && recorder.add(structuredClone(message.batch));
  const sender = new TraceSender(send, like?.batchHashes);
  const traced = [];
  const onEvent = (event, trace) => {
    traced.push(event);
    sender.read(event, trace);
  };
  const result = await runScenario(scenario, { lua, drain: setImmediate, onEvent });
  sender.flush(result.hash);
  return { recording: recorder.finish(result), traced };
}

const { recording: original } = await record(TRAFFIC);

test('a fork shares the events before it, and is otherwise what a fresh run gives', async () => {
  const { recording, traced } = await record(`${TRAFFIC}  - { at: 30s, crash: A }`, original);
  expect(recording.history.events[8000]).toBe(original.history.events[8000]);
  expect(recording.history.events).toEqual(traced);
  for (const timeMs of [29_000, 5000, 31_000, 31_500, 40_000]) {
    expect(recording.history.worldAt(timeMs)).toEqual(new History(traced).worldAt(timeMs));
  }
  expect(recording.history.worldAt(31_000).nodes.get('A').status).toBe('crashed');
  expect(original.history.worldAt(31_000).nodes.get('A').status).toBe('up');
});

test('a long run offers its start once, as a recording that the rest leaves alone', async () => {
  const scenario = parseScenario(`${TRAFFIC.replace('40s', '3min')}  - { at: 5s, crash: A }`).base;
  const recorder = new Recorder();
  const starts = [];
  const send = (message) => {
    if ('batch' in message) recorder.add(message.batch);
    if ('soFar' in message) starts.push(recorder.soFar(structuredClone(message.soFar)));
  };
  const sender = new TraceSender(send, [], scenario.durationMs, 15_000);
  const result = await runScenario(scenario, { lua, drain: setImmediate, onEvent: sender.read });
  sender.flush(result.hash);
  const whole = recorder.finish(result);

  expect(starts).toHaveLength(1);
  const [{ readyMs, history, keyEvents, result: soFar }] = starts;
  expect(readyMs).toBeGreaterThan(15_000);
  expect(readyMs).toBeLessThan(30_000);
  expect(history.events).toEqual(whole.history.events.slice(0, history.events.length));
  expect(history.events.at(-1).at).toBe(readyMs);
  expect(keyEvents.at(-1).at).toBeLessThanOrEqual(readyMs);
  expect([soFar.hash, whole.readyMs]).toEqual(['', 180_000]);
});

test('a saved trace is indexed as its run was', () => {
  const recorder = new Recorder();
  recorder.addSaved(original.history.events);
  const { flights, changesMs } = recorder.finish(original.result);
  expect([flights.length, changesMs]).toEqual([original.flights.length, original.changesMs]);
});

test('a run that ends sooner takes nothing of the longer one that it is like', async () => {
  const { recording, traced } = await record(TRAFFIC.replace('40s', '20s'), original);
  expect(recording.history.events.length).toBe(traced.length);
});

test('twenty requests a second change the stage about once a second, and are no part of the story', () => {
  const changesMs = original.changesMs.filter((ms) => ms > 2000);
  expect(changesMs).toEqual(expect.arrayContaining([3000, 4000, 40_000]));
  expect(changesMs.length).toBeLessThan(2 * 38);
  expect(original.keyEvents).toEqual([]);
  expect(original.stopsMs).toEqual([0, 40_000]);
});

test('an integer beyond 2^53 reaches the page exactly', async () => {
  const { recording } = await record('steps: [{ at: 1s, node: B, command: INCRBY c 9007199254740993 }]');
  expect(recording.history.events.find(({ type }) => type === 'step.answered').reply).toBe(9007199254740993n);
});

test('the first event past the limit is refused, once', () => {
  const sent = [];
  const sender = new TraceSender((message) => sent.push(message));
  for (const id of [-1, 0, 1]) sender.read({ id: PAGE_LIMITS.events + id, at: 7000 + id }, { hash: '', bytes: 0 });
  expect(sent).toEqual([{ failure: { reason: 'too-many-events', limit: PAGE_LIMITS.events, atMs: 7000 } }]);
});
