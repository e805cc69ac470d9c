import { describe, expect, test } from 'vitest';
import { OK } from '../../src/resp/reply.ts';
import { MASTER_AND_REPLICAS, World } from '../support/world.ts';
import { field, NO_DELAY } from './info.ts';

function sent(world: World, to: string, kind: string) {
  return world.eventsOf('message.sent').filter((event) => event.to === to && event.label.kind === kind);
}

describe('an idle master and its replicas', () => {
  test('exchange a PING of 14 bytes every 10 s and an ACK every second', () => {
    const world = new World(MASTER_AND_REPLICAS);
    // The cron's sixty seconds take a little longer than the clock's.
    world.advance(60_300);
    expect(sent(world, 'R1', 'stream')).toHaveLength(6);
    expect(sent(world, 'M', 'ack')).toHaveLength(2 * 60);
    expect(field(world, 'M', 'master_repl_offset')).toBe(String(6 * 14));
  });

  test('both give up a silent link after repl-timeout, and sync again once it is healed', () => {
    const world = new World(MASTER_AND_REPLICAS, { config: { ...NO_DELAY, 'repl-ping-replica-period': '1' } });
    world.cut('M', 'R1');
    world.send('M', 'SET a 1');
    const standing = () => [field(world, 'R1', 'master_link_status'), field(world, 'M', 'connected_slaves')];
    world.advance(59_000);
    expect(standing()).toEqual(['up', '2']);
    world.advance(3000);
    expect(standing()).toEqual(['down', '1']);
    world.heal();
    world.advance(2000);
    expect([...standing(), world.send('R1', 'GET a')]).toEqual(['up', '2', '1']);
  });
});

describe('WAIT', () => {
  test('returns as soon as enough replicas have the write, and otherwise at its timeout', () => {
    const world = new World(MASTER_AND_REPLICAS, { jitterMs: 0 });
    world.network.cut('M', 'R2');
    world.send('M', 'SET a 1');
    expect([world.send('M', 'WAIT 1 500'), world.kernel.nowMs]).toEqual([1, 2]);
    expect([world.send('M', 'WAIT 2 500'), world.kernel.nowMs]).toEqual([1, 502]);
  });

  test('does not block inside a transaction', () => {
    const world = new World(MASTER_AND_REPLICAS);
    const replies = ['SET a 1', 'MULTI', 'WAIT 2 0', 'EXEC'].map((command) => world.send('M', command));
    expect(replies.at(-1)).toEqual([0]);
  });

  test('is forgotten when its client goes away', () => {
    const world = new World(MASTER_AND_REPLICAS);
    const connection = world.connect('M');
    connection.write('WAIT 3 100', 'SET a 1');
    connection.client.close();
    world.advance(200);
    expect(world.send('M', 'DBSIZE')).toBe(0);
  });

  test('ends in an error when the master is made a replica', () => {
    const world = new World(MASTER_AND_REPLICAS);
    const connection = world.connect('M');
    connection.write('WAIT 3 0');
    world.send('M', 'REPLICAOF 127.0.0.1 7001');
    expect(connection.read()).toEqual({ error: expect.stringMatching(/^UNBLOCKED /) });
    expect(connection.client.isClosed).toBe(true);
  });
});

describe('REPLICAOF', () => {
  test('NO ONE keeps the data and the offset under a new id, and takes writes', () => {
    const world = new World(MASTER_AND_REPLICAS);
    world.send('M', 'SET a 1');
    world.advance(5);
    world.send('R1', 'REPLICAOF NO ONE');
    expect(world.send('R1', 'SET b 2')).toEqual(OK);
    expect(field(world, 'R1', 'master_replid2')).toBe(field(world, 'M', 'master_replid'));
    expect(['second_repl_offset', 'master_repl_offset'].map((name) => field(world, 'R1', name))).toEqual(['51', '100']);
    expect(world.send('R1', 'MGET a b')).toEqual(['1', '2']);
  });

  test('serves the old data through the diskless delay, then replaces all of it', () => {
    const world = new World(MASTER_AND_REPLICAS);
    world.send('R1', 'REPLICAOF NO ONE');
    world.send('R1', 'SET own 1');
    world.send('M', 'HSET h f v');
    world.send('M', 'PEXPIRE h 60000');
    world.send('R1', 'REPLICAOF 127.0.0.1 7000');
    world.advance(3900);
    expect(world.send('R1', 'KEYS *')).toEqual(['own']);
    world.advance(2200);
    expect(world.send('R1', 'KEYS *')).toEqual(['h']);
    expect(world.send('R1', 'PEXPIRETIME h')).toBe(world.send('M', 'PEXPIRETIME h'));
    expect(world.eventsOf('sync.full')).toMatchObject([{ node: 'M', replica: 'R1' }]);
  });

  test('loses and repeats no write made during the sync', () => {
    const world = new World(MASTER_AND_REPLICAS, { config: NO_DELAY });
    world.send('R1', 'REPLICAOF NO ONE');
    world.send('R1', 'REPLICAOF 127.0.0.1 7000');
    for (let i = 0; i < 100; i++) {
      world.send('M', 'INCR n');
      world.advance(0.25);
    }
    world.advance(5);
    expect(world.send('R1', 'GET n')).toBe('100');
    expect(field(world, 'R1', 'master_repl_offset')).toBe(field(world, 'M', 'master_repl_offset'));
  });

  test("a replica passes its master's bytes on unchanged", () => {
    const world = new World(MASTER_AND_REPLICAS, { config: NO_DELAY });
    world.send('R2', 'REPLICAOF 127.0.0.1 7001');
    world.advance(50);
    const subscriber = world.connect('R2');
    subscriber.send('SUBSCRIBE news');
    world.send('M', 'PUBLISH news hi');
    expect(subscriber.read()).toEqual(['message', 'news', 'hi']);
    for (const name of ['master_replid', 'master_repl_offset'])
      expect(field(world, 'R2', name)).toBe(field(world, 'M', name));
  });
});

test('a client that sends PSYNC by hand is answered, and dropped when it never acknowledges', () => {
  const world = new World(MASTER_AND_REPLICAS);
  const connection = world.connect('M');
  expect(connection.send('PSYNC ? -1')).toEqual({ status: expect.stringMatching(/^FULLRESYNC \w{40} \d+$/) });
  world.advance(63_000);
  expect([connection.client.isClosed, field(world, 'M', 'connected_slaves')]).toEqual([true, '2']);
});

test("a replica applies its master's write to a key that it already hides", () => {
  const world = new World(MASTER_AND_REPLICAS);
  world.send('M', 'SET k v PX 100');
  world.advance(5);
  const undo = world.network.cut('M', 'R1');
  world.send('M', 'PERSIST k');
  world.advance(500);
  expect(world.send('R1', 'GET k')).toBeNull();
  undo();
  world.advance(5);
  expect(world.send('R1', 'GET k')).toBe('v');
});
