import { expect, test } from 'vitest';
import { NIL_ARRAY } from '../../src/resp/reply.ts';
import { MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

function blocked(world: World, ...commands: string[]) {
  const connection = world.connect('M');
  connection.write(...commands);
  world.advance(10);
  return connection;
}

test('waiters get one item each, longest waiting first, after the push has answered', () => {
  const world = new World(STANDALONE);
  const waiters = ['BLPOP other q 0', 'BRPOP q 0', 'BLPOP q 0'].map((command) => blocked(world, command));
  expect(world.send('M', 'RPUSH q a b')).toBe(2);
  world.advance(10);
  expect(waiters.map(({ inbox }) => inbox)).toEqual([[['q', 'a']], [['q', 'b']], []]);
  expect(world.send('M', 'EXISTS q')).toBe(0);
});

test('a wait ends with nil at its timeout, and the commands behind it then run', () => {
  const world = new World(STANDALONE);
  const waiter = blocked(world, 'BLPOP q 1.5', 'LLEN q');
  world.advance(1400);
  expect(waiter.inbox).toEqual([]);
  world.advance(200);
  expect(waiter.inbox).toEqual([NIL_ARRAY, 0]);
});

test('neither an item that a transaction takes back nor a value of another type wakes a waiter', () => {
  const world = new World(STANDALONE);
  const waiter = blocked(world, 'BLPOP q 0');
  for (const command of ['MULTI', 'RPUSH q a', 'LPOP q', 'EXEC', 'SET q text', 'RPUSH p b']) world.send('M', command);
  expect(waiter.inbox).toEqual([]);
  world.send('M', 'RENAME p q');
  expect(waiter.read()).toEqual(['q', 'b']);
});

test('a waiter that has gone takes nothing', () => {
  const world = new World(STANDALONE);
  blocked(world, 'BLPOP q 0').client.close();
  world.advance(10);
  world.send('M', 'RPUSH q a');
  expect(world.send('M', 'LRANGE q 0 -1')).toEqual(['a']);
});

test('replicas are sent the plain pop', () => {
  const world = new World(MASTER_AND_REPLICAS);
  blocked(world, 'BRPOP q 0');
  world.send('M', 'RPUSH q a b c');
  world.send('M', 'BLPOP q 0');
  world.advance(10);
  const stream = world
    .eventsOf('message.sent')
    .flatMap(({ to, label }) => (to === 'R1' && label.kind === 'stream' ? label.commands : []));
  expect(stream.filter(([, key]) => key === 'q').map(([name]) => name)).toEqual(['RPUSH', 'RPOP', 'LPOP']);
  expect(world.send('R1', 'LRANGE q 0 -1')).toEqual(['b']);
});

test('a master that becomes a replica ends its waits', () => {
  const world = new World(STANDALONE);
  const waiter = blocked(world, 'BLPOP q 0');
  world.send('M', 'REPLICAOF 127.0.0.1 1');
  expect(waiter.read()).toEqual({ error: expect.stringMatching(/^UNBLOCKED/) });
});

test('the trace shows the end of a long list', () => {
  const world = new World(STANDALONE);
  world.send('M', 'RPUSH q 0 1 2 3 4 5 6 7 8 9');
  expect(world.eventsOf('key.written').at(-1)?.value).toEqual({ type: 'list', length: 10, items: [...'23456789'] });
});

test('an item passes along a chain of BLMOVEs before any other command runs', () => {
  const world = new World(STANDALONE);
  const waiters = ['BLPOP c 0', 'BRPOPLPUSH b c 0', 'BLMOVE a b LEFT LEFT 0'].map((line) => blocked(world, line));
  expect(blocked(world, 'RPUSH a x', 'DBSIZE').inbox).toEqual([1, 0]);
  expect(waiters.map(({ inbox }) => inbox)).toEqual([[['c', 'x']], ['x'], ['x']]);
});

test('a BLMOVE whose destination has another type gets the error, and the next waiter the item', () => {
  const world = new World(STANDALONE);
  const waiters = ['BLMOVE q text LEFT LEFT 0', 'BLPOP q 0'].map((line) => blocked(world, line));
  blocked(world, 'SET text t', 'RPUSH q x');
  expect(waiters.map(({ inbox }) => inbox)).toEqual([[{ error: expect.stringMatching(/^WRONGTYPE/) }], [['q', 'x']]]);
});

test('a sorted set serves its own waiters, and passes over those that wait for a list', () => {
  const world = new World(STANDALONE);
  const waiters = ['BLPOP k 0', 'BZPOPMAX k 0', 'BZMPOP 0 1 k MIN COUNT 5'].map((line) => blocked(world, line));
  blocked(world, 'ZADD k 1 a 2 b');
  expect(waiters.map(({ inbox }) => inbox)).toEqual([[], [['k', 'b', '2']], [['k', [['a', '1']]]]]);
});

test.each(['MOVE q 0', 'SWAPDB 0 1', 'COPY q q DB 0'])('a list in another database wakes nobody until %s', (line) => {
  const world = new World(STANDALONE);
  const waiter = blocked(world, 'BLPOP q 0');
  const writer = blocked(world, 'SELECT 1', 'RPUSH q a');
  expect(waiter.inbox).toEqual([]);
  writer.write(line);
  expect(waiter.read()).toEqual(['q', 'a']);
});

test('a list that is restored wakes a waiter', () => {
  const world = new World(STANDALONE);
  const waiter = blocked(world, 'BLMPOP 0 1 q RIGHT COUNT 2');
  world.send('M', 'RPUSH p a b c');
  world.connect('M').send(['RESTORE', 'q', '0', world.send('M', 'DUMP p') as string]);
  expect(waiter.read()).toEqual(['q', ['c', 'b']]);
});

test('nothing waits inside a transaction or a script', () => {
  const world = new World(STANDALONE);
  expect(blocked(world, 'MULTI', 'BLPOP q 0', 'BLMOVE q p LEFT LEFT 0', 'EXEC').inbox.at(-1)).toEqual([
    NIL_ARRAY,
    null,
  ]);
  expect(world.send('M', `EVAL "return redis.call('BLMPOP', 0, 1, 'q', 'LEFT')" 0`)).toBeNull();
});
