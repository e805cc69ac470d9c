import { expect, test } from 'vitest';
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

test('CLIENT KILL finds a client by the address that CLIENT INFO gives', () => {
  const world = new World(STANDALONE);
  const other = world.connect('M');
  const address = /addr=(\S+)/.exec(String(other.send('CLIENT INFO')))?.[1];
  expect(world.send('M', `CLIENT KILL ${address}`)).toEqual(OK);
  world.advance(1);
  expect(other.client.isClosed).toBe(true);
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

test('a script may keep a write from the replicas, but not from them alone while there is an AOF', () => {
  const world = new World(MASTER_AND_REPLICAS);
  const script = `EVAL "redis.set_repl(redis.REPL_AOF) return redis.call('incr', 'n')" 0`;
  expect(world.send('M', script)).toBe(1);
  world.advance(100);
  expect(world.send('R1', 'GET n')).toBeNull();
  world.send('M', 'CONFIG SET appendonly yes');
  expect(world.send('M', script)).toEqual(errorWith('only REPL_ALL and REPL_NONE'));
});

test.each([
  ['small writes', "while true do redis.call('incr', 'n') end", 'Lua instructions'],
  ['large writes', "for i = 1, 1e9 do redis.call('setrange', i, 2^22, 'x') end", '256 MB of new data'],
])('an endless loop of %s is stopped, and the node goes on', (_, script, reason) => {
  const world = new World(STANDALONE);
  expect(world.send('M', ['EVAL', script, '0'])).toEqual(errorWith(reason));
  expect(world.send('M', `EVAL "return redis.call('flushall')" 0`)).toEqual(OK);
});
