import { describe, expect, test } from 'vitest';
import { NO_STREAM_PINGS } from '../node/masks.ts';
import { MASTER_AND_REPLICAS, World } from '../support/world.ts';
import { field, NO_DELAY } from './info.ts';

const PORTS = { M: 7000, R1: 7001, R2: 7002 };

function start(config = {}) {
  const world = new World(MASTER_AND_REPLICAS, { config: { ...NO_DELAY, ...NO_STREAM_PINGS, ...config } });
  tell(world, 'M', 'SET a 1');
  return world;
}

/** Sends, and lets what follows from it happen. */
function tell(world: World, node: string, command: string) {
  world.send(node, command);
  world.advance(50);
}

const follow = (world: World, node: string, master: keyof typeof PORTS) =>
  tell(world, node, `REPLICAOF 127.0.0.1 ${PORTS[master]}`);

const syncs = ({ events }: World) =>
  events.flatMap((event) => {
    if (event.type === 'sync.partial') return `${event.node} to ${event.replica}: ${event.bytes} bytes`;
    return event.type === 'sync.full' ? `${event.node} to ${event.replica}: ${event.reason}` : [];
  });

describe('a former master', () => {
  test('that wrote nothing past the promotion continues, and its replica follows under the new id', () => {
    const world = start();
    tell(world, 'R1', 'REPLICAOF NO ONE');
    tell(world, 'R1', 'SET b 2');
    follow(world, 'M', 'R1');
    expect(syncs(world)).toEqual(['R1 to M: 50 bytes', 'M to R2: 50 bytes']);
    expect(field(world, 'R2', 'master_replid')).toBe(field(world, 'R1', 'master_replid'));
    expect(world.send('R2', 'MGET a b')).toEqual(['1', '2']);
  });

  test('is ahead by a single PING, and so needs a full sync', () => {
    const world = start({ 'repl-ping-replica-period': '1' });
    tell(world, 'R1', 'REPLICAOF NO ONE');
    world.advance(1100);
    follow(world, 'M', 'R1');
    expect(syncs(world)).toEqual(['R1 to M: ahead', 'M to R2: replid']);
  });
});

test('a replica that changes masters is still counted as down since its link broke', () => {
  const world = start();
  world.crash('M');
  world.crash('R2');
  world.advance(20_000);
  follow(world, 'R1', 'R2');
  expect(field(world, 'R1', 'master_link_down_since_seconds')).toBe('20');
});

test('a replica serves its own backlog from the middle of what it caught up on', () => {
  const world = start();
  world.cut('M', 'R1');
  tell(world, 'M', 'SET b 2');
  world.cut('M', 'R2');
  tell(world, 'M', 'CLIENT KILL TYPE replica');
  tell(world, 'M', 'INCR n');
  world.heal('M', 'R1');
  world.advance(50);
  follow(world, 'R2', 'R1');
  expect(syncs(world)).toEqual(['M to R1: 48 bytes', 'R1 to R2: 21 bytes']);
  expect(world.send('R2', 'MGET b n')).toEqual(['2', '1']);
});

test('a full sync shows as a flush, the keys and then the offset', () => {
  const world = start();
  const from = world.events.length;
  world.join('R3', 'M');
  world.advance(50);
  const shown = world.events
    .slice(from)
    .filter((event) => 'node' in event && event.node === 'R3' && /^key|advanced/.test(event.type));
  expect(shown.map(({ type }) => type)).toEqual(['keyspace.flushed', 'key.written', 'replication.advanced']);
  expect(syncs(world)).toEqual(['M to R3: first']);
});

describe('a restarted', () => {
  test('replica follows the master in its redis.conf, and not the last REPLICAOF', () => {
    const world = start();
    follow(world, 'R2', 'R1');
    world.restart('R2');
    expect(field(world, 'R2', 'master_port')).toBe('7000');
    follow(world, 'R2', 'R1');
    tell(world, 'R2', 'CONFIG REWRITE');
    world.restart('R2');
    expect(field(world, 'R2', 'master_port')).toBe('7001');
  });

  test('replica continues from its snapshot', () => {
    const world = start();
    tell(world, 'R1', 'SAVE');
    world.crash('R1');
    tell(world, 'M', 'SET b 2');
    world.restart('R1');
    world.advance(50);
    expect(syncs(world)).toEqual(['M to R1: 27 bytes']);
    expect(world.send('R1', 'MGET a b')).toEqual(['1', '2']);
  });

  test('master keeps the saved id as replid2, which serves only the replicas that are not past the snapshot', () => {
    const world = start();
    const replid = field(world, 'M', 'master_replid');
    tell(world, 'M', 'SAVE');
    world.cut('M', 'R1');
    tell(world, 'M', 'SET b 2');
    world.restart('M');
    world.heal();
    world.advance(1100);
    expect(field(world, 'M', 'master_replid2')).toBe(replid);
    expect(syncs(world).sort()).toEqual(['M to R1: 0 bytes', 'M to R2: ahead']);
    expect(world.send('R2', 'MGET a b')).toEqual(['1', null]);
  });
});

describe('the backlog', () => {
  test('is freed, with a change of id, after repl-backlog-ttl with no replica; a replica keeps its own', () => {
    const world = start({ 'repl-backlog-ttl': '10' });
    world.partition(['M']);
    tell(world, 'M', 'CLIENT KILL TYPE replica');
    world.advance(9000);
    expect(field(world, 'M', 'repl_backlog_active')).toBe('1');
    world.advance(3500);
    expect(['M', 'R1'].map((node) => field(world, node, 'repl_backlog_active'))).toEqual(['0', '1']);
    expect(world.eventsOf('backlog.changed').at(-1)).toMatchObject({ node: 'M', sizeBytes: 0 });
    world.heal();
    world.advance(50);
    expect(syncs(world).sort()).toEqual(['M to R1: replid', 'M to R2: replid']);
  });

  test('is trimmed as soon as CONFIG SET shrinks it, which stops at 16 kB', () => {
    const world = start();
    for (let index = 0; index < 50; index++) world.send('M', ['SET', 'k', 'x'.repeat(1000)]);
    world.send('M', 'CONFIG SET repl-backlog-size 100');
    expect(world.eventsOf('backlog.changed').at(-1)).toMatchObject({ sizeBytes: 16_384, firstOffset: 20_441 });
    expect(world.send('M', 'CONFIG GET repl-backlog-size')).toEqual(['repl-backlog-size', '16384']);
  });

  test('is not trimmed past what a frozen replica has yet to take', () => {
    const world = start({ 'repl-backlog-size': '16kb' });
    world.freeze('R1');
    for (let index = 0; index < 50; index++) world.send('M', ['SET', 'k', 'x'.repeat(1000)]);
    expect(field(world, 'M', 'repl_backlog_first_byte_offset')).toBe('1');
    world.thaw('R1');
    world.advance(200);
    expect(field(world, 'M', 'repl_backlog_first_byte_offset')).toBe('20441');
  });
});
