import { describe, expect, test } from 'vitest';
import { Upkeep } from '../../src/store/upkeep.ts';
import { TestStore } from './test-store.ts';

function storeWithExpiredKey(policy: TestStore['policy']) {
  const store = new TestStore();
  store.run('SET lock owner PX 100');
  store.nowMs += 101;
  store.policy = policy;
  store.changes.length = 0;
  store.effects.length = 0;
  return store;
}

describe('a key past its expiry', () => {
  test('lives through its last millisecond', () => {
    const store = new TestStore();
    store.run('SET lock owner PX 100');
    store.nowMs += 100;
    new Upkeep(store.databases).tick();
    expect([store.run('GET lock'), store.run('PTTL lock')]).toEqual(['owner', 0]);
  });

  test('is deleted by the first command to look, on a master', () => {
    const store = storeWithExpiredKey('delete');
    expect(store.keyspace.peek('lock')?.expiresAtMs).toBe(1_000_100);
    expect(store.run('SET lock next NX')).toEqual({ status: 'OK' });
    expect(store.changes).toEqual(['expired lock', 'written lock']);
    expect(store.run('TTL lock')).toBe(-1);
  });

  test("is hidden from a replica's clients, but still counted", () => {
    const store = storeWithExpiredKey('hide');
    new Upkeep(store.databases).tick();
    const replies = ['GET lock', 'TTL lock', 'KEYS *', 'SCAN 0', 'DBSIZE'].map((line) => store.run(line));
    expect(replies).toEqual([null, -2, [], ['0', []], 1]);
    expect(store.changes).toEqual([]);
  });

  test('can still be renewed by what a replica gets from its master', () => {
    const store = storeWithExpiredKey('ignore');
    expect(store.run('PEXPIREAT lock 1000050')).toBe(1);
    expect(store.run('PEXPIREAT lock 2000000')).toBe(1);
    store.policy = 'hide';
    expect(store.run('GET lock')).toBe('owner');
  });
});

test('active expiry deletes each key once it is due, and none that was renewed, persisted or overwritten', () => {
  const store = new TestStore();
  for (const key of ['due', 'renewed', 'persisted', 'overwritten']) store.run(`SET ${key} v PX 100`);
  for (const line of ['PEXPIRE renewed 500', 'PERSIST persisted', 'SET overwritten w']) store.run(line);
  const keysAfter = (elapsedMs: number) => {
    store.nowMs += elapsedMs;
    new Upkeep(store.databases).tick();
    return [...store.keyspace.keys()].sort();
  };
  expect(keysAfter(200)).toEqual(['overwritten', 'persisted', 'renewed']);
  expect(store.keyspace.expiringCount).toBe(1);
  expect(keysAfter(400)).toEqual(['overwritten', 'persisted']);
  expect(store.changes.filter((change) => change.startsWith('expired'))).toEqual(['expired due', 'expired renewed']);
});

test('TTL rounds to the nearest second', () => {
  const store = new TestStore();
  store.run('SET k v PX 1500');
  expect(store.run('TTL k')).toBe(2);
  store.nowMs++;
  expect(store.run('TTL k')).toBe(1);
});

test('an expiry beyond 2^53 keeps every digit, also through a write and a rename', () => {
  const store = new TestStore();
  for (const line of ['SET k 1 PXAT 9223372036854775807', 'INCR k', 'RENAME k moved']) store.run(line);
  expect(store.run('PEXPIRETIME moved')).toBe(9223372036854775807n);
});

test.each([
  ['SET k w XX PX 30000', 'SET k w PXAT 1030000'],
  ['SETEX k 30 w', 'SET k w PXAT 1030000'],
  ['EXPIRE k 100', 'PEXPIREAT k 1100000'],
  ['PEXPIRE k 5 NX', 'PEXPIREAT k 1000005 NX'],
  ['GETEX k EX 50', 'PEXPIREAT k 1050000'],
  ['EXPIRE k 0', 'DEL k'],
])('%s reaches replicas as %s', (line, effect) => {
  const store = new TestStore();
  store.run('SET k v');
  store.run(line);
  expect(store.effects.slice(1)).toEqual([effect.split(' ')]);
});

describe('a tick of active expiry', () => {
  function tickWith(dueCount: number, laterCount: number) {
    const store = new TestStore();
    for (let i = 0; i < dueCount + laterCount; i++) store.run(`SET k${i} v PX ${i < dueCount ? 1 : 60_000}`);
    store.nowMs += 2;
    new Upkeep(store.databases).tick();
    return dueCount + laterCount - store.keyspace.size;
  }

  test('stops at a sample in which few keys are due', () => {
    expect(tickWith(40, 2000)).toBeLessThan(5);
  });

  test('goes on while many are', () => {
    expect(tickWith(2000, 40)).toBeGreaterThan(1900);
  });

  test('leaves the rest of a flood to later ticks', () => {
    expect(tickWith(25_000, 0)).toSatisfy((count: number) => count >= 20_000 && count < 22_000);
  });
});
