import { describe, expect, test } from 'vitest';
import { keyName, keyOfName } from '../../src/events/key-name.ts';
import { NIL_ARRAY, OK } from '../../src/resp/reply.ts';
import { CLUSTER, MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

const sendAll = (world: World, node: string, lines: string) => lines.split('; ').map((line) => world.send(node, line));
const keysIn = (world: World, node: string, db: number) => sendAll(world, node, `SELECT ${db}; KEYS *`)[1];

describe('databases', () => {
  test('reach a replica through the stream, a partial resync and a full one', () => {
    const world = new World(MASTER_AND_REPLICAS);
    sendAll(world, 'M', 'SET zero v; SELECT 3; SET streamed v');
    world.advance(10);
    world.send('R1', 'CLIENT KILL TYPE master');
    world.send('M', 'SET resumed v');
    world.crash('R2');
    world.restart('R2', { disk: 'lost' });
    world.advance(8000);
    expect([world.eventsOf('sync.partial').length, world.eventsOf('sync.full').length]).toEqual([1, 1]);
    for (const node of ['R1', 'R2']) {
      expect(keysIn(world, node, 0)).toEqual(['zero']);
      expect((keysIn(world, node, 3) as string[]).sort()).toEqual(['resumed', 'streamed']);
    }
  });

  test("stay selected for a replica's replica, and across a replica's restart, with no new SELECT", () => {
    const world = new World(MASTER_AND_REPLICAS);
    sendAll(world, 'M', 'SELECT 3; SET first v');
    world.advance(10);
    world.send('R1', 'SAVE');
    world.crash('R1');
    world.restart('R1');
    world.join('R3', 'R2');
    world.advance(8000);
    world.send('M', 'RENAME first second');
    world.advance(10);
    expect(['R1', 'R3'].map((node) => keysIn(world, node, 3))).toEqual([['second'], ['second']]);
  });

  test.each([{ appendonly: 'no' }, { appendonly: 'yes' }])('survive a restart with %o', (config) => {
    const world = new World(STANDALONE, { config });
    sendAll(world, 'M', 'SET a v; MOVE a 2; SELECT 1; SET b v; SWAPDB 1 5; SET c v; FLUSHDB; SAVE');
    world.crash('M');
    world.restart('M');
    expect(world.send('M', 'INFO keyspace')).toBe(
      '# Keyspace\r\ndb2:keys=1,expires=0,avg_ttl=0\r\ndb5:keys=1,expires=0,avg_ttl=0\r\n',
    );
  });

  test('keep waiting clients apart, until a swap brings them a list', () => {
    const world = new World(STANDALONE);
    const waiter = world.connect('M');
    waiter.send('SELECT 1');
    waiter.write('BLPOP q 0');
    world.send('M', 'RPUSH q job');
    world.advance(10);
    expect(waiter.inbox).toEqual([]);
    world.send('M', 'SWAPDB 0 1');
    expect(waiter.read()).toEqual(['q', 'job']);
  });

  test("keep watched keys apart, and a script's SELECT to itself", () => {
    const world = new World(STANDALONE);
    const writeIn = (db: number) =>
      `WATCH k; EVAL "redis.call('select',${db}) redis.call('incr','k')" 0; MULTI; GET k; EXEC`;
    expect(sendAll(world, 'M', writeIn(1)).at(-1)).toEqual([null]);
    expect(sendAll(world, 'M', writeIn(0)).at(-1)).toEqual(NIL_ARRAY);
  });

  test('are named by key events, and FLUSHDB reports only its own keys', () => {
    const world = new World(STANDALONE);
    sendAll(world, 'M', 'SET k v; COPY k k DB 2; SELECT 2; FLUSHDB');
    expect(world.eventsOf('key.written').map(keyName)).toEqual(['k', '[db2] k']);
    expect([world.eventsOf('key.deleted').map(keyName), world.eventsOf('keyspace.flushed')]).toEqual([['[db2] k'], []]);
  });

  test('never share a name for a key', () => {
    const lookalike = keyName({ key: '[db2] k' });
    expect([lookalike, keyOfName(lookalike)]).toEqual(['[db0] [db2] k', '[db2] k']);
  });

  test('number what `databases` said at the start, and one in a cluster', () => {
    const lone = new World(STANDALONE, { config: { databases: '2' } });
    expect(sendAll(lone, 'M', 'SELECT 1; SELECT 2; CONFIG SET databases 3')).toEqual([
      OK,
      { error: 'ERR DB index is out of range' },
      { error: "ERR CONFIG SET failed (possibly related to argument 'databases') - can't set immutable config" },
    ]);
    expect(sendAll(new World(CLUSTER), 'A', 'SELECT 1; SWAPDB 0 0; MOVE b 1')).toEqual(
      ['SELECT', 'SWAPDB', 'MOVE'].map((name) => ({ error: `ERR ${name} is not allowed in cluster mode` })),
    );
  });

  test('are the source and the target of MIGRATE', () => {
    const world = new World(MASTER_AND_REPLICAS);
    world.send('R1', 'REPLICAOF NO ONE');
    sendAll(
      world,
      'M',
      `SET k zero; SELECT 1; SET k one; MIGRATE ${world.node('R1').address.replace(':', ' ')} k 4 100`,
    );
    world.advance(10);
    expect([keysIn(world, 'R1', 4), keysIn(world, 'R2', 1), keysIn(world, 'R2', 0)]).toEqual([['k'], [], ['k']]);
  });
});
