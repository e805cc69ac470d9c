import { describe, expect, test } from 'vitest';
import { OK } from '../../src/resp/reply.ts';
import { errorWith } from '../support/matchers.ts';
import { CLUSTER, MASTER_AND_REPLICAS, SENTINEL, STANDALONE, World } from '../support/world.ts';

test.each([
  [SENTINEL, 'S1', ['mode', 'sentinel', 'modules', []]],
  [CLUSTER, 'A1', ['mode', 'cluster', 'role', 'replica', 'modules', []]],
])('HELLO says what kind of node answers', (topology, node, ending) => {
  expect((new World(topology).send(node, 'HELLO 3') as unknown[]).slice(8)).toEqual(ending);
});

test('a password keeps clients out, but neither replicas nor Sentinels', () => {
  const world = new World(SENTINEL, { config: { 'down-after-milliseconds': '1000' } });
  world.send('M', 'CONFIG SET requirepass secret');
  world.send('M', 'CLIENT KILL TYPE replica');
  world.send('M', 'CLIENT KILL TYPE normal');
  world.send('M', 'SET k v');
  world.advance(8000);
  expect(world.connect('M').send('GET k')).toEqual(errorWith('NOAUTH'));
  expect(world.send('R1', 'GET k')).toBe('v');
  expect(world.send('S1', 'INFO sentinel')).toContain('status=ok');
});

test('CLIENT PAUSE holds writes and expiry until the later of two ends', () => {
  const world = new World(STANDALONE);
  const writer = world.connect('M');
  world.send('M', 'SET brief 1 PX 100');
  world.send('M', 'CLIENT PAUSE 1000 WRITE');
  world.send('M', 'CLIENT PAUSE 10 WRITE');
  writer.write('INCR n');
  world.advance(990);
  expect([writer.inbox, world.send('M', 'DBSIZE')]).toEqual([[], 1]);
  world.advance(20);
  expect(writer.inbox).toEqual([1]);
});

test('COMMAND DOCS gives a repeated pair as one argument', () => {
  const [, docs] = new World(STANDALONE).send('M', 'COMMAND DOCS mset') as unknown[][];
  const pair = [
    ['name', 'key', 'type', 'key'],
    ['name', 'value', 'type', 'string'],
  ];
  expect(docs?.at(-1)).toEqual([
    ['name', 'key', 'type', 'block', 'flags', [{ status: 'multiple' }], 'arguments', pair],
  ]);
});

test('`timeout` closes an idle client, but not one that is busy, blocked or subscribed', () => {
  const world = new World(STANDALONE, { config: { timeout: '2' } });
  const connections = ['PING', 'PING', 'BLPOP list 0', 'SUBSCRIBE news'].map((command) => {
    const connection = world.connect('M');
    connection.write(command);
    return connection;
  });
  for (let second = 0; second < 5; second++) {
    connections[1]?.write('PING');
    world.advance(1000);
  }
  expect(connections.map(({ client }) => client.isClosed)).toEqual([true, false, false, false]);
});

describe('CLIENT KILL', () => {
  test('TYPE tells subscribers from other clients, and spares the caller and the replicas', () => {
    const world = new World(MASTER_AND_REPLICAS);
    const [subscriber, waiter] = [world.connect('M'), world.connect('M')];
    subscriber.send('SUBSCRIBE news');
    waiter.write('WAIT 3 0');
    const closed = () => [subscriber, waiter].map(({ client }) => client.isClosed);
    expect([world.send('M', 'CLIENT KILL TYPE normal'), closed()]).toEqual([1, [false, true]]);
    expect([world.send('M', 'CLIENT KILL TYPE pubsub'), closed()]).toEqual([1, [true, true]]);
    expect([world.send('M', 'CLIENT KILL TYPE master'), world.send('M', 'CLIENT KILL TYPE slave')]).toEqual([0, 2]);
  });

  test('answers a caller that kills itself before it closes', () => {
    const connection = new World(STANDALONE).connect('M');
    expect(connection.send(`CLIENT KILL ID ${connection.send('CLIENT ID')} SKIPME no`)).toBe(1);
    expect(connection.client.isClosed).toBe(true);
  });

  test('finds a client by the address that CLIENT INFO gives', () => {
    const world = new World(STANDALONE);
    const other = world.connect('M');
    const address = /addr=(\S+)/.exec(String(other.send('CLIENT INFO')))?.[1];
    expect(world.send('M', `CLIENT KILL ${address}`)).toEqual(OK);
    world.advance(1);
    expect(other.client.isClosed).toBe(true);
  });

  test.each([
    ['CLIENT KILL TYPE foo', "ERR Unknown client type 'foo'"],
    ['CLIENT KILL TYPE', 'ERR No such client'],
    ['CLIENT KILL SKIPME x', 'ERR syntax error'],
    ['CLIENT KILL ID 0', 'ERR client-id should be greater than 0'],
  ])('refuses %s as Redis does', (command, words) => {
    expect(new World(STANDALONE).send('M', command)).toEqual(errorWith(words));
  });
});
