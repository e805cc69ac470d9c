import type { Context } from '../../transport/context.ts';
import { ignore, LockTimeoutError } from '../../transport/errors.ts';
import {
  check,
  checkOptions,
  FUNCTION,
  type Rule,
  SIGNAL,
  TEXT,
  WAIT_TIME,
  wholeNumber,
} from '../../transport/validation.ts';
import type { Hold } from './hold.ts';
import type { Holdings, Terms } from './holdings.ts';
import type { WaitingRooms } from './waiting-room.ts';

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
  waitTime: WAIT_TIME,
  leaseTime: wholeNumber(1),
  owner: TEXT,
  signal: SIGNAL,
};

/** The ways to take a lock of any kind. */
export abstract class Lockable<Held extends Hold = Hold> {
  readonly name: string;
  protected readonly services: LockServices;

  constructor(services: LockServices, name: string) {
    this.services = services;
    this.name = name;
  }

  /** Waits for the lock. Rejects with `LockTimeoutError` if a `waitTime` runs out. */
  async lock(options: LockOptions = {}): Promise<Held> {
    const hold = await this.acquire(this.#termsOf(options, Infinity));
    if (!hold) throw new LockTimeoutError(this.name, options.waitTime as number);
    return hold;
  }

  /** Resolves with null if the lock is busy. */
  async tryLock(options: LockOptions = {}): Promise<Held | null> {
    return this.acquire(this.#termsOf(options, 0));
  }

  /** Runs `work` inside the lock. Rejects with `LockLostError` if the lock was lost before the work ended. */
  async withLock<Result>(work: (hold: Held) => Result | PromiseLike<Result>, options?: LockOptions): Promise<Result> {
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

  /** Resolves with null if the lock is still busy when the terms' wait ends. */
  protected abstract acquire(terms: Terms): Promise<Held | null>;

  #termsOf(options: LockOptions, defaultWaitMs: number): Terms {
    checkOptions(options, OPTION_RULES);
    const { context, newOwner } = this.services;
    const { waitTime = defaultWaitMs, leaseTime, owner = newOwner(), signal } = options;
    signal?.throwIfAborted();
    return { owner, leaseTimeMs: leaseTime, giveUpAtMs: context.clock.monotonicMs() + waitTime, signal };
  }
}
