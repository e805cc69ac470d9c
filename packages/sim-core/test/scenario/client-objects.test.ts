import { setImmediate as drain } from 'node:timers/promises';
import { keySlot, NotificationsOffError, OutcomeUnknownError, Redisson } from 'redisson-ts/core';
import { describe, expect, test } from 'vitest';
import { Process } from '../../src/network/host.ts';
import { ClientTracer } from '../../src/scenario/run/client-tracer.ts';
import { endpointOf } from '../../src/scenario/run/endpoint.ts';
import { simulatedPorts } from '../../src/scenario/run/ports.ts';
import { sleep as sleepIn } from '../../src/scenario/run/tasks.ts';
import { CLUSTER, SENTINEL, Simulation, STANDALONE } from '../support/simulation.ts';

/** In slot 5968, on node B. */
const KEY = 'lock:stock';
const SLOT = keySlot(KEY);
const CONFIG = {
  cluster: { 'cluster-node-timeout': '2000' },
  sentinel: { 'down-after-milliseconds': '2000', 'failover-timeout': '4000' },
};

/** Runs `body` under virtual time. `writes` has each write of a client: its node, then the names of its commands. */
async function simulate(topology, body, options = {}) {
  const config = { 'notify-keyspace-events': 'Egx', ...CONFIG[topology.kind] };
  const world = new Simulation(topology, { config, ...options });
  const { kernel, network, deployment } = world;
  const tester = new Process(network.addHost('tester', 'app'));
  const writes: string[][] = [];
  let appCount = 0;
  const connect = (endpoint = endpointOf(topology, deployment.nodes)) => {
    const app = `app${++appCount}`;
    const ports = simulatedPorts(network, new Process(network.addHost(app, 'app')), new ClientTracer(network, app));
    const recording = async (address, ...rest) => {
      const { send, close } = await ports.connect(address, ...rest);
      const record = (commands) => writes.push([network.hostAt(address).name, ...commands.map(([name]) => name)]);
      return { close, send: (commands, request) => record(commands) && send(commands, request) };
    };
    return Redisson.connect(endpoint, { ...ports, connect: recording });
  };
  const ask = async (node: string, ...command) =>
    (await connect({ url: `redis://${world.node(node).address}` })).command(command);
  let isOver = false;
  const outcome = body({ world, writes, connect, ask, sleep: (durationMs) => sleepIn(tester, durationMs) });
  Promise.allSettled([outcome]).then(() => {
    isOver = true;
  });
  try {
    for (await drain(); !isOver; await drain()) {
      kernel.settleAsyncCode();
      if (kernel.runWhileSynchronous(90_000)) throw new Error('Still waiting after 90 s');
    }
    await outcome;
  } finally {
    world.close();
  }
}

/** Opens the move of KEY's slot from B to A, and returns what closes it. */
async function beginMove(ask) {
  const [a, b] = [await ask('A', 'CLUSTER', 'MYID'), await ask('B', 'CLUSTER', 'MYID')];
  await ask('A', 'CLUSTER', 'SETSLOT', SLOT, 'IMPORTING', b);
  await ask('B', 'CLUSTER', 'SETSLOT', SLOT, 'MIGRATING', a);
  return async () => {
    for (const node of ['A', 'B']) await ask(node, 'CLUSTER', 'SETSLOT', SLOT, 'NODE', a);
  };
}

/** Two dependent calls on KEY, and one on each other master. */
function mixedBatch(redisson) {
  const batch = redisson.createBatch();
  batch.getMap(KEY).put('field', 'value');
  batch.getAtomicLong('a').incrementAndGet();
  batch.getAtomicLong('b').incrementAndGet();
  batch.getMap(KEY).get('field');
  return batch.execute();
}

const MIXED_RESULTS = [null, 1n, 1n, 'value'];

describe('a batch', () => {
  test('makes one write to each master', () =>
    simulate(CLUSTER, async ({ connect, writes }) => {
      const batch = (await connect()).createBatch();
      for (let index = 0; index < 90; index++) batch.getMap(`map:${index}`).put('field', 'value');
      writes.length = 0;
      expect(await batch.execute()).toEqual(Array(90).fill(null));
      expect(writes.map(([node]) => node).sort()).toEqual(['A', 'B', 'C']);
    }));

  test('follows ASK in one more write, with ASKING before each command', () =>
    simulate(CLUSTER, async ({ connect, writes, ask }) => {
      const redisson = await connect();
      await beginMove(ask);
      writes.length = 0;
      expect(await mixedBatch(redisson)).toEqual(MIXED_RESULTS);
      expect(writes.slice(3)).toEqual([['A', 'ASKING', 'EVAL', 'ASKING', 'HGET']]);
    }));

  test("follows ASK for a key although a message went to the channel of the key's name", () =>
    simulate(CLUSTER, async ({ connect, ask }) => {
      const batch = (await connect()).createBatch();
      await beginMove(ask);
      expect(await batch.execute([batch.getQueue(KEY).add('a'), batch.getTopic(KEY).publish('a')])).toEqual([true, 0]);
    }));

  test('follows MOVED in one more write, and remembers it', () =>
    simulate(CLUSTER, async ({ connect, writes, ask }) => {
      const redisson = await connect();
      await (await beginMove(ask))();
      writes.length = 0;
      expect(await mixedBatch(redisson)).toEqual(MIXED_RESULTS);
      await redisson.getMap(KEY).size();
      expect(writes.slice(3)).toEqual([
        ['A', 'EVAL', 'HGET'],
        ['A', 'HLEN'],
      ]);
    }));

  test('waits out a failover, and repeats nothing that ran', () =>
    simulate(CLUSTER, async ({ connect, world, sleep }) => {
      const redisson = await connect();
      world.crash('B');
      await sleep(1000);
      expect(await mixedBatch(redisson)).toEqual(MIXED_RESULTS);
    }));

  test('after a lost reply repeats a read, but not a write, nor a read that a write may have overtaken', () =>
    simulate(STANDALONE, async ({ connect, world, sleep }) => {
      const redisson = await connect();
      const batch = redisson.createBatch();
      const counter = batch.getAtomicLong(KEY);
      const calls = Promise.allSettled([counter.get(), counter.incrementAndGet(), batch.getBucket('other').get()]);
      world.freeze(world.names[0]);
      batch.execute().catch(() => {});
      await sleep(3100);
      world.thaw(world.names[0]);
      expect(await calls).toMatchObject([
        { reason: { name: 'TimeoutError' } },
        { reason: expect.any(OutcomeUnknownError) },
        { value: null },
      ]);
      expect(await redisson.getAtomicLong(KEY).get()).toBeLessThanOrEqual(1n);
    }));
});

test.each([
  ['cluster', 'crash', CLUSTER, 'B'],
  ['cluster', 'freeze', CLUSTER, 'B'],
  ['sentinel', 'crash', SENTINEL, 'M'],
  ['sentinel', 'freeze', SENTINEL, 'M'],
])("on a %s, takes, transfers and listeners go on after the master's %s", (_, fault, topology, master) =>
  simulate(topology, async ({ connect, world, sleep }) => {
    const redisson = await connect();
    const queue = redisson.getBlockingQueue(KEY);
    const bucket = redisson.getBucket(`{${KEY}}:bucket`);
    const heard = [];
    await redisson.getTopic(KEY).addListener((message) => heard.push(message));
    await bucket.addListener('deleted', () => heard.push('deleted'));
    await redisson.getDelayedQueue(queue).offer('due in the outage', 2000);
    const before = queue.take();
    await sleep(1000);
    world[fault](master);
    const during = queue.take();
    await sleep(15_000);
    await queue.put('after');
    expect([await before, await during]).toEqual(['due in the outage', 'after']);
    await redisson.getTopic(KEY).publish('news');
    await bucket.set('a');
    await bucket.delete();
    await sleep(100);
    expect(heard).toEqual(['news', 'deleted']);
  }),
);

test('a take goes on when its master is demoted, and when its slot moves', () =>
  simulate(CLUSTER, async ({ connect, ask, sleep }) => {
    const queue = (await connect()).getBlockingQueue(KEY);
    const takes = [queue.take(), queue.take()];
    await (await beginMove(ask))();
    await queue.put('moved');
    expect(await takes[0]).toBe('moved');
    await sleep(500);
    await ask('A1', 'CLUSTER', 'FAILOVER');
    await sleep(1000);
    await queue.put('demoted');
    expect(await takes[1]).toBe('demoted');
  }));

test('a take outlasts a server that is out of memory', () =>
  simulate(STANDALONE, async ({ connect, sleep }) => {
    const redisson = await connect();
    const queue = redisson.getBlockingQueue(KEY);
    await redisson.getBucket('ballast').set('a');
    await redisson.command(['CONFIG', 'SET', 'maxmemory', 1]);
    await expect(queue.put('refused')).rejects.toThrow('OOM');
    const take = queue.take();
    await sleep(3000);
    await redisson.command(['CONFIG', 'SET', 'maxmemory', 0]);
    await queue.put('a');
    expect(await take).toBe('a');
  }));

test("a map's iteration misses no entry when another node takes over in the middle", () =>
  simulate(CLUSTER, async ({ connect, ask, sleep }) => {
    const map = (await connect()).getMap(KEY);
    await map.putAll(Array.from({ length: 600 }, (_, index) => [`${index}`, 'a']));
    const keys = [];
    for await (const [key] of map) {
      if (keys.push(key) > 1) continue;
      await ask('B1', 'CLUSTER', 'FAILOVER');
      await sleep(1000);
    }
    expect(new Set(keys).size).toBe(600);
    expect(keys.length).toBeGreaterThan(600);
  }));

test('client fault: a topic listener is restored after a restart under Sentinel, and new ones succeed', () =>
  simulate(SENTINEL, async ({ connect, world, sleep }) => {
    const redisson = await connect();
    const heard = [];
    await redisson.getTopic('old').addListener((message) => heard.push(message));
    world.crash('M');
    await sleep(300);
    world.restart('M');
    await sleep(5000);
    await redisson.getTopic('new').addListener((message) => heard.push(message));
    for (const name of ['old', 'new']) await redisson.getTopic(name).publish(name);
    await sleep(100);
    expect(heard).toEqual(['old', 'new']);
  }));

test('a key listener names the master whose notifications are off, and subscribes nowhere', () =>
  simulate(
    CLUSTER,
    async ({ connect, world, writes }) => {
      const bucket = (await connect()).getBucket(KEY);
      const error = await bucket.addListener('expired', () => {}).catch((cause) => cause);
      expect(error).toBeInstanceOf(NotificationsOffError);
      expect(error.message).toMatch(new RegExp(`^${world.node('C').address} .* must include "Ex"`));
      expect(writes.flat()).not.toContain('SUBSCRIBE');
    },
    { nodes: { C: { 'notify-keyspace-events': 'Eg' } } },
  ));

test("a key listener hears its client's database only", () =>
  simulate(STANDALONE, async ({ connect, world, sleep }) => {
    const url = `redis://${world.node(world.names[0]).address}`;
    const buckets = [await connect({ url }), await connect({ url: `${url}/2` })].map((each) => each.getBucket(KEY));
    const heard = [];
    for (const [index, bucket] of buckets.entries()) await bucket.addListener('expired', () => heard.push(index));
    await buckets[1].set('a', { timeToLive: 10 });
    await sleep(1000);
    expect(heard).toEqual([1]);
  }));
