import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Reply } from '../../src/resp/reply.ts';
import { SENTINEL, World, type WorldOptions } from '../support/world.ts';
import { listenTo, logOf } from './sentinel-log.ts';

const SENTINELS = ['S1', 'S2', 'S3'];
const DATA_NODES = ['M', 'R1', 'R2'];
const FAST = { 'down-after-milliseconds': '2000', 'failover-timeout': '10000', 'repl-diskless-sync-delay': '0' };
const PREFER_R2 = { R2: { 'replica-priority': '10' } };

function start({ config, ...options }: WorldOptions = {}, topology = SENTINEL) {
  return new World(topology, { config: { ...FAST, ...config }, ...options });
}

function fields(reply: Reply | undefined): Record<string, string> {
  const items = reply as string[];
  return Object.fromEntries(items.flatMap((item, index) => (index % 2 ? [] : [[item, items[index + 1]]])));
}

const list = (world: World, sentinel: string, what: string) =>
  (world.send(sentinel, `SENTINEL ${what} mymaster`) as Reply[]).map(fields);

function masterNamedBy(world: World, sentinel: string) {
  const address = (world.send(sentinel, 'SENTINEL GET-MASTER-ADDR-BY-NAME mymaster') as string[]).join(':');
  return world.network.hostAt(address)?.name;
}

const roleOf = (world: World, node: string) => (world.send(node, 'ROLE') as Reply[]).slice(0, 3);

function failOver(world: World) {
  world.crash('M');
  world.advance(8000);
}

describe('discovery', () => {
  test('at time zero each Sentinel knows the replicas and its peers, and then only upkeep flows', () => {
    const world = start();
    world.advance(30_000);
    const told = world.events.filter(({ type }) => /^(sentinel\.|vote\.|command\.)/.test(type));
    expect(told).toMatchObject(SENTINELS.map((node) => ({ type: 'sentinel.switched', node, master: 'M', epoch: 0 })));

    const fresh = start();
    expect(list(fresh, 'S1', 'REPLICAS')).toMatchObject(
      ['7001', '7002'].map((port) => ({ port, flags: 'slave', 'master-link-status': 'ok', 'master-port': '7000' })),
    );
    expect(list(fresh, 'S1', 'SENTINELS').map(({ runid }) => runid)).toEqual(
      ['S2', 'S3'].map((peer) => fresh.send(peer, 'SENTINEL MYID')),
    );
  });

  test("a new replica is learned from the master's INFO", () => {
    const world = start();
    world.join('R3', 'M');
    world.advance(11_000);
    const learners = world.eventsOf('sentinel.discovered').filter(({ member }) => member === 'R3');
    expect(learners.map(({ node }) => node).sort()).toEqual(SENTINELS);
  });

  test('the dead stay listed until SENTINEL RESET, after which the living are found again', () => {
    const world = start();
    world.crash('R1');
    world.crash('S3');
    world.advance(20_000);
    expect(list(world, 'S1', 'SLAVES').map(({ flags }) => flags)).toEqual(['s_down,slave,disconnected', 'slave']);
    expect(world.send('S1', 'SENTINEL RESET my*')).toBe(1);
    expect(list(world, 'S1', 'SENTINELS')).toEqual([]);
    world.advance(3000);
    expect([...list(world, 'S1', 'REPLICAS'), ...list(world, 'S1', 'SENTINELS')]).toMatchObject([
      { port: '7002' },
      { port: '7004' },
    ]);
  });
});

describe('agreement', () => {
  test('one Sentinel that loses the master stays at SDOWN, and clears it on healing', () => {
    const world = start();
    world.cut('S1', 'M');
    world.advance(20_000);
    world.heal();
    world.advance(2000);
    expect(world.events.filter(({ type, at }) => at > 0 && type.startsWith('sentinel.'))).toMatchObject([
      { type: 'sentinel.sdown', node: 'M', by: 'S1' },
      { type: 'sentinel.cleared', node: 'M', by: 'S1', reason: 'reply' },
    ]);
  });

  test('with quorum 1, Sentinels that see a healthy master still elect the one that does not', () => {
    const world = start({}, { kind: 'sentinel', replicas: 2, sentinels: 3, quorum: 1 });
    world.cut('S1', 'M');
    world.advance(6000);
    expect(world.eventsOf('sentinel.elected')).toMatchObject([{ node: 'S1', voters: SENTINELS, needed: 2 }]);
  });

  test('a quorum above the majority must be met in full', () => {
    const world = start({}, { kind: 'sentinel', replicas: 2, sentinels: 3, quorum: 3 });
    world.crash('S3');
    failOver(world);
    expect(world.eventsOf('sentinel.odown')).toEqual([]);
    world.restart('S3');
    world.advance(8000);
    expect(world.eventsOf('sentinel.elected')).toMatchObject([{ needed: 3 }]);
  });

  test('a vote goes to the first asker of an epoch, and a restart does not free it', () => {
    const world = start();
    const ask = (epoch: number, id: string) =>
      world.send('S1', `SENTINEL IS-MASTER-DOWN-BY-ADDR 127.0.0.1 7000 ${epoch} ${id}`);
    expect([ask(5, '*'), ask(5, 'a'), ask(5, 'b'), ask(4, 'b')]).toEqual([
      [0, '*', 0],
      [0, 'a', 5],
      [0, 'a', 5],
      [0, 'a', 5],
    ]);
    world.restart('S1');
    expect([ask(5, 'b'), ask(6, 'b')]).toEqual([
      [0, '*', 5],
      [0, 'b', 6],
    ]);
  });

  test('in TILT a Sentinel suspects nothing, yet votes', () => {
    const world = start();
    world.freeze('S1');
    world.advance(2500);
    world.thaw('S1');
    failOver(world);
    expect(world.send('S1', 'INFO sentinel')).toContain('sentinel_tilt:1');
    expect(world.eventsOf('sentinel.sdown').filter(({ by }) => by === 'S1')).toEqual([]);
    expect(world.eventsOf('sentinel.elected')[0]?.voters).toContain('S1');
  });

  test('a master that was made a replica by hand is replaced after down-after and 20 s', () => {
    const world = start();
    world.send('M', 'REPLICAOF 127.0.0.1 9');
    world.advance(22_000);
    expect(world.eventsOf('sentinel.sdown')).toEqual([]);
    world.advance(13_000);
    expect(world.eventsOf('sentinel.sdown')[0]).toMatchObject({ node: 'M' });
    expect(world.eventsOf('sentinel.confirmed')).toHaveLength(1);
  });
});

describe('the failover', () => {
  test.each([
    ['the greater offset', {}, 'R1'],
    ['the lower priority, before the greater offset', PREFER_R2, 'R2'],
    ['any priority but 0', { R1: { 'replica-priority': '0' } }, 'R2'],
  ])('promotes the replica with %s', (_, nodes, winner) => {
    const world = start({ nodes });
    world.cut('M', 'R2');
    world.send('M', 'SET k v');
    world.advance(10);
    failOver(world);
    expect(SENTINELS.map((sentinel) => masterNamedBy(world, sentinel))).toEqual([winner, winner, winner]);
  });

  test('is given up when no replica is fit', () => {
    const world = start({ nodes: { R1: { 'replica-priority': '0' } } });
    world.crash('R2');
    failOver(world);
    expect(world.eventsOf('sentinel.aborted')).toMatchObject([{ reason: 'no-good-slave' }]);
    expect(world.send('S1', 'SENTINEL FAILOVER mymaster')).toEqual({
      error: 'NOGOODSLAVE No suitable replica to promote',
    });
  });

  test('is given up when the chosen replica falls silent, and the next try takes the other', () => {
    const world = start({ nodes: PREFER_R2 });
    world.crash('M');
    while (world.eventsOf('sentinel.selected').length === 0 && world.kernel.nowMs < 5000) world.advance(20);
    world.freeze('R2');
    world.advance(30_000);
    expect(world.eventsOf('sentinel.aborted')).toMatchObject([{ reason: 'slave-timeout' }]);
    expect(world.eventsOf('sentinel.confirmed')).toMatchObject([{ master: 'R1', epoch: 2 }]);
  });

  test.each([
    [1, 'sent done sent done sent done'],
    [3, 'sent sent sent done done done'],
  ])('with parallel-syncs %i repoints the replicas as: %s', (parallel, order) => {
    const topology = { kind: 'sentinel', replicas: 4, sentinels: 3, quorum: 2 } as const;
    const world = start({ config: { 'parallel-syncs': String(parallel) } }, topology);
    listenTo(world);
    failOver(world);
    const stages = logOf(world).flatMap((line) => /\+slave-reconf-(sent|done)/.exec(line)?.[1] ?? []);
    expect(stages.join(' ')).toBe(order);
  });

  test('can be forced on a lone Sentinel, and the living master is then demoted', () => {
    const world = start({ nodes: PREFER_R2 });
    world.crash('S2');
    world.crash('S3');
    expect(world.send('S1', 'SENTINEL FAILOVER mymaster')).toEqual({ status: 'OK' });
    expect(world.send('S1', 'SENTINEL FAILOVER mymaster')).toEqual({ error: 'INPROG Failover already in progress' });
    world.advance(15_000);
    expect(roleOf(world, 'M')).toEqual(['slave', '127.0.0.1', 7002]);
  });

  test('a replica that follows the wrong master is put right, but only after failover-timeout', () => {
    const world = start({ config: { 'failover-timeout': '30000' } });
    world.send('R1', 'REPLICAOF 127.0.0.1 7002');
    world.advance(30_000);
    expect(roleOf(world, 'R1')).toEqual(['slave', '127.0.0.1', 7002]);
    world.advance(21_000);
    expect(roleOf(world, 'R1')).toEqual(['slave', '127.0.0.1', 7000]);
  });
});

describe('a restart', () => {
  test('keeps what Sentinels learned, and the roles that they gave', () => {
    const world = start({ nodes: PREFER_R2 });
    const id = world.send('S1', 'SENTINEL MYID');
    world.send('S1', 'SENTINEL SET mymaster parallel-syncs 4');
    failOver(world);
    for (const node of ['R1', 'R2', 'S1']) world.restart(node);
    expect(world.send('S1', 'SENTINEL MYID')).toBe(id);
    expect(fields(world.send('S1', 'SENTINEL MASTER mymaster'))).toMatchObject({
      port: '7002',
      'config-epoch': '1',
      'num-slaves': '2',
      'num-other-sentinels': '2',
      'parallel-syncs': '4',
    });
    expect([roleOf(world, 'R1'), roleOf(world, 'R2')[0]]).toEqual([['slave', '127.0.0.1', 7002], 'master']);
  });

  test('without its disk, a Sentinel learns the new master from hellos, and is not counted twice', () => {
    const world = start({ nodes: PREFER_R2 });
    failOver(world);
    world.restart('S1', { disk: 'lost' });
    expect(masterNamedBy(world, 'S1')).toBe('M');
    world.advance(6000);
    expect(masterNamedBy(world, 'S1')).toBe('R2');
    expect(list(world, 'S2', 'SENTINELS').map(({ runid }) => runid)).toEqual(
      ['S3', 'S1'].map((peer) => world.send(peer, 'SENTINEL MYID')),
    );
  });
});

test.each([
  ['ROLE', ['sentinel', ['mymaster']]],
  ['SENTINEL GET-MASTER-ADDR-BY-NAME other', { array: null }],
  ['SENTINEL MASTER other', { error: 'ERR No such master with that name' }],
  ['SENTINEL RESET other', 0],
  ['SENTINEL IS-MASTER-DOWN-BY-ADDR 127.0.0.1 1 1 x', [0, '*', 0]],
  ['SENTINEL IS-MASTER-DOWN-BY-ADDR 127.0.0.1 x 1 x', { error: 'ERR value is not an integer or out of range' }],
  ['SENTINEL SET mymaster quorum 0', { error: "ERR Invalid argument '0' for SENTINEL SET 'quorum'" }],
  ['SENTINEL SET mymaster foo 1', { error: "ERR Unknown option or number of arguments for SENTINEL SET 'foo'" }],
  ['SENTINEL SET mymaster quorum', { error: "ERR wrong number of arguments for 'sentinel|set' command" }],
  ['PUBLISH a b', { error: 'ERR Only HELLO messages are accepted by Sentinel instances.' }],
  ['PUBLISH __sentinel__:hello x', 1],
  ['CONFIG GET hz', { error: "ERR unknown command 'CONFIG', with args beginning with: 'GET' 'hz' " }],
])('a Sentinel answers %s as a real one does', (command, reply) => {
  expect(start().send('S1', command)).toEqual(reply);
});

test('under random faults an epoch has one vote per Sentinel and one leader, and afterwards all agree', () => {
  const fault = fc.record({
    kind: fc.constantFrom('crash', 'freeze', 'isolate'),
    nodes: fc.subarray([...DATA_NODES, ...SENTINELS], { minLength: 1, maxLength: 3 }),
    lastsMs: fc.integer({ min: 500, max: 12_000 }),
  });
  const distinct = (keys: string[]) => expect([...new Set(keys)]).toEqual(keys);
  const property = fc.property(fc.nat(), fc.array(fault, { minLength: 1, maxLength: 4 }), (seed, faults) => {
    const world = start({ seed });
    for (const { kind, nodes, lastsMs } of faults) {
      if (kind === 'isolate') world.partition(nodes);
      else for (const node of nodes) world[kind](node);
      world.advance(lastsMs);
      if (kind === 'isolate') world.heal();
      else for (const node of nodes) world[kind === 'crash' ? 'restart' : 'thaw'](node);
    }
    world.advance(90_000);

    distinct(world.eventsOf('vote.granted').map(({ node, epoch }) => `${node} ${epoch}`));
    distinct(world.eventsOf('sentinel.elected').map(({ epoch }) => String(epoch)));
    const masters = DATA_NODES.filter((node) => roleOf(world, node)[0] === 'master');
    for (const sentinel of SENTINELS) expect([masterNamedBy(world, sentinel)]).toEqual(masters);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
