import { expect, onTestFinished } from 'vitest';
import { type ClientEvent, type ClientSettings, Redisson } from '../../src/core.ts';
import { FakeClock } from './fake-clock.ts';
import { A, FakeNodes, replicas } from './fake-nodes.ts';

/** In slot 5968, on node B. */
export const LOCK = 'lock:stock';

/** A promise's state, to read after the clock has moved. */
export function track<Value>(promise: Promise<Value>): { value?: Value; error?: Error } {
  const state = {};
  promise.then(
    (value) => Object.assign(state, { value }),
    (error) => Object.assign(state, { error }),
  );
  return state;
}

/** Fake ports. With this `random`, the first retry waits 750 ms and later ones 1500 ms. */
export function fakePorts() {
  const clock = new FakeClock();
  const nodes = new FakeNodes(clock);
  return { clock, nodes, ports: { clock, connect: nodes.connect, random: () => 0.5 } };
}

/** A connected client. Every test that uses one also shows that shutdown leaves nothing, and every request ends. */
export async function start(options, prepare: (nodes: FakeNodes) => void) {
  const { clock, nodes, ports } = fakePorts();
  prepare(nodes);
  const events: (ClientEvent & { atMs: number })[] = [];
  const onEvent = (event: ClientEvent) => events.push({ ...event, atMs: clock.monotonicMs() });
  const seen = (type: ClientEvent['type']) => events.filter((event) => event.type === type);
  const clientTimers = new Set();
  const setTimer = (delayMs: number, callback: () => void) => {
    const cancel = clock.setTimer(delayMs, () => clientTimers.delete(cancel) && callback());
    clientTimers.add(cancel);
    return () => clientTimers.delete(cancel) && cancel();
  };
  const redisson = await Redisson.connect(
    { onEvent, ...options },
    { ...ports, clock: { monotonicMs: () => clock.monotonicMs(), wallMs: () => clock.wallMs(), setTimer } },
  );
  onTestFinished(async () => {
    await redisson.shutdown();
    await clock.advance();
    expect({ timers: clientTimers.size, sockets: nodes.sockets.size }).toEqual({ timers: 0, sockets: 0 });
    expect(seen('request.finished')).toHaveLength(seen('request.started').length);
    expect(seen('connection.closed')).toHaveLength(seen('connection.opened').length);
  });
  const startUp = nodes.log.splice(0);
  return { redisson, lock: redisson.getLock(LOCK), clock, nodes, events, seen, startUp };
}

export function single(settings: ClientSettings = {}, prepare = (_: FakeNodes) => {}) {
  return start({ url: `redis://${A}`, ...settings }, prepare);
}

/** Three masters with a replica each. */
export function cluster(settings: ClientSettings = {}, prepare = (_: FakeNodes) => {}) {
  return start({ cluster: [`redis://${A}`], ...settings }, (nodes) => {
    nodes.usually.INFO = replicas(1);
    prepare(nodes);
  });
}
