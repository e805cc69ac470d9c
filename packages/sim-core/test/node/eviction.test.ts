import { expect, test } from 'vitest';
import { MASTER_AND_REPLICAS, STANDALONE, World } from '../support/world.ts';

const VALUE = 'v'.repeat(100);
const usedBytes = (world: World) => Number(/used_memory:(\d+)/.exec(String(world.send('M', 'INFO memory')))?.[1]);

test('a master evicts to stay under its limit, and its replicas follow its DELs and not their own limit', () => {
  const config = { maxmemory: '4kb', 'maxmemory-policy': 'allkeys-lru' };
  const world = new World(MASTER_AND_REPLICAS, { config, nodes: { R1: { maxmemory: '1' } } });
  for (let i = 0; i < 50; i++) world.send('M', `SET k${i} ${VALUE}`);
  expect(usedBytes(world)).toSatisfy((bytes: number) => bytes > 3800 && bytes <= 4096);
  world.advance(10);
  const keys = (node: string) => (world.send(node, 'KEYS *') as string[]).sort();
  const evictions = world.eventsOf('key.evicted');
  expect(keys('R1')).toEqual(keys('M'));
  expect(evictions.map(({ node }) => node)).toEqual(Array(50 - keys('M').length).fill('M'));
  expect(world.send('M', 'INFO stats')).toContain(`evicted_keys:${evictions.length}\r\n`);
  const streamed = world
    .eventsOf('message.sent')
    .flatMap(({ label }) => (label.kind === 'stream' ? label.commands : []));
  expect(new Set(streamed.map(([name]) => name))).toEqual(new Set(['SELECT', 'SET', 'DEL']));
});

test('all the memory that keys took is given back when they go', () => {
  const world = new World(STANDALONE);
  for (const line of ['SET k v EX 9', 'DEL k']) world.send('M', line);
  const before = usedBytes(world);
  for (let i = 0; i < 100; i++)
    for (const line of [`RPUSH k${i} a`, `RPUSH k${i} ${VALUE}`, `EXPIRE k${i} 1`]) world.send('M', line);
  expect(usedBytes(world)).toBeGreaterThan(before + 10_000);
  world.advance(2000);
  expect(usedBytes(world)).toBe(before);
});

test('idle time counts from the last use, and asking about a key is no use', () => {
  const world = new World(STANDALONE);
  world.send('M', 'SET k v');
  world.advance(5000);
  for (const line of ['TYPE k', 'TTL k', 'EXISTS k', 'RENAMENX absent k']) world.send('M', line);
  expect(['OBJECT IDLETIME k', 'TOUCH k', 'OBJECT IDLETIME k'].map((line) => world.send('M', line))).toEqual([5, 1, 0]);
});

test('the frequency counter climbs ever more slowly, and falls by one for each idle minute', () => {
  const world = new World(STANDALONE, { config: { 'maxmemory-policy': 'allkeys-lfu' } });
  const afterUses = (count: number) => {
    world.send('M', ['TOUCH', ...Array(count).fill('k')]);
    return world.send('M', 'OBJECT FREQ k') as number;
  };
  world.send('M', 'SET k v');
  expect(afterUses(1)).toBe(6);
  // From 5 to 5 + n takes 5n² - 4n uses on average.
  const frequency = afterUses(2000);
  expect(Math.abs(frequency - 25)).toBeLessThan(7);
  world.advance(180_000);
  expect(world.send('M', 'OBJECT FREQ k')).toBe(frequency - 3);
});
