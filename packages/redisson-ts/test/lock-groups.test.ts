import { expect, onTestFinished, test } from 'vitest';
import { Redisson } from '../src/core.ts';
import { A, after, B, C, error, RESET, SILENCE } from './support/fake-nodes.ts';
import { fakePorts, LOCK, track } from './support/world.ts';

const BUSY = 20_000;

/** A client for each of three masters. `answers` says what each does with an acquire. */
async function threeMasters(answers: Record<string, unknown>) {
  const { clock, nodes, ports } = fakePorts();
  const clients = await Promise.all([A, B, C].map((address) => Redisson.connect({ url: `redis://${address}` }, ports)));
  nodes.usually.acquire = ({ address }) => answers[address] ?? null;
  onTestFinished(async () => {
    for (const client of clients) await client.shutdown();
    await clock.advance();
    expect([clock.timers.size, nodes.sockets.size]).toEqual([0, 0]);
  });
  const locks = clients.map((client) => client.getLock(LOCK));
  const sentTo = (kind: string) => nodes.sent(kind).map(({ address }) => address);
  return { clock, nodes, sentTo, red: clients[0].getRedLock(...locks), multi: clients[0].getMultiLock(...locks) };
}

test.each([SILENCE, RESET, error('WRONGTYPE no'), BUSY])('a minority that answers %s costs no time', async (answer) => {
  const { red, clock, sentTo } = await threeMasters({ [A]: answer });
  const done = track(red.withLock(() => 'worked'));
  await clock.advance();
  expect(done).toEqual({ value: 'worked' });
  expect(sentTo('release')).toEqual(expect.arrayContaining([B, C]));
});

test('with a majority hung a RedLock fails at its waitTime, gives back its minority, and asks each hung member once', async () => {
  const { red, clock, sentTo } = await threeMasters({ [A]: SILENCE, [B]: SILENCE });
  const result = track(red.tryLock({ waitTime: 2000 }));
  await clock.advance(2000);
  expect(result.error).toMatchObject({ name: 'ConnectionError', message: expect.stringContaining('needs 2 of its 3') });
  expect([sentTo('acquire'), sentTo('release')]).toEqual([[A, B, C], [C]]);
});

test('a split vote does not wait long for a hung member', async () => {
  const { red, clock, sentTo } = await threeMasters({ [A]: SILENCE, [B]: BUSY });
  const result = track(red.tryLock());
  await clock.advance(250);
  expect([result, sentTo('release')]).toEqual([{ value: null }, [C]]);
});

test('an error that will not pass on a majority ends even an endless wait', async () => {
  const { red, clock } = await threeMasters({ [A]: error('WRONGTYPE no'), [B]: error('WRONGTYPE no') });
  const result = track(red.lock());
  await clock.advance();
  expect(result.error).toMatchObject({ code: 'WRONGTYPE' });
});

test('the time that acquiring took comes off the lease', async () => {
  const { red, clock } = await threeMasters({ [B]: after(600, null), [C]: after(700, null) });
  const result = track(red.lock({ leaseTime: 1000 }));
  await clock.advance(900);
  expect(result.value.signal.aborted).toBe(false);
  await clock.advance(99);
  expect(result.value.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'deadline' });
});

test('a majority that takes longer than the lease is no hold', async () => {
  const { red, clock } = await threeMasters({ [B]: after(1100, null), [C]: after(1100, null) });
  const result = track(red.tryLock({ leaseTime: 1000 }));
  await clock.advance(1500);
  expect(result.error).toMatchObject({ name: 'LockLostError', reason: 'deadline' });
});

test('a grant that comes late counts, so the hold survives one crash, and is told of a second before the TTL', async () => {
  const { red, clock, nodes } = await threeMasters({ [C]: after(500, null) });
  const hold = await red.lock();
  nodes.crash(A);
  await clock.advance(60_000);
  expect(hold.signal.aborted).toBe(false);
  nodes.crash(B);
  await clock.advance(29_900);
  expect(hold.signal.reason).toMatchObject({ reason: 'deadline' });
});

test('an unlock does not wait for a minority that has died', async () => {
  const { red, clock, nodes } = await threeMasters({});
  const hold = await red.lock();
  await clock.advance();
  nodes.crash(C);
  const unlocked = track(hold.unlock());
  await clock.advance(250);
  expect(unlocked).toHaveProperty('value', undefined);
});

test('an abort gives back what was granted, then and later', async () => {
  const { red, clock, sentTo } = await threeMasters({ [B]: after(500, null), [C]: after(500, null) });
  const stop = new AbortController();
  const result = track(red.lock({ signal: stop.signal }));
  await clock.advance(100);
  stop.abort('enough');
  await clock.advance();
  expect(result.error).toBe('enough');
  await clock.advance(500);
  expect(sentTo('release')).toEqual([A, B, C]);
});

test("a MultiLock is not handed out if its first member's lease ran out while it took the rest", async () => {
  const { multi, clock, sentTo } = await threeMasters({ [B]: after(600, null), [C]: after(600, null) });
  const result = track(multi.lock({ leaseTime: 1000 }));
  await clock.advance(1200);
  expect(result.error).toMatchObject({ name: 'LockLostError' });
  expect(sentTo('release').sort()).toEqual([A, B, C]);
});

test("a MultiLock waits out a member's outage with the others given back", async () => {
  const { multi, clock, nodes, sentTo } = await threeMasters({});
  nodes.crash(C);
  const result = track(multi.lock());
  await clock.advance(10_000);
  expect([result, sentTo('release')]).toEqual([{}, [A, B]]);
  nodes.unreachable.clear();
  await clock.advance(2000);
  expect(result.value.signal.aborted).toBe(false);
});
