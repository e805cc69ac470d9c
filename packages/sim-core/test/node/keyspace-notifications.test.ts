import { expect, test } from 'vitest';
import { CLUSTER, MASTER_AND_REPLICAS, World } from '../support/world.ts';

function listen(world: World, node: string) {
  const subscriber = world.connect(node);
  subscriber.send('PSUBSCRIBE __key*');
  return () => subscriber.inbox.map((push) => (push as string[]).slice(2).join(' '));
}

test("notifications tell a master's subscribers that a key expired, and a replica's that it was deleted", () => {
  const world = new World(MASTER_AND_REPLICAS, { config: { 'notify-keyspace-events': 'Egx' } });
  const heard = [listen(world, 'M'), listen(world, 'R1')];
  world.send('M', 'SET k v PX 50');
  world.advance(300);
  expect(heard.map((read) => read())).toEqual([
    ['__keyevent@0__:expire k', '__keyevent@0__:expired k'],
    ['__keyevent@0__:expire k', '__keyevent@0__:del k'],
  ]);
});

test('notifications stay on their node in a cluster, and name misses and new keys when asked', () => {
  const world = new World(CLUSTER, { config: { 'notify-keyspace-events': 'Kmn' } });
  const heard = [listen(world, 'A'), listen(world, 'B')];
  for (const line of ['GET b', 'SET b 1', 'SET b 2', 'GET b']) world.send('A', line);
  world.advance(100);
  expect(heard.map((read) => read())).toEqual([['__keyspace@0__:b keymiss', '__keyspace@0__:b new'], []]);
  expect(world.send('A', 'INFO stats')).toMatch(/keyspace_hits:1\r\nkeyspace_misses:1\r\n/);
});
