import { expect, test } from 'vitest';
import { OK } from '../../src/resp/reply.ts';
import { infoField, meet, nodesOf, quickCluster, waitFor, waitUntil, waitUntilMet } from './failover.ts';
import { idOf, slotMap } from './resharding.ts';

test('bare nodes that each meet one other form a cluster with distinct epochs, which survives a crash', () => {
  const world = quickCluster({}, { kind: 'cluster', masters: 3, replicas: 1, formed: false });
  expect(world.send('A', 'SET bar 1')).toEqual({ error: 'CLUSTERDOWN Hash slot not served' });
  const shares = { A: '0 5460', B: '5461 10922', C: '10923 16383' };
  for (const [master, range] of Object.entries(shares)) world.send(master, `CLUSTER ADDSLOTSRANGE ${range}`);
  for (const name of world.names.slice(1)) meet(world, name, 'A');
  for (const name of world.names) waitUntilMet(world, name);
  for (const master of Object.keys(shares)) world.send(`${master}1`, `CLUSTER REPLICATE ${idOf(world, master)}`);
  world.advance(5000);

  for (const name of world.names) expect(slotMap(world, name)).toEqual(['0-5460 A', '5461-10922 B', '10923-16383 C']);
  expect(new Set(Object.keys(shares).map((master) => infoField(world, master, 'my_epoch'))).size).toBe(3);
  expect([world.send('A', 'SET bar 1'), world.send('A', 'WAIT 1 100')]).toEqual([OK, 1]);
  world.crash('A');
  waitFor(world, 'election.won');
  expect(world.send('A1', 'GET bar')).toBe('1');
});

test.each([
  ['where nobody listens', '127.0.0.1 7999'],
  ['of a known member', '127.0.0.1 7001'],
  ['of the node itself', '127.0.0.1 7000'],
  ['whose bus port is a client port', '127.0.0.1 7001 7002'],
])('meeting an address %s leaves nothing behind', (_, address) => {
  const world = quickCluster();
  expect([1, 2].map(() => world.send('A', `CLUSTER MEET ${address}`))).toEqual([OK, OK]);
  expect(infoField(world, 'A', 'known_nodes')).toBe('7');
  world.advance(2200);
  expect([infoField(world, 'A', 'known_nodes'), world.eventsOf('member.met')]).toEqual(['6', []]);
});

test('a member that everyone has forgotten stays out, though it goes on pinging them', () => {
  const world = quickCluster();
  for (const name of world.names.slice(0, -1)) world.send(name, `CLUSTER FORGET ${idOf(world, 'C1')}`);
  world.advance(65_000);
  expect(['A', 'C1'].map((name) => infoField(world, name, 'known_nodes'))).toEqual(['5', '6']);
  expect(world.eventsOf('node.pfail')).toEqual([]);
});

test('forgetting a master unassigns its slots and leaves its replica without one, until gossip brings it back', () => {
  const world = quickCluster();
  world.send('A', `CLUSTER FORGET ${idOf(world, 'C')}`);
  world.advance(3000);
  expect(world.send('A', 'GET foo')).toEqual({ error: 'CLUSTERDOWN Hash slot not served' });
  expect(nodesOf(world, 'A')).toContain('7005@17005 slave - ');
  world.advance(57_000);
  waitUntil(world, () => nodesOf(world, 'A').includes(`slave ${idOf(world, 'C')}`));
  waitUntil(world, () => infoField(world, 'A', 'state') === 'ok');
  expect(slotMap(world, 'A')).toEqual(slotMap(world, 'B'));
});

test.each([
  ['MEET localhost 7001', 'ERR Invalid node address specified: localhost:7001'],
  ['MEET 127.0.0.1 60000', 'ERR Invalid node address specified: 127.0.0.1:60000'],
  ['MEET 127.0.0.1 x', 'ERR Invalid TCP base port specified: x'],
  ['MEET 127.0.0.1 7001 x', 'ERR Invalid TCP bus port specified: x'],
  ['MEET 127.0.0.1 1 2 3', "ERR unknown subcommand or wrong number of arguments for 'MEET'. Try CLUSTER HELP."],
  ['FAILOVER NOW', 'ERR syntax error'],
  ['FAILOVER FORCE NOW', "ERR unknown subcommand or wrong number of arguments for 'FAILOVER'. Try CLUSTER HELP."],
  ['FORGET x', 'ERR Unknown node x'],
  ['COUNT-FAILURE-REPORTS x', 'ERR Unknown node x'],
  ['SET-CONFIG-EPOCH -1', 'ERR Invalid config epoch specified: -1'],
  ['SET-CONFIG-EPOCH 1', 'ERR The user can assign a config epoch only when the node does not know any other node.'],
])('CLUSTER %s is refused in the words of Redis', (command, error) => {
  expect(quickCluster().send('A', `CLUSTER ${command}`)).toEqual({ error });
});

test('a bare node takes a config epoch once', () => {
  const world = quickCluster();
  world.join('D');
  expect([5, 6].map((epoch) => world.send('D', `CLUSTER SET-CONFIG-EPOCH ${epoch}`))).toEqual([
    OK,
    { error: 'ERR Node config epoch is already non-zero' },
  ]);
  expect(['my_epoch', 'current_epoch'].map((field) => infoField(world, 'D', field))).toEqual(['5', '5']);
});
