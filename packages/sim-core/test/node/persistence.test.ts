import { expect, test } from 'vitest';
import { CLUSTER, MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

function lone(config: Record<string, string>, ...commands: string[]) {
  const world = new World(STANDALONE, { config });
  for (const command of commands) world.send('M', command);
  return world;
}

const afterRestart = (world: World, command: string, disk?: 'power-cut' | 'lost') => {
  world.restart('M', { disk });
  return world.connect('M').send(command);
};

test('with default settings a crash loses recent writes', () => {
  const world = lone({}, 'SET k v');
  world.advance(60_000);
  expect(afterRestart(world, 'DBSIZE')).toBe(0);
});

test.each(['SAVE', 'BGSAVE'])('%s keeps the data as it was then, and the restart shows it loading', (save) => {
  const world = lone({}, 'RPUSH q a', save, 'RPUSH q b');
  expect(afterRestart(world, 'LRANGE q 0 -1', 'power-cut')).toEqual(['a']);
  const [loaded] = world.eventsOf('disk.loaded');
  expect(loaded).toMatchObject({ file: 'rdb', keys: 1 });
  expect(world.eventsOf('key.written').at(-1)).toMatchObject({ key: 'q', cause: loaded?.id });
  world.connect('M').send('RPUSH q c');
  expect(afterRestart(world, 'LRANGE q 0 -1')).toEqual(['a']);
  expect(afterRestart(world, 'DBSIZE', 'lost')).toBe(0);
});

test('a save point needs both its time and its changes', () => {
  const world = lone({ save: '5 2' }, 'SET a 1', 'PUBLISH news hello');
  const startedSeconds = Number(world.send('M', 'LASTSAVE'));
  world.advance(10_000);
  expect(world.eventsOf('rdb.saved')).toEqual([]);
  world.send('M', 'SET b 1');
  world.advance(200);
  expect(world.send('M', 'LASTSAVE')).toBe(startedSeconds + 10);
  for (const key of 'cd') world.send('M', `SET ${key} 1`);
  world.advance(4000);
  expect(afterRestart(world, 'MGET a b c d')).toEqual(['1', '1', null, null]);
});

test.each([
  ['3600 1', 0],
  ['', 1],
])('with save "%s", %i keys come back after FLUSHALL', (save, keys) => {
  expect(afterRestart(lone({ save }, 'SET k v', 'SAVE', 'FLUSHALL'), 'DBSIZE')).toBe(keys);
});

test.each(['always', 'everysec', 'no'])(
  'with appendfsync %s, the death of the process loses nothing',
  (appendfsync) => {
    expect(afterRestart(lone({ appendonly: 'yes', appendfsync }, 'INCR n', 'INCR n'), 'GET n')).toBe('2');
  },
);

test.each([
  ['always', ['40 s', '5 s', 'now']],
  ['everysec', ['40 s', '5 s']],
  ['no', ['40 s']],
])('with appendfsync %s, a power cut leaves the writes aged %j', (appendfsync, kept) => {
  const world = lone({ appendonly: 'yes', appendfsync }, 'RPUSH q "40 s"');
  world.advance(35_000);
  world.send('M', 'RPUSH q "5 s"');
  world.advance(5000);
  world.send('M', 'RPUSH q now');
  expect(afterRestart(world, 'LRANGE q 0 -1', 'power-cut')).toEqual(kept);
});

test('the AOF keeps deadlines, and a key that was renewed before its old one', () => {
  const world = lone({ appendonly: 'yes' }, 'SET gone v EX 2', 'SET renewed v EX 1', 'EXPIRE renewed 60');
  world.crash('M');
  world.advance(10_000);
  expect(afterRestart(world, 'KEYS *')).toEqual(['renewed']);
  expect(afterRestart(world, 'TTL renewed')).toBe(50);
});

test('an AOF turned on at run time holds each write once, and is read only after CONFIG REWRITE', () => {
  const commands = ['INCR n', 'MULTI', 'INCR n', 'CONFIG SET appendonly yes', 'INCR n', 'EXEC', 'INCR n'];
  expect(afterRestart(lone({}, ...commands), 'GET n')).toBe(null);
  expect(afterRestart(lone({}, ...commands, 'CONFIG REWRITE'), 'GET n')).toBe('4');
});

test('a replica restarted from a snapshot asks only for what it missed', () => {
  const world = new World(MASTER_AND_REPLICAS);
  world.send('M', 'INCR n');
  world.advance(10);
  world.send('R1', 'SAVE');
  world.send('M', 'INCR n');
  world.restart('R1');
  world.advance(2000);
  expect(world.eventsOf('sync.partial')).toMatchObject([{ replica: 'R1' }]);
  expect(world.connect('R1').send('GET n')).toBe('2');
});

test("a replica's AOF holds its full sync and the stream after it", () => {
  const world = new World(STANDALONE, { config: { appendonly: 'yes', 'repl-diskless-sync-delay': '0' } });
  world.send('M', 'RPUSH q a');
  world.join('R1', 'M');
  world.advance(2000);
  world.send('M', 'RPUSH q b');
  world.advance(10);
  world.crash('M');
  world.restart('R1');
  expect(world.connect('R1').send('LRANGE q 0 -1')).toEqual(['a', 'b']);
});

test('a cluster node knows the slots of the keys that it loads', () => {
  const world = new World(CLUSTER, { config: { appendonly: 'yes' } });
  world.send('A', 'SET bar 1');
  world.restart('A');
  expect(world.connect('A').send('CLUSTER COUNTKEYSINSLOT 5061')).toBe(1);
});
