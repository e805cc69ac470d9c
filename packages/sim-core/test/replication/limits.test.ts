import { describe, expect, test } from 'vitest';
import { OK } from '../../src/resp/reply.ts';
import { errorWith } from '../support/matchers.ts';
import { MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';
import { field, NO_DELAY } from './info.ts';

const NO_REPLICAS = { error: 'NOREPLICAS Not enough good replicas to write.' };

describe('min-replicas-to-write', () => {
  const start = (config = {}) =>
    new World(MASTER_AND_REPLICAS, { config: { 'min-slaves-to-write': '2', 'min-slaves-max-lag': '2', ...config } });

  test('lets writes through for max-lag, then refuses them and not reads, until the replica is heard again', () => {
    const world = start();
    world.freeze('R1');
    world.advance(1000);
    expect(world.send('M', 'SET a 1')).toEqual(OK);
    world.advance(3100);
    expect([world.send('M', 'SET a 2'), world.send('M', 'GET a')]).toEqual([NO_REPLICAS, '1']);
    expect(field(world, 'M', 'min_slaves_good_slaves')).toBe('1');
    world.thaw('R1');
    world.advance(2100);
    expect(world.send('M', 'SET a 3')).toEqual(OK);
  });

  test('refuses a script and a queued transaction as soon as a socket closes', () => {
    const world = start();
    world.send('M', 'MULTI');
    world.send('M', 'SET a 1');
    world.crash('R1');
    world.advance(2);
    expect(world.send('M', 'EXEC')).toEqual({
      error: `EXECABORT Transaction discarded because of: ${NO_REPLICAS.error}`,
    });
    expect(world.send('M', ['EVAL', "return redis.pcall('set', 'a', '1')", '0'])).toEqual(NO_REPLICAS);
  });

  test('binds a promoted replica too, until a max-lag of 0 turns it off', () => {
    const world = start();
    world.send('R1', 'REPLICAOF NO ONE');
    expect(world.send('R1', 'SET a 1')).toEqual(NO_REPLICAS);
    world.send('R1', 'CONFIG SET min-replicas-max-lag 0');
    expect(world.send('R1', 'SET a 1')).toEqual(OK);
  });
});

describe('client-output-buffer-limit', () => {
  function writeWhileCut(limit: string, backlogSize: string) {
    const config = { ...NO_DELAY, 'client-output-buffer-limit': `replica ${limit}`, 'repl-backlog-size': backlogSize };
    const world = new World(MASTER_AND_REPLICAS, { config });
    world.cut('M', 'R1');
    for (let index = 0; index < 100; index++) world.send('M', ['SET', 'k', 'x'.repeat(1000)]);
    return world;
  }

  test('drops the replica that is cut off at the hard limit, and not the one that keeps up', () => {
    const drops = writeWhileCut('64kb 0 0', '16kb').eventsOf('replica.dropped');
    expect(drops).toMatchObject([{ replica: 'R1', reason: 'output-buffer' }]);
  });

  test('raises a hard limit to the size of the backlog', () => {
    expect(writeWhileCut('64kb 0 0', '1mb').eventsOf('replica.dropped')).toEqual([]);
  });

  test('drops a replica that stays over the soft limit, and spares one that catches up in time', () => {
    const [stuck, healed] = [writeWhileCut('0 64kb 3', '1mb'), writeWhileCut('0 64kb 3', '1mb')];
    for (const world of [stuck, healed]) world.advance(3500);
    expect(stuck.eventsOf('replica.dropped')).toEqual([]);
    healed.heal();
    for (const world of [stuck, healed]) world.advance(1000);
    expect([stuck, healed].map((world) => world.eventsOf('replica.dropped').length)).toEqual([1, 0]);
  });

  test('keeps the limits of the classes that CONFIG SET leaves out', () => {
    const world = new World(STANDALONE);
    world.send('M', 'CONFIG SET client-output-buffer-limit "replica 2mb 1k 3"');
    world.send('M', 'CONFIG SET client-output-buffer-limit "pubsub 0 0 0"');
    expect(world.send('M', 'CONFIG GET client-output-buffer-limit')).toEqual([
      'client-output-buffer-limit',
      'normal 0 0 0 slave 2097152 1000 3 pubsub 0 0 0',
    ]);
  });
});

test.each([
  ['CONFIG SET repl-backlog-size 1.5mb', 'argument must be a memory value'],
  ['CONFIG SET repl-backlog-size 0', 'argument must be between 1 and 9223372036854775807 inclusive'],
  ['CONFIG SET client-output-buffer-limit "replica 2mb 0"', 'Wrong number of arguments in buffer limit'],
  ['CONFIG SET client-output-buffer-limit "master 2mb 0 0"', 'Invalid client class specified'],
  ['CONFIG SET client-output-buffer-limit "replica x 0 0"', 'Error in hard, soft or soft_seconds setting'],
])('%s is refused as Redis refuses it', (command, words) => {
  expect(new World(STANDALONE).send('M', command)).toEqual(errorWith(words));
});
