import { type Hold, type Lock, LockLostError, type Redisson } from 'redisson-ts/core';
import type { SimKernel } from '../../events/index.ts';
import { isHandMade } from '../../events/lock-kinds.ts';
import type { Process } from '../../network/host.ts';
import type { LockAction } from '../scenario.ts';
import { takeHandMade } from './hand-made.ts';
import { orGiveUp, tryThenWait } from './waiting.ts';

/** As much of a hold as every kind has. A permit has no signal, as nothing tells of its loss. */
export type Grant = Pick<Hold, 'owner' | 'unlock'> & { signal?: AbortSignal; token?: bigint };

/** A task that is about to take its lock. `owner` is for the kinds that have several parts, or no owner of their own. */
export interface Taker {
  action: Omit<LockAction, 'workers'>;
  owner: string;
  /** Whether the task is inside a lock already, whose owner `owner` then is. */
  isNested: boolean;
  process: Process;
  redisson: Redisson;
  trace: SimKernel['trace'];
  members(): Promise<Redisson[]>;
}

/** Resolves with null if the wait runs out. */
export function takeLock(taker: Taker): Promise<Grant | null> {
  const { action, owner, isNested, redisson } = taker;
  const { kind, locks, permits, leaseMs: leaseTime, waitMs: waitTime = Infinity } = action;
  const [name = ''] = locks;
  if (permits) return takePermit(taker, name, permits);
  if (isHandMade(kind)) return takeHandMade(taker, name);
  if (kind === 'redlock') return takeRedLock(taker, name);
  if (locks.length === 1)
    return lockOf(redisson, kind, name).tryLock({ leaseTime, waitTime, owner: isNested ? owner : undefined });
  const multiLock = redisson.getMultiLock(...locks.map((member) => lockOf(redisson, kind, member)));
  return multiLock.tryLock({ leaseTime, waitTime, owner });
}

function lockOf(redisson: Redisson, kind: LockAction['kind'], name: string): Lock {
  switch (kind) {
    case 'fair':
      return redisson.getFairLock(name);
    case 'read':
      return redisson.getReadWriteLock(name).readLock();
    case 'write':
      return redisson.getReadWriteLock(name).writeLock();
    case 'fenced':
      return redisson.getFencedLock(name);
    case 'spin':
      return redisson.getSpinLock(name);
    default:
      return redisson.getLock(name);
  }
}

/** Each client reports on its own node, so the task says how the whole turned out. */
async function takeRedLock({ action, owner, redisson, trace, members }: Taker, lock: string): Promise<Grant | null> {
  const { app, kind, leaseMs: leaseTime, waitMs: waitTime = Infinity } = action;
  const task = { app, lock, owner, kind };
  const redLock = redisson.getRedLock(...(await members()).map((client) => client.getLock(lock)));
  const hold = await orGiveUp(redLock.tryLock({ leaseTime, waitTime, owner }), (reason) =>
    trace.emit({ type: 'lock.gave-up', ...task, reason }),
  );
  hold?.signal.addEventListener('abort', () => {
    trace.enter({ type: 'lock.lost', ...task, reason: (hold.signal.reason as LockLostError).reason });
  });
  return hold;
}

/** A semaphore knows no owners, so the task reports what a lock would. */
async function takePermit(
  { action, owner, redisson, trace }: Taker,
  lock: string,
  permits: number,
): Promise<Grant | null> {
  const { app, kind, leaseMs, waitMs = Infinity } = action;
  const task = { app, lock, owner, kind };
  const semaphore = leaseMs ? expirablePermits(redisson, lock, leaseMs) : plainPermits(redisson, lock);
  await semaphore.trySetPermits(permits);
  const release = await tryThenWait(semaphore.take, waitMs, {
    onWait: () => trace.emit({ type: 'lock.waiting', ...task, ttlMs: -1, ...(waitMs < Infinity && { waitMs }) }),
    onGiveUp: (reason) => trace.emit({ type: 'lock.gave-up', ...task, reason }),
  });
  if (!release) return null;
  trace.enter({ type: 'lock.acquired', ...task, holdCount: 1, ttlMs: leaseMs ?? -1, watchdog: false });
  const unlock = async (): Promise<void> => {
    if (await release()) return void trace.emit({ type: 'lock.released', ...task, holdCount: 0 });
    trace.enter({ type: 'lock.lost', ...task, reason: 'gone' });
    throw new LockLostError(lock, owner, 'gone');
  };
  return { owner, unlock };
}

interface Permits {
  trySetPermits(permits: number): Promise<unknown>;
  /** Resolves with what gives the permit back, and says whether it was still good. */
  take(waitTime: number): Promise<(() => Promise<boolean>) | null>;
}

function plainPermits(redisson: Redisson, name: string): Permits {
  const semaphore = redisson.getSemaphore(name);
  const release = (): Promise<boolean> => semaphore.release().then(() => true);
  return {
    trySetPermits: (permits) => semaphore.trySetPermits(permits),
    take: async (waitTime) => ((await semaphore.tryAcquire(1, { waitTime })) ? release : null),
  };
}

function expirablePermits(redisson: Redisson, name: string, leaseTime: number): Permits {
  const semaphore = redisson.getPermitExpirableSemaphore(name);
  return {
    trySetPermits: (permits) => semaphore.trySetPermits(permits),
    take: async (waitTime) => {
      const id = await semaphore.tryAcquire({ leaseTime, waitTime });
      return id === null ? null : (): Promise<boolean> => semaphore.tryRelease(id);
    },
  };
}
