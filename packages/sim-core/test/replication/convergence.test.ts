import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MASTER_AND_REPLICAS, World } from '../support/world.ts';
import { field } from './info.ts';

const NODES = ['M', 'R1', 'R2'];
const CONFIG = {
  'repl-backlog-size': '16kb',
  'repl-backlog-ttl': '4',
  'repl-diskless-sync-delay': '1',
  'repl-ping-replica-period': '2',
  'repl-timeout': '5',
  'client-output-buffer-limit': 'replica 60kb 0 0',
};

const replicaOf = (world: World, master: string) => ['REPLICAOF', ...world.node(master).address.split(':')];

/** Commands are not waited for, since their node may be frozen or down. */
const ACTIONS: Record<string, (world: World, node: string, other: string) => void> = {
  count: (world, node, other) => world.connect(node).write(`INCR ${other}`),
  flood: (world, node) => world.connect(node).write(['APPEND', 'log', node.repeat(15_000)]),
  expire: (world, node, other) => world.connect(node).write(`PEXPIRE ${other} 500`),
  save: (world, node) => world.connect(node).write('SAVE'),
  kill: (world, node) => world.connect(node).write('CLIENT KILL TYPE replica'),
  promote: (world, node) => world.connect(node).write('REPLICAOF NO ONE'),
  follow: (world, node, other) => world.connect(node).write(replicaOf(world, other)),
  cut: (world, node, other) => node === other || world.network.cut(node, other),
  heal: (world) => world.heal(),
  freeze: (world, node) => world.freeze(node),
  thaw: (world, node) => world.thaw(node),
  restart: (world, node) => world.restart(node),
};

const node = fc.constantFrom(...NODES);
const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'count', 'count', 'flood', 'flood'),
  node,
  other: node,
  pauseMs: fc.constantFrom(0, 3, 20, 1000, 4000),
});

test('whatever faults and changes of role came before, replicas end up equal to their master', () => {
  const outcomes = new Set<string>();
  const steps = fc.array(step, { minLength: 15, maxLength: 40 });
  const converges = fc.property(fc.nat(), steps, node, (seed, happenings, master) => {
    const world = new World(MASTER_AND_REPLICAS, { seed, config: CONFIG });
    for (const { action, node, other, pauseMs } of happenings) {
      ACTIONS[action]?.(world, node, other);
      world.advance(pauseMs);
    }
    world.heal();
    for (const name of NODES) world.thaw(name);
    world.advance(10);
    for (const name of NODES) world.send(name, name === master ? 'REPLICAOF NO ONE' : replicaOf(world, master));
    world.advance(10_000);
    world.send(master, 'CONFIG SET repl-ping-replica-period 3600');
    world.advance(10);

    const stateOf = (name: string) => [
      ...['master_replid', 'master_repl_offset'].map((title) => field(world, name, title)),
      world.send(name, 'DBSIZE'),
      world.send(name, ['MGET', 'log', ...NODES]),
    ];
    for (const name of NODES) expect(stateOf(name)).toEqual(stateOf(master));
    for (const event of world.events) {
      if (event.type === 'sync.full' || event.type === 'replica.dropped') outcomes.add(event.reason);
      else if (event.type === 'sync.partial') outcomes.add('partial');
    }
  });
  fc.assert(converges, { seed: 1, numRuns: 60 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['partial', 'first', 'replid', 'ahead', 'history', 'timeout']));
});
