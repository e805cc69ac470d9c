import { LockLostError } from 'redisson-ts/core';
import type { Grant, Taker } from './take-lock.ts';
import { sleep } from './tasks.ts';
import { orGiveUp } from './waiting.ts';

const DEFAULT_LEASE_MS = 30_000;
const POLL_MS = 500;
const COMPARE_AND_DELETE = `if redis.call('get', KEYS[1]) ~= ARGV[1] then return 0 end
return redis.call('del', KEYS[1])`;

/** A lock of plain commands: a string that holds its owner's name. Nothing renews it, and its waiters poll. */
export async function takeHandMade(
  { action, owner, redisson, process, trace }: Taker,
  lock: string,
): Promise<Grant | null> {
  const { app, kind, leaseMs = DEFAULT_LEASE_MS, waitMs = Infinity } = action;
  const task = { app, lock, owner, kind };
  const giveUpAtMs = process.kernel.nowMs + waitMs;

  async function attempt(): Promise<boolean> {
    if (kind !== 'setnx-expire') return (await redisson.command(['SET', lock, owner, 'NX', 'PX', leaseMs])) !== null;
    if ((await redisson.command(['SETNX', lock, owner])) === 0) return false;
    await redisson.command(leaseMs % 1000 === 0 ? ['EXPIRE', lock, leaseMs / 1000] : ['PEXPIRE', lock, leaseMs]);
    return true;
  }

  async function poll(): Promise<boolean> {
    while (!(await attempt())) {
      const leftMs = giveUpAtMs - process.kernel.nowMs;
      if (leftMs <= 0) return false;
      trace.enter({ type: 'lock.waiting', ...task, ttlMs: -1, ...(leftMs < Infinity && { waitMs: leftMs }) });
      await sleep(process, Math.min(POLL_MS, Math.ceil(leftMs)));
      trace.enter({ type: 'lock.woken', ...task, reason: 'poll' });
    }
    return true;
  }

  /** A plain DEL answers 1 whosever key it removed, so its sender takes that for a release. */
  async function unlock(): Promise<void> {
    const command = kind === 'set-nx-px-del' ? ['EVAL', COMPARE_AND_DELETE, 1, lock, owner] : ['DEL', lock];
    if ((await redisson.command(command)) === 1)
      return void trace.emit({ type: 'lock.released', ...task, holdCount: 0 });
    trace.enter({ type: 'lock.lost', ...task, reason: 'gone' });
    throw new LockLostError(lock, owner, 'gone');
  }

  if (!(await orGiveUp(poll(), (reason) => trace.emit({ type: 'lock.gave-up', ...task, reason })))) return null;
  trace.enter({ type: 'lock.acquired', ...task, holdCount: 1, ttlMs: leaseMs, watchdog: false });
  return { owner, unlock };
}
