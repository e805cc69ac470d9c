import { describe, expect, test } from 'vitest';
import { InvalidArgumentError, OutcomeUnknownError, Redisson, ReplyError, TimeoutError } from '../src/core.ts';
import { A, after, B, B1, C, error, RESET, SILENCE, slots } from './support/fake-nodes.ts';
import { cluster, fakePorts, LOCK, single, track } from './support/world.ts';

const moved = (address) => error(`MOVED 5968 ${address}`);
const ask = (address) => error(`ASK 5968 ${address}`);
const wire = (nodes) => nodes.log.splice(0).map(({ address, command }) => `${address} ${command[0]}`);

describe('connecting', () => {
  test('prepares each master, so that an acquire is one write on a connection that is already open', async () => {
    const { lock, nodes, events, seen, startUp } = await cluster();
    expect(
      seen('connection.opened')
        .map(({ address, use }) => `${address} ${use}`)
        .sort(),
    ).toEqual([A, B, C].flatMap((address) => [`${address} leased`, `${address} shared`]));
    expect(startUp.map(({ request }) => request)).toEqual(seen('request.started').map(({ request }) => request));
    const eventCount = events.length;

    await lock.lock();
    const [{ request }] = nodes.log;
    expect(wire(nodes)).toEqual([`${B} EVAL`, `${B} WAIT`]);
    expect(events.slice(eventCount)).toMatchObject([
      { type: 'request.started', request, operation: 'lock.acquire', key: LOCK, slot: 5968 },
      { type: 'request.routed', request, address: B, route: 'slot-map', use: 'leased' },
      { type: 'request.finished', request },
      { type: 'lock.acquired', lock: LOCK, holdCount: 1, ttlMs: 30_000, watchdog: true },
    ]);
  });

  test('succeeds while a seed and master is down', async () => {
    const { redisson } = await cluster({ cluster: [`redis://${A}`, `redis://${C}`] }, (nodes) => nodes.crash(A));
    expect(await redisson.command(['GET', LOCK])).toBe('OK');
  });

  test('gives up on a silent host at connectTimeout', async () => {
    const { clock, nodes, ports } = fakePorts();
    nodes.unreachable.set(A, SILENCE);
    const connecting = track(Redisson.connect({ url: `redis://${A}`, connectTimeout: 500 }, ports));
    await clock.advance(500);
    expect(connecting.error).toBeInstanceOf(TimeoutError);
  });

  test('leaves an idle client with no timer', async () => {
    expect((await cluster()).clock.timers.size).toBe(0);
  });
});

describe('redirects', () => {
  test('MOVED changes that one slot, and reloads nothing', async () => {
    const { redisson, nodes, seen } = await cluster();
    nodes.answer('GET', moved(C));
    for (const key of [LOCK, LOCK, 'c']) await redisson.command(['GET', key]);
    expect(wire(nodes)).toEqual([`${B} GET`, `${C} GET`, `${C} GET`, `${B} GET`]);
    expect(seen('slotmap.changed')).toMatchObject([{ slot: 5968, address: C }]);
  });

  test('MOVED to an unknown node reloads the map from that node', async () => {
    const { redisson, clock, nodes, seen } = await cluster();
    nodes.answer('GET', moved(B1));
    nodes.usually.CLUSTER = slots(B1);
    await redisson.command(['GET', LOCK]);
    await clock.advance();
    expect(nodes.sent('CLUSTER')).toMatchObject([{ address: B1 }]);
    expect(seen('slotmap.loaded')[1].ranges[1]).toEqual({ first: 5461, last: 10922, address: B1 });
    expect([...nodes.sockets].filter(({ address }) => address === B)).toEqual([]);
  });

  test('a redirect with no host means the host that sent it', async () => {
    const { redisson, nodes } = await cluster();
    nodes.answer('GET', ask(':2'));
    await redisson.command(['GET', LOCK]);
    expect(nodes.sent('GET')[1].address).toBe('b:2');
  });

  test('ASK is followed with ASKING, again after NOSCRIPT, and never changes the map', async () => {
    const { lock, nodes, seen } = await cluster();
    nodes.answer('acquire', ask(C), null, ask(C), error('NOSCRIPT No matching script.'), null);
    await lock.lock();
    expect(wire(nodes)).toEqual([`${B} EVAL`, `${B} WAIT`, `${C} ASKING`, `${C} EVAL`, `${C} WAIT`]);
    await lock.lock();
    expect(wire(nodes).slice(2)).toEqual(
      ['ASKING', 'EVALSHA', 'WAIT', 'ASKING', 'EVAL', 'WAIT'].map((name) => `${C} ${name}`),
    );
    expect(seen('slotmap.changed')).toEqual([]);
  });

  test('nodes that redirect to each other get a pause, and in the end an error', async () => {
    const { redisson, clock, nodes, seen } = await cluster({ retryAttempts: 1 });
    nodes.usually.GET = moved(C);
    const reply = track(redisson.command(['GET', LOCK]));
    await clock.advance(750);
    expect(seen('request.retrying')).toHaveLength(1);
    expect(reply.error).toEqual(new ReplyError(`MOVED 5968 ${C}`));
  });

  test('without a slot cache every request is a guess', async () => {
    const { redisson, nodes, events, seen } = await cluster({ slotCache: false });
    nodes.answer('GET', moved(C), 'x', moved(C), 'x');
    for (const key of [LOCK, LOCK]) await redisson.command(['GET', key]);
    expect(
      seen('request.routed')
        .slice(-4)
        .map(({ route }) => route),
    ).toEqual(['guess', 'moved', 'guess', 'moved']);
    expect(events.filter(({ type }) => type.startsWith('slotmap'))).toEqual([]);
  });
});

describe('failures', () => {
  test.each([
    ['TRYAGAIN', 0],
    ['LOADING', 0],
    ['CLUSTERDOWN', 2],
    ['NOREPLICAS', 2],
    ['READONLY', 2],
  ])('%s is retried after a delay, with %i reloads and no new map', async (code, reloadCount) => {
    const { redisson, clock, nodes, seen } = await cluster({ scanInterval: 5000 });
    nodes.answer('INCR', error(`${code} not now`), error(`${code} not now`), 7);
    const reply = track(redisson.command(['INCR', LOCK]));
    await clock.advance(5000);
    expect([reply.value, nodes.sent('INCR').map(({ atMs }) => atMs)]).toEqual([7, [0, 750, 2250]]);
    expect([nodes.sent('CLUSTER').length, seen('slotmap.loaded').length]).toEqual([reloadCount, 1]);
  });

  test('a write that was never sent goes to the new master as soon as that is known', async () => {
    const { redisson, nodes } = await cluster();
    nodes.crash(B);
    nodes.usually.CLUSTER = slots(B1);
    await redisson.command(['INCR', LOCK]);
    expect(nodes.sent('INCR')).toMatchObject([{ address: B1, atMs: 0 }]);
  });

  test('an ASK to a node that is down is retried at the usual pace', async () => {
    const { redisson, clock, nodes } = await cluster();
    nodes.crash(C);
    nodes.usually.GET = ask(C);
    track(redisson.command(['GET', LOCK]));
    await clock.advance(1000);
    expect(nodes.sent('GET').map(({ atMs }) => atMs)).toEqual([0, 750]);
  });

  test.each([RESET, SILENCE])('after %s a read is sent again, and a write is not', async (fault) => {
    const { redisson, clock, nodes } = await single();
    nodes.answer('INCR', fault);
    const [write, read] = [track(redisson.command(['INCR', 'k'])), track(redisson.command(['GET', 'k']))];
    await clock.advance(10_000);
    expect([write.error, read.value]).toEqual([expect.any(OutcomeUnknownError), 'OK']);
    expect([nodes.sent('INCR').length, nodes.sent('GET').length]).toEqual([1, 2]);
  });

  test('a listener that throws does not disturb the client', async () => {
    const { ports } = fakePorts();
    const onEvent = () => {
      throw new Error('faulty logger');
    };
    const redisson = await Redisson.connect({ url: `redis://${A}`, onEvent }, ports);
    expect(await redisson.getLock(LOCK).withLock(() => 'done')).toBe('done');
  });
});

describe('commands', () => {
  test.each([
    [['get', 'b'], 'b'],
    [['EVAL', 'return 1', 1, 'b', 'c'], 'b'],
    [['EVAL', 'return 1', 4e9, 'b'], 'b'],
    [['OBJECT', 'ENCODING', 'b'], 'b'],
    [['XREAD', 'COUNT', 2, 'STREAMS', 'b', 0], 'b'],
    [['JSON.GET', 'b'], 'b'],
    [['constructor', 'b'], 'b'],
    [['GET', 12], '12'],
    [['PING', 'b'], undefined],
  ])('%j is routed by the key %s', async (command, key) => {
    const { redisson, seen } = await cluster();
    await redisson.command(command);
    expect(seen('request.started').at(-1).key).toBe(key);
  });

  test.each([
    [[]],
    ['GET k'],
    [['GET', null]],
    [['MULTI']],
    [['select', 1]],
    [['SSUBSCRIBE', 'c']],
    [['CLIENT', 'REPLY', 'OFF']],
  ])('%j is refused', async (command) => {
    await expect((await single()).redisson.command(command)).rejects.toThrow(InvalidArgumentError);
  });

  test.each([
    [['BLPOP', 'k', 10], 13_000],
    [['BLMPOP', 1.5, 1, 'k', 'LEFT'], 4500],
    [['XREAD', 'BLOCK', 200, 'STREAMS', 'k', '$'], 3200],
    [['XREAD', 'STREAMS', 'k', 0], 3000],
    [['BLPOP', 'k', 0], undefined],
  ])('%j times out at %s ms', async (command, atMs) => {
    const { redisson, clock, nodes, seen } = await single({ retryAttempts: 0 });
    nodes.answer(command[0], SILENCE);
    track(redisson.command(command));
    await clock.advance(3_600_000);
    expect(seen('request.finished').find((event) => event.error)?.atMs).toBe(atMs);
  });

  test('blocking commands take turns in a bounded pool, and leave the shared connection free', async () => {
    const { redisson, clock, nodes } = await single({ connectionPoolSize: 2 });
    nodes.usually.BLPOP = after(1000, null);
    for (let count = 0; count < 5; count++) track(redisson.command(['BLPOP', 'k', 1]));
    expect(await redisson.command(['GET', 'k'])).toBe('OK');
    await clock.advance(3000);
    expect([nodes.sent('BLPOP').map(({ atMs }) => atMs), nodes.sockets.size]).toEqual([[0, 0, 1000, 1000, 2000], 3]);
  });

  test('a request that never gets a pooled connection says why', async () => {
    const { redisson, clock, nodes } = await single({ connectionPoolSize: 1, retryAttempts: 0 });
    nodes.usually.BLPOP = SILENCE;
    const [, second] = [1, 2].map(() => track(redisson.command(['BLPOP', 'k', 0])));
    await clock.advance(3000);
    expect(second.error.message).toContain('connectionPoolSize is 1');
  });
});
