import { expect, test } from 'vitest';
import { after, B, C, error, SILENCE } from './support/fake-nodes.ts';
import { cluster, LOCK, single, track } from './support/world.ts';

const busy = ({ usually }) => Object.assign(usually, { acquire: 20_000 });
const wakes = (seen) => seen('lock.woken').map(({ reason, atMs }) => `${reason} at ${atMs}`);

test('a waiter tries, subscribes, tries again, enters at the message and unsubscribes', async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  const waiting = track(lock.lock());
  await clock.advance(1000);
  nodes.answer('acquire', null);
  nodes.publish();
  await clock.advance();
  expect(waiting.value.signal.aborted).toBe(false);
  expect(nodes.log.map(({ kind }) => kind)).toEqual(['acquire', 'SUBSCRIBE', 'acquire', 'acquire', 'UNSUBSCRIBE']);
  expect(wakes(seen)).toEqual(['subscribed at 0', 'message at 1000']);
});

test.each([
  ['AUTO', [], 'SSUBSCRIBE'],
  ['AUTO', error("ERR Unknown subcommand 'SHARDNUMSUB'"), 'SUBSCRIBE'],
  ['ON', error('ERR never asked'), 'SSUBSCRIBE'],
  ['OFF', [], 'SUBSCRIBE'],
])('in mode %s, a cluster that answers %j gets %s', async (shardedSubscriptionMode, answer, kind) => {
  const { lock, clock, nodes } = await cluster({ shardedSubscriptionMode }, (fake) => fake.answer('PUBSUB', answer));
  busy(nodes);
  track(lock.lock());
  await clock.advance();
  expect(nodes.sent(kind)).toMatchObject([{ address: B }]);
});

test.each([
  ['hears no message', 'OK'],
  ['may not subscribe', error('NOPERM no access to this channel')],
])('a waiter that %s still enters at the TTL', async (_, answer) => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  nodes.usually.SUBSCRIBE = answer;
  track(lock.lock());
  await clock.advance(1000);
  nodes.usually.acquire = null;
  await clock.advance(20_000);
  expect([wakes(seen).at(-1), seen('lock.acquired').length]).toEqual(['ttl at 20001', 1]);
});

test('a lock with no TTL is tried once per watchdog timeout', async () => {
  const { lock, clock, nodes } = await single();
  nodes.usually.acquire = -1;
  track(lock.lock());
  await clock.advance(60_000);
  expect(nodes.sent('acquire').map(({ atMs }) => atMs)).toEqual([0, 0, 30_000, 60_000]);
});

test('waitTime ends the wait on time, even while the subscription hangs', async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  nodes.usually.SUBSCRIBE = SILENCE;
  const waiting = track(lock.tryLock({ waitTime: 500 }));
  await clock.advance(5000);
  expect([waiting.value, seen('lock.gave-up'), clock.timers.size]).toMatchObject([
    null,
    [{ reason: 'busy', atMs: 500 }],
    0,
  ]);
});

test('a message that arrives during a try causes another', async () => {
  const { lock, clock, nodes, seen } = await single();
  nodes.answer('acquire', 20_000, after(100, 20_000), null);
  track(lock.lock());
  await clock.advance(50);
  nodes.publish();
  await clock.advance(50);
  expect(seen('lock.acquired')).toMatchObject([{ atMs: 100 }]);
});

test("a reader that missed the writer's unlock during its try does not sleep behind those who heard it", async () => {
  const { redisson, nodes, clock } = await single({}, (nodes) =>
    Object.assign(nodes.usually, { EVAL: 20_000, EVALSHA: 20_000 }),
  );
  const lock = redisson.getReadWriteLock('prices').readLock();
  const early = track(lock.lock());
  await clock.advance();
  nodes.answer('EVALSHA', after(10, 20_000), after(20, null), null);
  const late = track(lock.lock());
  await clock.advance();
  nodes.publish();
  await clock.advance(20);
  expect([early.value?.signal.aborted, late.value?.signal.aborted]).toEqual([false, false]);
});

test('waiters share a subscription, and each message wakes the one that has waited longest', async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  for (const owner of ['first', 'second', 'third']) track(lock.lock({ owner }));
  await clock.advance();
  nodes.usually.acquire = null;
  for (const entered of [['first'], ['first', 'second']]) {
    nodes.publish();
    await clock.advance();
    expect(seen('lock.acquired').map(({ owner }) => owner)).toEqual(entered);
  }
  expect([nodes.sent('SUBSCRIBE').length, nodes.sent('UNSUBSCRIBE').length]).toEqual([1, 0]);
});

test('a waiter that is woken and then fails hands the wake on', async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  for (const owner of ['first', 'second']) track(lock.lock({ owner }));
  await clock.advance();
  nodes.answer('acquire', error('OOM not now'), null);
  nodes.publish();
  await clock.advance();
  expect([seen('lock.gave-up'), seen('lock.acquired')]).toMatchObject([
    [{ owner: 'first', reason: 'error' }],
    [{ owner: 'second' }],
  ]);
});

test("the next waiter tries when the winner's short lease ends, not at the TTL it last saw", async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  for (const owner of ['first', 'second']) track(lock.lock({ owner, leaseTime: 1000 }));
  await clock.advance();
  nodes.usually.acquire = null;
  nodes.publish();
  await clock.advance(1500);
  expect(seen('lock.acquired').map(({ atMs }) => atMs)).toEqual([0, 1001]);
});

test('waiters that share an owner enter together', async () => {
  const { lock, clock, nodes, seen } = await single({}, busy);
  for (const owner of ['job', 'other', 'job']) track(lock.lock({ owner }));
  await clock.advance();
  nodes.usually.acquire = null;
  nodes.publish();
  await clock.advance();
  expect(seen('lock.acquired')).toMatchObject([1, 2].map((holdCount) => ({ owner: 'job', holdCount })));
});

test('two locks whose names give one channel are both woken', async () => {
  const { redisson, clock, nodes, seen } = await single({}, busy);
  for (const name of ['x', '{x}']) track(redisson.getLock(name).lock());
  await clock.advance();
  nodes.usually.acquire = null;
  nodes.publish();
  await clock.advance();
  expect(seen('lock.acquired').map(({ lock }) => lock)).toEqual(['x', '{x}']);
});

test('a new wait subscribes only once the last one has unsubscribed', async () => {
  const { lock, clock, nodes } = await single({}, busy);
  nodes.answer('SUBSCRIBE', after(200, 'OK'));
  track(lock.tryLock({ waitTime: 100 }).then(() => lock.lock()));
  await clock.advance(1000);
  const kinds = nodes.log.map(({ kind }) => kind).filter((kind) => kind !== 'acquire');
  expect(kinds).toEqual(['SUBSCRIBE', 'UNSUBSCRIBE', 'SUBSCRIBE']);
});

test('client fault: when its slot moves, a waiter subscribes on the new owner and tries again', async () => {
  const { lock, clock, nodes, seen } = await cluster({}, busy);
  track(lock.lock());
  await clock.advance(1000);
  nodes.answer('SSUBSCRIBE', error(`MOVED 5968 ${C}`));
  nodes.answer('acquire', null);
  nodes.sent('SSUBSCRIBE')[0].socket.reset();
  await clock.advance();
  expect(nodes.sent('SSUBSCRIBE').map(({ address }) => address)).toEqual([B, B, C]);
  expect([wakes(seen).at(-1), nodes.sent('acquire').at(-1).address]).toEqual(['subscribed at 1000', C]);
  expect([seen('lock.acquired').length, nodes.sent('CLUSTER')]).toEqual([1, []]);
});

test('client fault: after a dropped connection, each channel is subscribed by a command of its own', async () => {
  const { redisson, clock, nodes } = await cluster({}, busy);
  for (const name of [LOCK, 'c']) track(redisson.getLock(name).lock());
  await clock.advance();
  nodes.sent('SSUBSCRIBE')[0].socket.reset();
  await clock.advance();
  expect(
    nodes
      .sent('SSUBSCRIBE')
      .slice(2)
      .map(({ command }) => command),
  ).toEqual([
    ['SSUBSCRIBE', 'redisson_lock__channel:{lock:stock}'],
    ['SSUBSCRIBE', 'redisson_lock__channel:{c}'],
  ]);
});

test('a timeout on a node renews its subscriptions, which would never notice a dead socket', async () => {
  const { redisson, lock, clock, nodes } = await single({}, busy);
  track(lock.lock());
  await clock.advance();
  nodes.answer('GET', SILENCE);
  track(redisson.command(['GET', 'k']));
  await clock.advance(3000);
  expect(nodes.sent('SUBSCRIBE').map(({ atMs }) => atMs)).toEqual([0, 3000]);
});
