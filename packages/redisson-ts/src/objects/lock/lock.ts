import type { Context } from '../../transport/context.ts';
import { ignore, LockTimeoutError } from '../../transport/errors.ts';
import { check, checkOptions, FUNCTION, type Rule, TEXT, wholeNumber } from '../../transport/validation.ts';
import type { Hold } from './hold.ts';
import type { Claim, Holdings } from './holdings.ts';
import type { LockKey } from './lock-key.ts';
import type { Waiter, WaitingRooms } from './waiting-room.ts';

/** Times are milliseconds. */
export interface LockOptions {
  /** How long to wait while the lock is busy or its master is out of reach. By default `tryLock` does not wait, and the others wait for ever. */
  waitTime?: number;
  /** The lock expires after this long. Without it, the watchdog renews the lock until it is unlocked. */
  leaseTime?: number;
  /** The owner of a hold to re-enter. Without it, each acquisition has a new owner. */
  owner?: string;
  /** Gives up acquiring, with the signal's reason. It has no effect on a hold that was returned. */
  signal?: AbortSignal;
}

/** What the locks of one client share. */
export interface LockServices {
  context: Context;
  holdings: Holdings;
  waitingRooms: WaitingRooms;
  newOwner(): string;
}

const OPTION_RULES: Record<keyof LockOptions, Rule> = {
  waitTime: { expected: 'a number, 0 or more', accepts: (value) => typeof value === 'number' && value >= 0 },
  leaseTime: wholeNumber(1),
  owner: TEXT,
  signal: { expected: 'an AbortSignal', accepts: (value) => value instanceof AbortSignal },
};

/** A reentrant lock that excludes, and is excluded by, Java Redisson's `RLock` of the same name. */
export class Lock {
  readonly #services: LockServices;
  readonly #key: LockKey;

  constructor(services: LockServices, key: LockKey) {
    this.#services = services;
    this.#key = key;
  }

  get name(): string {
    return this.#key.name;
  }

  /** Waits for the lock. Rejects with `LockTimeoutError` if a `waitTime` runs out. */
  async lock(options: LockOptions = {}): Promise<Hold> {
    const hold = await this.#acquire(options, Infinity);
    if (!hold) throw new LockTimeoutError(this.name, options.waitTime as number);
    return hold;
  }

  /** Resolves with null if the lock is busy. */
  tryLock(options: LockOptions = {}): Promise<Hold | null> {
    return this.#acquire(options, 0);
  }

  /** Runs `work` inside the lock. Rejects with `LockLostError` if the lock was lost before the work ended. */
  async withLock<Result>(work: (hold: Hold) => Result | PromiseLike<Result>, options?: LockOptions): Promise<Result> {
    check('The work', work, FUNCTION);
    const hold = await this.lock(options);
    let result: Result;
    try {
      result = await work(hold);
    } catch (error) {
      await hold.unlock().catch(ignore);
      // Node's own APIs wrap a signal's reason in an AbortError.
      const wrapsLoss = hold.signal.aborted && error instanceof Error && error.cause === hold.signal.reason;
      throw wrapsLoss ? hold.signal.reason : error;
    }
    await hold.unlock();
    return result;
  }

  async isLocked(): Promise<boolean> {
    return (await this.#key.query('EXISTS')) === 1;
  }

  async isHeldBy(owner: string): Promise<boolean> {
    return (await this.getHoldCount(owner)) > 0;
  }

  async getHoldCount(owner: string): Promise<number> {
    check('owner', owner, TEXT);
    return this.#key.query('HGET', owner);
  }

  /** Milliseconds until the lock expires: -2 if it is free, -1 if it has no TTL. */
  remainTimeToLive(): Promise<number> {
    return this.#key.query('PTTL');
  }

  /** Frees the lock whoever holds it, and says whether anyone did. */
  forceUnlock(): Promise<boolean> {
    return this.#services.holdings.forceRelease(this.#key);
  }

  async #acquire(options: LockOptions, defaultWaitMs: number): Promise<Hold | null> {
    checkOptions(options, OPTION_RULES);
    const { context, newOwner } = this.#services;
    const { waitTime = defaultWaitMs, leaseTime, owner = newOwner(), signal } = options;
    signal?.throwIfAborted();
    const giveUpAtMs = context.clock.monotonicMs() + waitTime;
    try {
      const hold = await this.#contend({ key: this.#key, owner, leaseTimeMs: leaseTime, giveUpAtMs, signal });
      if (!hold) context.emit({ type: 'lock.gave-up', lock: this.name, owner, reason: 'busy' });
      return hold;
    } catch (error) {
      const reason = signal?.aborted || context.isShutDown ? 'aborted' : 'error';
      context.emit({ type: 'lock.gave-up', lock: this.name, owner, reason });
      throw error;
    }
  }

  async #contend(claim: Claim): Promise<Hold | null> {
    const { context, holdings, waitingRooms } = this.#services;
    const { owner, giveUpAtMs, signal } = claim;
    let waiter: Waiter | undefined;
    try {
      for (;;) {
        const attempt = await holdings.acquire(claim);
        const leftMs = giveUpAtMs - context.clock.monotonicMs();
        if (attempt.hold || leftMs <= 0) {
          waiter?.report(attempt);
          return attempt.hold ?? null;
        }
        context.emit({ type: 'lock.waiting', lock: this.name, owner, ttlMs: attempt.ttlMs });
        waiter ??= waitingRooms.enter(this.#key, owner);
        waiter.report(attempt);
        const reason = await waiter.sleep(leftMs, signal);
        if (!reason) return null;
        context.emit({ type: 'lock.woken', lock: this.name, owner, reason });
      }
    } finally {
      waiter?.leave();
    }
  }
}
