import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { TraceEvent } from '../../src/events/index.ts';
import { OK } from '../../src/resp/reply.ts';
import { World } from '../support/world.ts';
import { infoField, nodesOf, QUICK, quickCluster, roleOf, waitFor, waitUntil } from './failover.ts';
import { idOf, openSlot, slotMap } from './resharding.ts';

const TWO_REPLICAS_EACH = { kind: 'cluster', masters: 3, replicas: 2 } as const;
const DOWN = { error: 'CLUSTERDOWN The cluster is down' };

function causesOf(world: World, event: TraceEvent | undefined): string[] {
  if (!event) return [];
  return [...causesOf(world, event.cause === null ? undefined : world.events[event.cause]), event.type];
}

describe('a failed master', () => {
  test('is replaced by a chain of causes that runs from the verdict to the promotion', () => {
    const world = quickCluster();
    world.crash('A');
    waitFor(world, 'node.promoted');
    const chain = causesOf(world, world.eventsOf('node.promoted')[0]).filter((type) => !type.startsWith('message.'));
    expect(chain.slice(-6)).toEqual([
      'node.fail',
      'election.scheduled',
      'election.started',
      'vote.granted',
      'election.won',
      'node.promoted',
    ]);
    expect(world.eventsOf('node.fail')[0]?.reporters.toSorted()).toEqual(['B', 'C']);
    expect(world.eventsOf('election.won')[0]?.voters.toSorted()).toEqual(['B', 'C']);
  });

  test('is replaced on all of 100 nodes', () => {
    const world = quickCluster({ 'cluster-node-timeout': '15000' }, { kind: 'cluster', masters: 50, replicas: 1 });
    world.crash('A');
    world.advance(28_000);
    expect(world.names.slice(1).map((name) => slotMap(world, name)[0])).toEqual(Array(99).fill('0-327 A1'));
  });

  test('stays only suspected while no majority of masters is left to report it', () => {
    const world = quickCluster();
    world.crash('A');
    world.crash('B');
    world.advance(20_000);
    expect([world.eventsOf('node.fail'), world.eventsOf('election.started')]).toEqual([[], []]);
    expect([infoField(world, 'C', 'slots_pfail'), world.send('C', 'GET foo')]).toEqual(['10923', DOWN]);
  });

  test('is not condemned by one master, whose report lasts until it is withdrawn', () => {
    const world = quickCluster();
    const reports = () => world.send('C', `CLUSTER COUNT-FAILURE-REPORTS ${idOf(world, 'A')}`);
    world.cut('A', 'B');
    world.advance(10_000);
    expect([reports(), world.eventsOf('node.fail')]).toEqual([1, []]);
    world.heal();
    world.advance(3000);
    expect(reports()).toBe(0);
  });

  test('returns as a replica of its successor, and serves no write before it knows', () => {
    const world = quickCluster();
    world.crash('A');
    waitFor(world, 'election.won');
    world.restart('A');
    expect(world.send('A', 'SET bar 1')).toEqual(DOWN);
    world.advance(1000);
    expect([roleOf(world, 'A'), world.send('A', 'SET bar 1')]).toEqual([
      'slave',
      { error: 'MOVED 5061 127.0.0.1:7003' },
    ]);
  });

  test('ends the waits of blocked clients in the other shards with CLUSTERDOWN', () => {
    const world = quickCluster();
    const waiter = world.connect('C');
    waiter.write('BLPOP foo 0');
    world.crash('A');
    expect(waiter.read()).toEqual(DOWN);
  });

  test('leaves its shard down if its replica has been out of touch for too long, unless the factor is 0', () => {
    const world = quickCluster({ 'repl-ping-replica-period': '1', 'cluster-replica-validity-factor': '1' });
    world.cut('A', 'A1');
    world.advance(10_000);
    world.crash('A');
    waitFor(world, 'election.barred');
    world.advance(5000);
    expect(world.eventsOf('election.scheduled')).toEqual([]);
    world.send('A1', 'CONFIG SET cluster-replica-validity-factor 0');
    waitFor(world, 'election.won');
    expect(roleOf(world, 'A1')).toBe('master');
  });
});

describe('an election', () => {
  test('that lacks a majority is tried again after four node timeouts, in a new epoch', () => {
    const world = quickCluster();
    world.crash('A');
    waitFor(world, 'election.scheduled');
    world.network.cut('A1', 'B');
    waitFor(world, 'election.started');
    waitFor(world, 'election.scheduled');
    world.heal();
    waitFor(world, 'election.won');
    const [first, second] = world.eventsOf('election.started');
    expect([first?.epoch, second?.epoch]).toEqual([7, 8]);
    expect((second?.at ?? 0) - (first?.at ?? 0)).toBeGreaterThan(8000);
  });

  test('gets no vote from a master that voted in its epoch before a restart', () => {
    const world = quickCluster({}, TWO_REPLICAS_EACH);
    for (const other of world.names.filter((name) => name !== 'C1')) world.network.cut(other, 'C1');
    world.network.cut('C1', 'B');
    world.send('A1', 'CLUSTER FAILOVER FORCE');
    waitFor(world, 'election.won');
    world.restart('B');
    world.heal('C1', 'B');
    world.network.cut('B', 'C1');
    world.send('C1', 'CLUSTER FAILOVER FORCE');
    world.advance(500);
    expect(world.eventsOf('vote.refused').map(({ reason }) => reason)).toContain('already-voted');
  });
});

describe('a manual failover', () => {
  test('loses no write: the master holds them back, and then redirects them', () => {
    const world = quickCluster();
    const writer = world.connect('A');
    world.send('A1', 'CLUSTER FAILOVER');
    for (let writes = 0; writes < 200; writes++) {
      writer.write('INCR bar');
      world.advance(0.25);
    }
    world.advance(1000);
    const acknowledged = writer.inbox.filter((reply) => typeof reply === 'number');
    expect(writer.inbox).toHaveLength(200);
    expect(writer.inbox.at(-1)).toEqual({ error: 'MOVED 5061 127.0.0.1:7003' });
    expect(world.send('A1', 'GET bar')).toBe(String(acknowledged.length));
    expect(world.eventsOf('sync.full')).toEqual([]);
  });

  test('that gets no votes is given up after 5 s, during which the master serves only reads', () => {
    const world = quickCluster({ 'cluster-node-timeout': '15000' });
    world.cut('A1', 'B');
    world.cut('A1', 'C');
    world.send('A1', 'CLUSTER FAILOVER');
    world.advance(10);
    const writer = world.connect('A');
    writer.write('SET bar 1');
    world.advance(4900);
    expect([writer.inbox, world.send('A', 'GET bar')]).toEqual([[], null]);
    world.advance(300);
    expect([writer.inbox, roleOf(world, 'A')]).toEqual([[OK], 'master']);
    expect(world.eventsOf('failover.expired')).toHaveLength(2);
  });

  test('repeated within two node timeouts wins on the old votes, and is undone, as in Redis', () => {
    const world = quickCluster();
    for (const replica of ['A1', 'A', 'A1']) {
      world.send(replica, 'CLUSTER FAILOVER');
      world.advance(1500);
    }
    expect(world.eventsOf('election.won').map(({ node, epoch }) => `${node} ${epoch}`)).toEqual([
      'A1 7',
      'A 8',
      'A1 7',
    ]);
    expect(['A', 'A1'].map((node) => roleOf(world, node))).toEqual(['master', 'slave']);
  });

  test('needs TAKEOVER once most masters are gone', () => {
    const world = quickCluster();
    world.crash('A');
    world.crash('B');
    world.advance(5000);
    world.send('A1', 'CLUSTER FAILOVER FORCE');
    world.advance(6000);
    expect(roleOf(world, 'A1')).toBe('slave');
    world.send('A1', 'CLUSTER FAILOVER TAKEOVER');
    waitUntil(world, () => infoField(world, 'C', 'state') === 'ok');
    expect(slotMap(world, 'C')).toEqual(['0-5460 A1', '5461-10922 B1', '10923-16383 C']);
  });
});

describe('a restart', () => {
  test('keeps a master down for 2 s, which the start of a formed cluster does not', () => {
    const world = quickCluster();
    world.send('A', 'CLUSTER DELSLOTS 0');
    world.send('A', 'CLUSTER ADDSLOTS 0');
    expect(infoField(world, 'A', 'state')).toBe('ok');
    world.restart('A');
    world.advance(1990);
    expect(infoField(world, 'A', 'state')).toBe('fail');
    world.advance(120);
    expect(infoField(world, 'A', 'state')).toBe('ok');
  });

  test('keeps the id, the epochs, the roles and the open slots', () => {
    const world = quickCluster();
    world.send('A1', 'CLUSTER FAILOVER');
    world.advance(1000);
    openSlot(world, 5461, 'B', 'C');
    const table = () => nodesOf(world, 'B').replace(/ \d+ \d+ (\d+ connected)/g, ' $1');
    const before = table();
    world.restart('B');
    expect([table(), infoField(world, 'B', 'current_epoch')]).toEqual([before, '7']);
    expect(before).toContain('[5461->-');
  });

  test('with the disk lost leaves a stranger at the address, which the others drop', () => {
    const world = quickCluster();
    const formerId = idOf(world, 'C1');
    world.restart('C1', { disk: 'lost' });
    world.advance(1000);
    expect(nodesOf(world, 'A')).toContain(`${formerId} :0@0 slave,noaddr`);
    expect(infoField(world, 'C1', 'known_nodes')).toBe('1');
  });
});

test.each([
  ['cluster-migration-barrier', '2'],
  ['cluster-allow-replica-migration', 'no'],
])('no replica migrates to an orphan while %s is %s', (setting, value) => {
  const world = quickCluster({ [setting]: value }, TWO_REPLICAS_EACH);
  world.crash('C1');
  world.crash('C2');
  world.advance(12_000);
  expect(world.eventsOf('replica.migrating')).toEqual([]);
  for (const node of ['A1', 'A2', 'B1', 'B2']) {
    world.send(node, 'CONFIG SET cluster-migration-barrier 1 cluster-allow-replica-migration yes');
  }
  world.advance(12_000);
  expect(world.eventsOf('replica.migrating')).toMatchObject([{ to: 'C' }]);
});

test('under random faults a master votes once per epoch, and afterwards all agree on the slots and the data', () => {
  const node = fc.constantFrom('A', 'B', 'C', 'A1', 'B1', 'C1', 'A2', 'B2', 'C2');
  const kind = fc.constantFrom('crash', 'restart', 'freeze', 'thaw', 'cut', 'partition', 'heal', 'failover');
  const faults = fc.array(fc.tuple(kind, node, node, fc.nat(5000)), { minLength: 3, maxLength: 8 });
  const property = fc.property(fc.nat(), faults, (seed, steps) => {
    const world = new World(TWO_REPLICAS_EACH, { seed, config: { ...QUICK, 'cluster-replica-validity-factor': '0' } });
    for (const [fault, one, other, pauseMs] of steps) {
      if (fault === 'cut') world.cut(one, other === one ? 'nobody' : other);
      else if (fault === 'partition') world.partition([...new Set([one, other])]);
      else if (fault === 'heal') world.heal();
      else if (fault === 'failover') world.connect(one).write('CLUSTER FAILOVER FORCE');
      else world[fault](one);
      for (const name of world.names) world.connect(name).write('INCR bar', 'INCR foo');
      world.advance(pauseMs);
    }
    world.heal();
    for (const name of world.names) world.node(name).process.alive ? world.thaw(name) : world.restart(name);
    world.advance(20_000);

    const votes = world.eventsOf('vote.granted').map(({ node: voter, epoch }) => `${voter} ${epoch}`);
    expect(votes).toEqual([...new Set(votes)]);
    for (const name of world.names) {
      expect([slotMap(world, name), infoField(world, name, 'state')]).toEqual([slotMap(world, 'A'), 'ok']);
      world.send(name, 'READONLY');
    }
    for (const key of ['bar', 'foo']) {
      const values = world.names.map((name) => world.send(name, `GET ${key}`));
      expect(new Set(values.filter((value) => value === null || typeof value === 'string')).size).toBe(1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 15, endOnFailure: true });
});
