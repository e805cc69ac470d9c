import { describe, expect, test } from 'vitest';
import { nodeNames } from '../../src/node/topology.ts';
import { CLUSTER, World } from '../support/world.ts';
import { nodesOf, roleOf } from './failover.ts';
import { idOf, openSlot, setOwner, slotMap } from './resharding.ts';

function busMessages(world: World) {
  return world
    .eventsOf('message.sent')
    .flatMap(({ from, to, label }) => (label.kind === 'bus' ? { from, to, ...label } : []));
}

describe('time zero', () => {
  test('is formed, synced and quiet, with each node announced first and in port order', () => {
    const world = new World(CLUSTER);
    expect(world.eventsOf('node.started').map(({ node, address, master }) => `${node} ${address} ${master}`)).toEqual([
      'A 127.0.0.1:7000 null',
      'B 127.0.0.1:7001 null',
      'C 127.0.0.1:7002 null',
      'A1 127.0.0.1:7003 A',
      'B1 127.0.0.1:7004 B',
      'C1 127.0.0.1:7005 C',
    ]);
    for (const name of world.names) {
      expect(world.events.find((event) => 'node' in event && event.node === name)?.type).toBe('node.started');
    }
    expect(world.eventsOf('replication.link').map(({ node, up }) => up && node)).toEqual(['A1', 'B1', 'C1']);
    expect([world.kernel.nowMs, world.eventsOf('message.sent'), world.eventsOf('sync.full')]).toEqual([0, [], []]);
  });

  test('has the slots split as redis-cli splits them', () => {
    const lastSlots = (masters: number) =>
      slotMap(new World({ kind: 'cluster', masters, replicas: 0 }), 'A').map((range) => Number(range.split(/[- ]/)[1]));
    expect(lastSlots(5)).toEqual([3276, 6553, 9829, 13106, 16383]);
    expect(lastSlots(7)).toEqual([2340, 4680, 7021, 9361, 11702, 14042, 16383]);
  });

  test('names masters beyond Z as a spreadsheet would, and replicas rank by rank', () => {
    const names = nodeNames({ kind: 'cluster', masters: 28, replicas: 2 });
    expect([names.slice(25, 30), names.at(-1)]).toEqual([['Z', 'AA', 'AB', 'A1', 'B1'], 'AB2']);
  });
});

describe('an idle cluster', () => {
  test.each([
    [15_000, 1.99],
    [2000, 9.58],
  ])('at a node timeout of %i ms sends within a tenth of the %d messages a second of real nodes', (timeoutMs, real) => {
    const world = new World(CLUSTER, { config: { 'cluster-node-timeout': String(timeoutMs) } });
    world.advance(120_000);
    const messages = busMessages(world);
    expect(Math.abs(messages.length / 120 / 6 / real - 1)).toBeLessThan(0.1);
    expect(messages.filter(({ type }) => type === 'PING').length / messages.length).toBeCloseTo(0.5);
  });

  test('sends pings of 2568 bytes, and now and then one with fewer gossip entries', () => {
    const world = new World(CLUSTER);
    world.advance(60_000);
    const sizes = busMessages(world).map(({ bytes }) => bytes);
    expect([...new Set(sizes)].sort().slice(-2)).toEqual([2464, 2568]);
    expect(sizes.filter((bytes) => bytes === 2568).length / sizes.length).toBeGreaterThan(0.9);
  });

  test('repeats its hash for a seed, and not for another', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => {
      const world = new World(CLUSTER, { seed });
      world.advance(10_000);
      return world.kernel.trace.hash;
    });
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('redials a silent peer, and hears it again after healing', () => {
    const world = new World(CLUSTER, { config: { 'cluster-node-timeout': '2000' } });
    world.partition(['C']);
    const pingSentToC = () => Number(/7002@17002 \S+ - (\d+)/.exec(nodesOf(world, 'A'))?.[1]);
    world.advance(3000);
    const firstPingMs = pingSentToC();
    world.advance(7000);
    expect([firstPingMs > 0, pingSentToC()]).toEqual([true, firstPingMs]);
    world.heal();
    world.advance(200);
    expect(
      world.eventsOf('member.heard').findLast(({ node, member }) => node === 'A' && member === 'C')?.pongAt,
    ).toBeGreaterThan(10_000);
  });
});

describe('a change of owner', () => {
  test('reaches all of 100 nodes', () => {
    const world = new World({ kind: 'cluster', masters: 50, replicas: 1 });
    openSlot(world, 0, 'A', 'B');
    setOwner(world, 'B', 0, 'B');
    world.advance(1000);
    expect(world.names.map((name) => slotMap(world, name)[0])).toEqual(Array(100).fill('0-0 B'));
  });

  test('reaches a former owner that cannot hear the new one, by UPDATE, and costs it the keys', () => {
    const world = new World(CLUSTER);
    world.send('A', 'SET bar 1');
    world.cut('A', 'B');
    openSlot(world, 5061, 'A', 'B');
    setOwner(world, 'B', 5061, 'B');
    world.advance(5000);
    expect(world.eventsOf('slot.assigned').find(({ node }) => node === 'A')).toMatchObject({
      owner: 'B',
      via: 'update',
    });
    expect(busMessages(world).find(({ type }) => type === 'UPDATE')).toMatchObject({ to: 'A', bytes: 4352 });
    expect(['A', 'A1'].map((node) => world.send(node, 'DBSIZE'))).toEqual([0, 0]);
  });

  test('to two masters at once makes their epochs collide, and the smaller id moves on', () => {
    const world = new World(CLUSTER);
    openSlot(world, 0, 'A', 'B');
    openSlot(world, 1, 'A', 'C');
    setOwner(world, 'B', 0, 'B');
    setOwner(world, 'C', 1, 'C');
    world.advance(10_000);
    const smaller = idOf(world, 'B') < idOf(world, 'C') ? 'B' : 'C';
    expect(
      world.eventsOf('epoch.bumped').map(({ node, configEpoch, reason }) => `${node} ${configEpoch} ${reason}`),
    ).toEqual(['B 7 import', 'C 7 import', `${smaller} 8 collision`]);
  });

  test.each([
    ['yes', 'slave', 7001],
    ['no', 'master', 7000],
  ])(
    'of a last slot, with cluster-allow-replica-migration %s, leaves its master a %s',
    (allowed, role, replicaFollows) => {
      const world = new World(CLUSTER, { config: { 'cluster-allow-replica-migration': allowed } });
      world.send('A', 'CLUSTER DELSLOTSRANGE 1 5460');
      world.advance(10_000);
      for (const node of ['A', 'B', 'C']) world.send(node, 'CLUSTER DELSLOTSRANGE 1 5460');
      world.send('C', 'CLUSTER ADDSLOTSRANGE 1 5460');
      world.advance(10_000);
      openSlot(world, 0, 'A', 'B');
      setOwner(world, 'B', 0, 'B');
      world.advance(10_000);
      expect(roleOf(world, 'A')).toBe(role);
      expect((world.send('A1', 'ROLE') as string[]).slice(2, 4)).toEqual([replicaFollows, 'connected']);
      for (const node of world.names)
        expect(slotMap(world, node)).toEqual(['0-0 B', '1-5460 C', '5461-10922 B', '10923-16383 C']);
    },
  );
});
