import fc from 'fast-check';
import { keySlot } from 'redisson-ts/core';
import { describe, expect, test } from 'vitest';
import { isError, OK, type Reply } from '../../src/resp/reply.ts';
import { CLUSTER, World } from '../support/world.ts';
import { migrateCommand, openSlot, setOwner, slotMap } from './resharding.ts';

const SLOT = keySlot('bar');

function halfOpen() {
  const world = new World(CLUSTER, { jitterMs: 0 });
  world.send('A', 'MSET {bar}1 a {bar}2 b');
  openSlot(world, SLOT, 'A', 'B');
  return world;
}

describe('MIGRATE', () => {
  test('stops the whole source until the target has answered', () => {
    const world = halfOpen();
    const [migrator, reader] = [world.connect('A'), world.connect('A')];
    migrator.write(migrateCommand(world, 'B', ['{bar}1']));
    reader.write('GET {bar}1');
    world.advance(3.9);
    expect([world.send('B', 'DBSIZE'), migrator.inbox, reader.inbox]).toEqual([1, [], []]);
    world.advance(0.1);
    expect([migrator.inbox, reader.inbox]).toEqual([[OK], [{ error: `ASK ${SLOT} 127.0.0.1:7001` }]]);
  });

  test('sends RESTORE-ASKING with the remaining lifetime, and both replicas follow', () => {
    const world = halfOpen();
    world.send('A', 'PEXPIRE {bar}1 30000');
    world.advance(1000);
    world.send('A', migrateCommand(world, 'B', ['{bar}1']));
    world.advance(5);
    expect(world.eventsOf('command.received').at(-1)).toMatchObject({ node: 'B', command: 'RESTORE-ASKING' });
    // The three trips before the RESTORE arrives are added to the key's life, as they are in Redis.
    expect(world.eventsOf('key.written').slice(-2)).toMatchObject([
      { node: 'B', key: '{bar}1', expiresAt: 30_003 },
      { node: 'B1', key: '{bar}1', expiresAt: 30_003 },
    ]);
    expect(world.eventsOf('key.migrated')).toMatchObject([{ node: 'A', key: '{bar}1', to: 'B' }]);
    expect(world.eventsOf('key.deleted')).toMatchObject([{ node: 'A1', key: '{bar}1' }]);
  });

  test('keeps the keys that the target refuses, and lets the others go', () => {
    const world = halfOpen();
    world.send('B', 'ASKING');
    world.send('B', 'SET {bar}1 rival');
    expect(world.send('A', migrateCommand(world, 'B', ['{bar}1', '{bar}2']))).toEqual({
      error: 'ERR Target instance replied with error: BUSYKEY Target key name already exists.',
    });
    expect(world.send('A', 'KEYS *')).toEqual(['{bar}1']);
  });

  test('times out with the key on both sides if only the answer is lost', () => {
    const world = halfOpen();
    world.send('A', migrateCommand(world, 'B', ['{bar}1']));
    world.network.cut('B', 'A');
    expect(world.send('A', migrateCommand(world, 'B', ['{bar}2']))).toEqual({
      error: 'IOERR error or timeout reading to target instance',
    });
    expect([world.send('A', 'KEYS *'), world.send('B', 'KEYS *')]).toEqual([['{bar}2'], ['{bar}1', '{bar}2']]);
  });

  test('to a bus port fails, and keeps the key', () => {
    const world = halfOpen();
    expect(world.send('A', 'MIGRATE 127.0.0.1 17001 {bar}1 0 100')).toEqual({
      error: expect.stringMatching(/^IOERR /),
    });
    expect(world.send('A', 'GET {bar}1')).toBe('a');
  });

  test('is refused inside a transaction, where the simulator cannot wait', () => {
    const world = halfOpen();
    const replies = ['MULTI', migrateCommand(world, 'B', ['{bar}1']), 'EXEC'].map((command) =>
      world.send('A', command),
    );
    expect(replies.at(-1)).toEqual([{ error: 'ERR Slotscope cannot run MIGRATE inside a transaction or a script' }]);
  });
});

test('a redirect names the events that it rests on', () => {
  const world = halfOpen();
  const groundsOf = (node: string, command: string) => {
    world.send(node, command);
    const redirect = world.events.findLast((event) => 'grounds' in event);
    return [redirect?.type, ...(redirect?.grounds ?? []).map((id) => world.events[id]?.type)];
  };
  world.send('A', migrateCommand(world, 'B', ['{bar}1']));
  expect(groundsOf('C', 'GET {bar}1')).toEqual(['redirect.moved', 'cluster.joined']);
  expect(groundsOf('A', 'GET {bar}1')).toEqual(['redirect.ask', 'slot.migrating', 'key.migrated']);
  expect(groundsOf('A', 'GET {bar}new')).toEqual(['redirect.ask', 'slot.migrating']);
  expect(groundsOf('A', 'MGET {bar}1 {bar}2')).toEqual(['redirect.tryagain', 'slot.migrating', 'key.migrated']);
  world.send('A', migrateCommand(world, 'B', ['{bar}2']));
  setOwner(world, 'B', SLOT, 'B');
  world.advance(5);
  expect(groundsOf('C', 'GET {bar}1')).toEqual(['redirect.moved', 'slot.assigned']);
});

/** Follows MOVED and ASK as `redis-cli -c` does. */
function sendFollowing(world: World, node: string, command: string): Reply {
  const reply = world.send(node, command);
  const [kind, , address] = isError(reply) ? reply.error.split(' ') : [];
  const target = world.deployment.nodes.find((candidate) => candidate.address === address)?.name;
  if (!target) return reply;
  world.advance(1);
  if (kind === 'ASK') world.send(target, 'ASKING');
  return sendFollowing(world, target, command);
}

test('after any migrations among writes, all nodes agree on the slots and every write is on its owner and replica', () => {
  const masters = ['A', 'B', 'C'];
  const tags = ['bar', 'foo', 'lock:stock', 'hello'];
  const keysOf = (tag: string) => [1, 2, 3].map((i) => `{${tag}}${i}`);
  const move = fc.record({
    tag: fc.constantFrom(...tags),
    hop: fc.constantFrom(1, 2),
    batch: fc.integer({ min: 1, max: 3 }),
    pauseMs: fc.constantFrom(0, 1, 300),
    tellsThird: fc.boolean(),
  });
  const property = fc.property(fc.nat(), fc.array(move, { minLength: 1 }), (seed, moves) => {
    const world = new World(CLUSTER, { seed, config: { 'cluster-node-timeout': '2000' } });
    const owners = new Map(tags.map((tag) => [tag, Math.floor((keySlot(tag) * 3) / 16384)]));
    const counts = new Map<string, number>();
    for (const { tag, hop, batch, pauseMs, tellsThird } of moves) {
      const slot = keySlot(tag);
      const source = owners.get(tag) ?? 0;
      const [from, to, third] = [0, hop, 3 - hop].map((step) => masters[(source + step) % 3]) as [
        string,
        string,
        string,
      ];
      const write = () => {
        world.advance(pauseMs);
        for (const key of keysOf(tag)) {
          counts.set(key, (counts.get(key) ?? 0) + 1);
          expect(sendFollowing(world, third, `INCR ${key}`)).toBe(counts.get(key));
        }
      };
      write();
      expect(openSlot(world, slot, from, to)).toEqual([OK, OK]);
      while (world.send(from, `CLUSTER COUNTKEYSINSLOT ${slot}`) !== 0) {
        const keys = world.send(from, `CLUSTER GETKEYSINSLOT ${slot} ${batch}`) as string[];
        expect(world.send(from, migrateCommand(world, to, keys))).toEqual(OK);
        write();
      }
      for (const node of tellsThird ? [to, from, third] : [to, from])
        expect(setOwner(world, node, slot, to)).toEqual(OK);
      owners.set(tag, masters.indexOf(to));
    }
    world.advance(5000);

    for (const node of world.names) expect(slotMap(world, node)).toEqual(slotMap(world, 'A'));
    for (const [index, master] of masters.entries()) {
      const keys = tags
        .filter((tag) => owners.get(tag) === index)
        .flatMap(keysOf)
        .filter((key) => counts.has(key));
      for (const node of [master, `${master}1`]) {
        world.send(node, 'READONLY');
        expect(world.send(node, 'DBSIZE')).toBe(keys.length);
        expect(keys.map((key) => Number(world.send(node, `GET ${key}`)))).toEqual(keys.map((key) => counts.get(key)));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
