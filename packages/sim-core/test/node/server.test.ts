import { describe, expect, test } from 'vitest';
import { NIL_ARRAY, OK } from '../../src/resp/reply.ts';
import { configProblem } from '../../src/server/config.ts';
import { MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

function framesToClients(world: World) {
  return world.eventsOf('message.sent').flatMap(({ label }) => {
    if (label.kind === 'replies') return [label.replies];
    return label.kind === 'push' ? [{ push: label.push }] : [];
  });
}

describe('frames', () => {
  test('commands written together are answered together', () => {
    const world = new World(STANDALONE);
    world.connect('M').write('SET a 1', 'GET', 'GET a');
    expect(framesToClients(world)).toEqual([[OK, { error: "ERR wrong number of arguments for 'get' command" }, '1']]);
  });

  test('replies before a blocking command go out at once, and later commands wait for it', () => {
    const world = new World(MASTER_AND_REPLICAS);
    const connection = world.connect('M');
    connection.write('SET a 1', 'WAIT 2 0', 'ECHO x');
    connection.write('ECHO y');
    expect(framesToClients(world)).toEqual([[OK]]);
    world.advance(10);
    expect(framesToClients(world)).toEqual([[OK], [2, 'x'], ['y']]);
  });

  test("a subscription's further confirmations are pushes, ahead of the next reply", () => {
    const world = new World(STANDALONE);
    world.connect('M').write('SUBSCRIBE a b', 'PING');
    expect(framesToClients(world)).toEqual([[['subscribe', 'a', 1]], { push: ['subscribe', 'b', 2] }, [['pong', '']]]);
  });

  test('QUIT is answered, and what follows it is not run', () => {
    const world = new World(STANDALONE);
    const connection = world.connect('M');
    connection.write('QUIT', 'SET a 1');
    expect([connection.inbox, connection.client.isClosed, world.send('M', 'DBSIZE')]).toEqual([[OK], true, 0]);
  });
});

describe('the trace of a command', () => {
  const SCRIPT = "redis.call('hset','h','f',1) redis.call('pexpire','h',500) redis.call('publish','c','m') return 7";

  test('goes from receipt, through one event for each changed key, to the reply', () => {
    const world = new World(STANDALONE);
    world.advance(100);
    world.send('M', ['eval', SCRIPT, '1', 'h']);
    const [received] = world.eventsOf('command.received');
    const cause = received?.id ?? Number.NaN;
    expect(world.events.slice(cause)).toMatchObject([
      { type: 'command.received', node: 'M', command: 'EVAL', key: 'h' },
      { type: 'script.loaded', cause },
      { type: 'script.ran', cause, reply: 7 },
      { type: 'key.written', cause, key: 'h', value: { type: 'hash', fields: [['f', '1']] }, expiresAt: 600 },
      { type: 'channel.published', cause, channel: 'c', receivers: 0 },
      { type: 'command.replied', cause, command: 'EVAL', reply: 7 },
      { type: 'message.sent', label: { kind: 'replies' } },
      { type: 'message.delivered' },
    ]);
  });

  test('shows the write once on each replica, and none of their chatter as commands', () => {
    const world = new World(MASTER_AND_REPLICAS);
    world.send('M', ['EVAL', SCRIPT, '1', 'h']);
    world.advance(30_000);
    expect(
      world
        .eventsOf('key.written')
        .map(({ node, expiresAt }) => `${node} ${expiresAt}`)
        .sort(),
    ).toEqual(['M 500', 'R1 500', 'R2 500']);
    expect(world.eventsOf('command.received')).toHaveLength(1);
    expect(world.eventsOf('key.expired').map(({ node }) => node)).toEqual(['M']);
    expect(
      world
        .eventsOf('key.deleted')
        .map(({ node }) => node)
        .sort(),
    ).toEqual(['R1', 'R2']);
  });
});

describe('transactions', () => {
  test('EXEC aborts if a watched key has expired, though nothing has deleted it yet', () => {
    const world = new World(STANDALONE, { config: { hz: '1' } });
    for (const command of ['SET k v PX 1', 'WATCH k', 'MULTI']) world.send('M', command);
    world.advance(2);
    expect([world.send('M', 'EXEC'), world.eventsOf('key.expired')]).toEqual([NIL_ARRAY, []]);
  });

  test('FLUSHALL trips a watch only on a key that existed', () => {
    const world = new World(STANDALONE);
    const outcome = (key: string) =>
      ['SET k v', `WATCH ${key}`, 'FLUSHALL', 'MULTI', 'EXEC'].map((command) => world.send('M', command)).at(-1);
    expect([outcome('k'), outcome('absent')]).toEqual([NIL_ARRAY, []]);
  });
});

describe('config', () => {
  test('a bad setting is explained in the words of Redis', () => {
    expect([
      configProblem('cluster-node-timeout', '2000'),
      configProblem('slave-read-only', 'NO'),
      configProblem('cluster-node-timeout', '2s'),
      configProblem('repl-timeout', '0'),
      configProblem('replica-read-only', 'true'),
    ]).toEqual([
      undefined,
      undefined,
      "argument couldn't be parsed into an integer",
      'argument must be between 1 and 2147483647 inclusive',
      "argument must be 'yes' or 'no'",
    ]);
  });

  test('hz decides how soon an untouched key is expired', () => {
    const world = new World(STANDALONE);
    world.send('M', 'CONFIG SET hz 500');
    world.advance(100);
    world.send('M', 'SET k v PX 50');
    world.advance(53);
    expect(world.eventsOf('key.expired')).toHaveLength(1);
  });
});
