import { describe, expect, test } from 'vitest';
import { ConnectionError, Redisson, ReplicaSyncError } from '../src/core.ts';
import { A, after, B, B1, C, error, RESET, SILENCE, slots } from './support/fake-nodes.ts';
import { cluster, fakePorts, single, start, track } from './support/world.ts';

const addresses = (items) => items.map(({ address }) => address);

describe('a waiting acquire', () => {
  test('outlasts an outage, and takes nothing back on the way', async () => {
    const { lock, clock, nodes } = await single();
    nodes.usually.acquire = SILENCE;
    const acquiring = track(lock.lock());
    await clock.advance(120_000);
    nodes.usually.acquire = null;
    await clock.advance(5000);
    expect([acquiring.value.signal.aborted, nodes.sent('release')]).toEqual([false, []]);
  });

  test('ends at its waitTime with the cause, and then takes its write back', async () => {
    const { lock, clock, nodes, seen } = await cluster();
    nodes.usually.WAIT = after(1000, 0);
    const acquiring = track(lock.tryLock({ waitTime: 30_000 }));
    await clock.advance(60_000);
    expect([acquiring.error, nodes.counts('release')]).toEqual([expect.any(ReplicaSyncError), [0]]);
    expect(seen('lock.gave-up')[0].atMs).toBeGreaterThanOrEqual(30_000);
    expect(seen('lock.gave-up')[0].atMs).toBeLessThanOrEqual(31_000);
  });

  test('does not spin when retryDelay is 0, nor wait on an error that will not pass', async () => {
    const { lock, clock, nodes } = await single({ retryDelay: 0, retryAttempts: 0 });
    nodes.usually.acquire = RESET;
    const acquiring = track(lock.lock());
    await clock.advance(950);
    expect(nodes.sent('acquire')).toHaveLength(10);
    nodes.usually.acquire = error('WRONGTYPE not a hash');
    await clock.advance(50);
    expect(acquiring.error.code).toBe('WRONGTYPE');
  });

  test("leaves its owner's outer hold free to unlock meanwhile", async () => {
    const { lock, clock, nodes } = await single({ retryAttempts: 0 });
    const hold = await lock.lock();
    nodes.usually.acquire = error('NOREPLICAS Not enough good replicas to write.');
    track(lock.lock({ owner: hold.owner }));
    await clock.advance(2000);
    await hold.unlock();
    expect(nodes.counts('release')).toEqual([0]);
  });
});

test.each([
  [{}, 29_600],
  [{ leaseTime: 3_600_000 }, 30_000],
])('an unlock of a hold with %j goes on through an outage for %i ms', async (options, untilMs) => {
  const { lock, clock, nodes } = await single();
  const hold = await lock.lock(options);
  nodes.usually.release = RESET;
  const unlocking = track(hold.unlock());
  await clock.advance(60_000);
  expect([unlocking.error, nodes.sent('release').at(-1).atMs]).toEqual([expect.any(ConnectionError), untilMs]);
  expect(nodes.sent('renew')).toEqual([]);
});

describe("a cluster's scan", () => {
  test.each([
    ['ok', [B, B1]],
    ['fail', [B]],
  ])('that hears of a new master from a node in state %s leaves a waiter subscribed on %j', async (state, expected) => {
    const { lock, clock, nodes } = await cluster();
    nodes.usually.acquire = 30_000;
    track(lock.lock());
    nodes.usually.CLUSTER = ({ command }) => (command[1] === 'INFO' ? `cluster_state:${state}` : slots(B1));
    await clock.advance(10_000);
    expect(addresses(nodes.sent('SSUBSCRIBE'))).toEqual(expected);
  });

  test('cuts short a connection attempt to the old master', async () => {
    const { lock, clock, nodes } = await cluster();
    nodes.crash(B);
    track(lock.lock());
    await clock.advance();
    nodes.unreachable.set(B, SILENCE);
    nodes.usually.CLUSTER = ({ command }) => (command[1] === 'INFO' ? 'cluster_state:ok' : slots(B1));
    await clock.advance(5000);
    expect(nodes.sent('acquire')).toMatchObject([{ address: B1, atMs: 2000 }]);
  });
});

describe('Sentinels', () => {
  const SENTINELS = ['s1:1', 's2:1', 's3:1'];
  const ipAndPort = (address) => ['ip', address.split(':')[0], 'port', '1'];

  /** The client is given only the first. A test changes what each believes. */
  async function sentinels(initial = {}, options = {}) {
    const beliefs = { ...Object.fromEntries(SENTINELS.map((name) => [name, { master: A, epoch: 0 }])), ...initial };
    const answer = ({ address, command: [, subcommand] }) => {
      const { master, epoch, promoted } = beliefs[address];
      if (subcommand === 'SENTINELS') return SENTINELS.filter((other) => other !== address).map(ipAndPort);
      if (subcommand === 'GET-MASTER-ADDR-BY-NAME') return (promoted ?? master).split(':');
      const flags = promoted ? 'master,failover_in_progress' : 'master';
      return [...ipAndPort(master), 'flags', flags, 'config-epoch', `${epoch}`, 'num-other-sentinels', '2'];
    };
    const world = await start({ sentinels: ['redis://s1:1'], masterName: 'm', ...options }, (nodes) => {
      nodes.usually.SENTINEL = answer;
    });
    return { ...world, beliefs, masters: () => addresses(world.seen('master.changed')) };
  }

  test('that the seed names outvote a stale seed before any request is sent', async () => {
    const fresh = { master: B, epoch: 1 };
    expect((await sentinels({ 's2:1': fresh, 's3:1': fresh })).masters()).toEqual([B]);
  });

  test('with an older epoch cannot send the client back, even as the only ones to answer', async () => {
    const { beliefs, clock, nodes, masters } = await sentinels();
    beliefs['s2:1'] = { master: B, epoch: 1 };
    await clock.advance(2000);
    nodes.crash('s2:1');
    await clock.advance(20_000);
    expect(masters()).toEqual([A, B]);
  });

  test('are followed to a lower epoch when all agree, as after SENTINEL MONITOR', async () => {
    const { beliefs, clock, masters } = await sentinels({ 's1:1': { master: A, epoch: 5 } });
    for (const name of SENTINELS) beliefs[name] = { master: C, epoch: 0 };
    await clock.advance(4000);
    expect(masters()).toEqual([A, C]);
  });

  test('in the middle of a failover give the promoted replica, not the master that they still list', async () => {
    const { beliefs, clock, masters } = await sentinels();
    beliefs['s1:1'] = { master: A, epoch: 1, promoted: B };
    await clock.advance(2000);
    expect(masters()).toEqual([A, B]);
  });

  test('are heard between polls by +switch-master, and subscribed to again after a drop', async () => {
    const { beliefs, clock, nodes, masters } = await sentinels();
    nodes.crash('s3:1');
    nodes.unreachable.clear();
    await clock.advance(2000);
    beliefs['s3:1'] = { master: B, epoch: 1 };
    nodes.publish();
    await clock.advance();
    expect([masters(), addresses([...nodes.sockets]).includes(A)]).toEqual([[A, B], false]);
  });

  test.each([
    [{}, ['AUTH data']],
    [{ sentinelPassword: '' }, []],
    [{ sentinelUsername: 'ann', sentinelPassword: 'own' }, ['AUTH ann own']],
  ])('with %j get the login %j and no SELECT', async (options, login) => {
    const { startUp } = await sentinels({}, { sentinels: ['redis://:data@s1:1/2'], ...options });
    const loginAt = (node) => {
      const sent = startUp.filter(({ address, kind }) => address === node && /AUTH|SELECT/.test(kind));
      return [...new Set(sent.map(({ command }) => command.join(' ')))];
    };
    expect([loginAt('s1:1'), loginAt(A)]).toEqual([login, ['AUTH data', 'SELECT 2']]);
  });

  test('that do not know the name fail the connect with it, and nothing is left open', async () => {
    const { clock, nodes, ports } = fakePorts();
    nodes.crash('s1:1');
    nodes.usually.SENTINEL = error('ERR No such master with that name');
    const options = { sentinels: ['redis://s1:1', 'redis://s2:1'], masterName: 'typo' };
    await expect(Redisson.connect(options, ports)).rejects.toThrow('No Sentinel gave a master for "typo": ERR No such');
    expect([nodes.sockets.size, clock.timers.size]).toEqual([0, 0]);
  });
});

describe('a master with replicas', () => {
  const options = { master: `redis://${A}`, replicas: [`redis://${B}`, `redis://${C}`] };
  const roles =
    (...masters) =>
    ({ address }) =>
      masters.includes(address) ? ['master'] : ['slave', 'a', 1, 'connected'];
  const replicated = (...masters) =>
    start(options, (nodes) => Object.assign(nodes.usually, { ROLE: roles(...masters) }));

  test('is found among the replicas when the given one was demoted', async () => {
    expect(addresses((await replicated(C)).seen('master.changed'))).toEqual([C]);
  });

  test.each([[[]], [[B, C]]])('is not guessed when the claimants are %j', async (masters) => {
    await expect(replicated(...masters)).rejects.toThrow(ConnectionError);
  });

  test("is asked for a lock's state, and the answer of one that was demoted is dropped", async () => {
    const { lock, nodes } = await replicated(A);
    nodes.usually.ROLE = roles(B);
    nodes.usually.EXISTS = ({ address }) => Number(address === B);
    expect(await lock.isLocked()).toBe(true);
  });
});
