import { describe, expect, test } from 'vitest';
import { LockLostError, ReplicaSyncError, ShutdownError, TimeoutError } from '../src/core.ts';
import { after, B, B1, error, RESET, replicas, SILENCE, slots } from './support/fake-nodes.ts';
import { cluster, single, track } from './support/world.ts';

const times = (items) => items.map(({ atMs }) => atMs);

describe('acquiring', () => {
  test('client fault: a grant that arrives after an abort is released, and leaves no timer', async () => {
    const { lock, clock, nodes, seen } = await single();
    nodes.answer('acquire', after(1000, null));
    const controller = new AbortController();
    const acquiring = track(lock.lock({ signal: controller.signal }));
    await clock.advance(10);
    controller.abort(new Error('never mind'));
    await clock.advance();
    expect([acquiring.error.message, seen('lock.gave-up')[0].reason]).toEqual(['never mind', 'aborted']);

    await clock.advance(1000);
    expect([nodes.counts('release'), clock.timers.size]).toEqual([[0], 0]);
  });

  test('client fault: an acquire that is sent again after a timeout states the same count, and one unlock frees it', async () => {
    const { lock, clock, nodes } = await single();
    nodes.answer('acquire', after(3500, null));
    const acquiring = track(lock.lock());
    await clock.advance(4000);
    await acquiring.value.unlock();
    expect([nodes.counts('acquire'), nodes.counts('release')]).toEqual([[1, 1], [0]]);
  });

  test('a failed acquire that may have run is taken back, with retries', async () => {
    const { lock, clock, nodes } = await single({ retryAttempts: 1 });
    nodes.usually.acquire = SILENCE;
    nodes.answer('release', RESET, RESET);
    const acquiring = track(lock.tryLock());
    await clock.advance(10_000);
    expect(acquiring.error).toBeInstanceOf(TimeoutError);
    expect([nodes.counts('release'), clock.timers.size]).toEqual([[0, 0, 0], 0]);
  });

  test('a failed re-entry is taken back to the holds that remain', async () => {
    const { lock, nodes } = await single({ retryAttempts: 0 });
    const hold = await lock.lock();
    nodes.answer('acquire', RESET);
    await expect(lock.tryLock({ owner: hold.owner })).rejects.toThrow('reset');
    expect([nodes.counts('release'), hold.signal.aborted]).toEqual([[1], false]);
  });

  test('a grant that arrives after its lease is not handed out', async () => {
    const { lock, clock, nodes } = await single();
    nodes.answer('acquire', after(2000, null));
    const acquiring = track(lock.lock({ leaseTime: 1000 }));
    await clock.advance(2000);
    expect(acquiring.error).toBeInstanceOf(LockLostError);
  });

  test('concurrent tasks have different owners unless they ask to share one', async () => {
    const { lock, nodes } = await single();
    const [first, second] = await Promise.all([lock.lock(), lock.lock()]);
    expect(first.owner).not.toBe(second.owner);

    const shared = await Promise.all([1, 2, 3].map(() => lock.lock({ owner: 'job' })));
    await Promise.all(shared.map((hold) => hold.unlock()));
    expect([nodes.counts('acquire'), nodes.counts('release')]).toEqual([
      [1, 1, 1, 2, 3],
      [2, 1, 0],
    ]);
  });

  test('a re-entry that outlasts the earlier hold starts again at 1', async () => {
    const { lock, clock, nodes } = await single();
    const { owner } = await lock.lock({ leaseTime: 1000 });
    nodes.answer('acquire', after(2000, null));
    const again = track(lock.lock({ owner }));
    await clock.advance(2000);
    expect([nodes.counts('acquire'), again.value.signal.aborted]).toEqual([[1, 2, 1], false]);
  });
});

describe('the WAIT check', () => {
  test('client fault: retries through a failover add no holds, and a failed call leaves nothing to renew', async () => {
    const { lock, clock, nodes } = await cluster();
    nodes.usually.WAIT = after(1000, 0);
    nodes.answer('acquire', null, error('CLUSTERDOWN The cluster is down'));
    const acquiring = track(lock.tryLock());
    await clock.advance(60_000);
    expect(acquiring.error).toBeInstanceOf(ReplicaSyncError);
    expect([nodes.counts('acquire'), nodes.counts('release'), nodes.sent('renew')]).toEqual([[1, 1, 1, 1, 1], [0], []]);
  });

  test('one replica of two is enough, and WAIT then expects the number that is left', async () => {
    const { lock, nodes } = await cluster({}, ({ usually }) => Object.assign(usually, { INFO: replicas(2) }));
    nodes.usually.INFO = `${replicas(1)}\nslave1:state=wait_bgsave`;
    await lock.lock();
    await lock.lock();
    expect(nodes.sent('WAIT').map(({ command }) => command.join(' '))).toEqual(['WAIT 2 1000', 'WAIT 1 1000']);
  });

  test.each([
    ['all', 2, 1, 2],
    [2, 3, 1, 3],
    [1, 0, 0, 1],
  ])(
    'with minSyncedSlaves %s and %i replicas, %i confirmations fail',
    async (minSyncedSlaves, count, confirmed, asked) => {
      const { lock, nodes } = await single({ minSyncedSlaves, retryAttempts: 0 }, (nodes) => {
        nodes.usually.INFO = replicas(count);
      });
      nodes.answer('WAIT', confirmed, confirmed + 1);
      await expect(lock.tryLock()).rejects.toMatchObject({ name: 'ReplicaSyncError' });
      expect(await lock.tryLock()).not.toBeNull();
      expect(nodes.sent('WAIT').map(({ command }) => command[1])).toEqual([asked, asked]);
    },
  );

  test("minSyncedSlaves 'all' comes to include a replica that joins", async () => {
    const { lock, nodes, clock } = await cluster({ minSyncedSlaves: 'all' });
    Object.assign(nodes.usually, { INFO: replicas(2), WAIT: 2 });
    await clock.advance(5000);
    await lock.lock();
    expect(nodes.sent('WAIT').map(({ command }) => command[1])).toEqual([2]);
  });

  test('a minimum is refused if the check is turned off', async () => {
    await expect(single({ minSyncedSlaves: 1, checkLockSyncedSlaves: false })).rejects.toThrow('minSyncedSlaves needs');
  });

  test('a master with no replica gets no WAIT until it has one', async () => {
    const { lock, clock, nodes } = await single();
    await lock.lock();
    nodes.usually.INFO = replicas(1);
    await clock.advance(20_000);
    expect(nodes.log.map(({ kind }) => kind)).toEqual(['acquire', 'renew', 'INFO', 'renew', 'WAIT']);
  });

  test('a busy answer does not wait for the replicas', async () => {
    const { lock, nodes } = await cluster();
    Object.assign(nodes.usually, { acquire: 5000, WAIT: SILENCE });
    expect(await lock.tryLock()).toBeNull();
  });

  test('turned off, it sends no WAIT or INFO and leases nothing', async () => {
    const { lock, nodes, startUp } = await cluster({ checkLockSyncedSlaves: false });
    await lock.lock();
    expect([...startUp, ...nodes.log].map(({ kind }) => kind)).toEqual(['CLUSTER', 'PUBSUB', 'acquire']);
    expect(nodes.sockets.size).toBe(3);
  });

  test('a renewal that no replica confirms does not put off the loss deadline', async () => {
    const { lock, clock, nodes, seen } = await cluster();
    await lock.lock();
    nodes.usually.WAIT = after(1000, 0);
    await clock.advance(30_000);
    expect([times(seen('lock.lost')), seen('lock.renewed')]).toEqual([[29_600], []]);
  });
});

describe('the watchdog', () => {
  test('renews each lock every 10 s from its own acquire, however slow the replies', async () => {
    const { redisson, clock, nodes } = await single();
    nodes.usually.renew = after(700, 1);
    await redisson.getLock('first').lock();
    await clock.advance(2500);
    await redisson.getLock('second').lock();
    await clock.advance(31_000);
    expect(times(nodes.sent('renew'))).toEqual([10_000, 12_500, 20_000, 22_500, 30_000, 32_500]);
    expect(
      nodes
        .sent('renew')
        .map(({ command }) => command[0])
        .slice(0, 2),
    ).toEqual(['EVAL', 'EVALSHA']);
  });

  test('client fault: goes on after a failed renewal, and resumes on the new master', async () => {
    const { lock, clock, nodes, seen } = await cluster();
    const hold = await lock.lock();
    nodes.crash(B);
    await clock.advance(19_000);
    nodes.usually.CLUSTER = slots(B1);
    await clock.advance(71_000);
    expect(seen('lock.renewal-failed')).toMatchObject([{ willRetry: true }]);
    expect([nodes.sent('renew').at(-1), hold.signal.aborted]).toMatchObject([{ address: B1, atMs: 90_000 }, false]);
  });

  test("with onRenewalError 'stop' it ends at the first failure, and the holder is still told", async () => {
    const { lock, clock, nodes, seen } = await single({ onRenewalError: 'stop', retryAttempts: 0 });
    await lock.lock();
    nodes.answer('renew', RESET);
    await clock.advance(60_000);
    expect(seen('lock.renewal-failed')).toMatchObject([{ willRetry: false }]);
    expect([times(nodes.sent('renew')), times(seen('lock.lost'))]).toEqual([[10_000], [29_600]]);
  });

  test('client fault: a holder that is cut off is told before the TTL from when its last renewal was sent', async () => {
    const { lock, clock, nodes, seen } = await single();
    const hold = await lock.lock();
    nodes.answer('renew', after(2000, 1));
    nodes.usually.renew = SILENCE;
    await clock.advance(60_000);
    expect(hold.signal.reason).toMatchObject({ name: 'LockLostError', reason: 'deadline', owner: hold.owner });
    expect([times(seen('lock.lost')), clock.timers.size]).toEqual([[39_600], 0]);
  });

  test('a paused process does not renew a lock that it must give up', async () => {
    const { lock, clock, nodes } = await single();
    const hold = await lock.lock();
    clock.block(29_700);
    await clock.advance();
    expect([hold.signal.aborted, nodes.sent('renew')]).toEqual([true, []]);
  });

  test('renews only while a hold without a lease is open', async () => {
    const { lock, clock, nodes, seen } = await single();
    const outer = await lock.lock({ leaseTime: 100_000 });
    const inner = await lock.lock({ owner: outer.owner });
    await clock.advance(15_000);
    await inner.unlock();
    await clock.advance(100_000);
    expect([times(nodes.sent('renew')), times(seen('lock.lost'))]).toEqual([[10_000], [98_900]]);
    expect([outer.signal.aborted, inner.signal.aborted]).toEqual([true, false]);
  });

  test('a renewal that finds the key gone behind an unlock is no loss', async () => {
    const { lock, clock, nodes, seen } = await cluster();
    const hold = await lock.lock();
    nodes.answer('renew', after(500, 0));
    await clock.advance(10_100);
    await hold.unlock();
    await clock.advance(1000);
    expect([seen('lock.lost'), clock.timers.size]).toEqual([[], 0]);
  });
});

describe('unlocking', () => {
  test('client fault: after a blocked event loop there is one release attempt and a LockLostError', async () => {
    const { lock, clock, nodes } = await single();
    nodes.usually.release = RESET;
    await expect(lock.withLock(() => clock.block(31_000))).rejects.toThrow(LockLostError);
    await clock.advance(60_000);
    expect(nodes.sent('release')).toHaveLength(1);
  });

  test("a lost hold's unlock leaves the same owner's new hold alone", async () => {
    const { lock, clock, nodes } = await single();
    const stale = await lock.lock({ owner: 'job', leaseTime: 1000 });
    await clock.advance(1000);
    await lock.lock({ owner: 'job' });
    await expect(stale.unlock()).rejects.toThrow(LockLostError);
    expect(nodes.sent('release')).toEqual([]);
  });

  test('a missing field is a loss, unless an earlier attempt of this unlock may have removed it', async () => {
    const { lock, clock, nodes } = await single();
    const [lost, resent] = [await lock.lock(), await lock.lock()];
    nodes.answer('release', 0, RESET, 0);
    await expect(lost.unlock()).rejects.toMatchObject({ reason: 'gone' });
    const unlocking = track(resent.unlock());
    await clock.advance(750);
    expect(unlocking).toStrictEqual({ value: undefined });
    expect([lost.signal.aborted, resent.signal.aborted]).toEqual([true, false]);
  });

  test('client fault: an unlock that meets TRYAGAIN throughout fails clearly, with renewal stopped', async () => {
    const { lock, clock, nodes } = await cluster();
    const hold = await lock.lock();
    nodes.usually.release = error('TRYAGAIN Multiple keys request during rehashing of slot');
    const unlocking = track(hold.unlock());
    await clock.advance(20_000);
    expect([unlocking.error.code, nodes.counts('release'), clock.timers.size]).toEqual([
      'TRYAGAIN',
      [0, 0, 0, 0, 0],
      0,
    ]);
  });

  test('unlocking twice, or disposing afterwards, releases once', async () => {
    const { lock, nodes } = await single();
    const hold = await lock.lock();
    await Promise.all([hold.unlock(), hold.unlock(), hold[Symbol.asyncDispose]()]);
    expect(nodes.counts('release')).toEqual([0]);
  });

  test("forceUnlock tells this client's holder at once, and is never sent twice", async () => {
    const { lock, nodes } = await single();
    const hold = await lock.lock();
    nodes.answer('force', RESET);
    await expect(lock.forceUnlock()).rejects.toMatchObject({ name: 'OutcomeUnknownError' });
    await lock.forceUnlock();
    expect([hold.signal.reason.reason, nodes.sent('force').length]).toEqual(['gone', 2]);
  });
});

test('shutdown aborts holds and whatever is under way, releases nothing, and refuses more', async () => {
  const { redisson, lock, clock, nodes } = await cluster();
  const hold = await lock.lock();
  nodes.usually.acquire = 5000;
  nodes.answer('acquire', 5000, error('TRYAGAIN later'), SILENCE);
  const pending = [1, 2, 3].map(() => track(lock.lock()));
  await clock.advance();
  await redisson.shutdown();
  await clock.advance();
  expect(pending).toEqual([1, 2, 3].map(() => ({ error: new ShutdownError() })));
  await expect(hold.unlock()).rejects.toMatchObject({ name: 'LockLostError', reason: 'shutdown' });
  await expect(lock.isLocked()).rejects.toThrow(ShutdownError);
  expect(nodes.sent('release')).toEqual([]);
});
