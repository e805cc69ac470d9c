import { expect, test } from 'vitest';
import { OK } from '../../src/resp/reply.ts';
import { errorWith } from '../support/matchers.ts';
import { MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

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
