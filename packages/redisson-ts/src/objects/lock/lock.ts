import { check, TEXT } from '../../transport/validation.ts';
import type { Hold } from './hold.ts';
import type { Attempt, Claim, Terms } from './holdings.ts';
import type { LockKey } from './lock-key.ts';
import { Lockable, type LockServices } from './lockable.ts';
import { poller } from './poller.ts';
import type { Waiter } from './waiting-room.ts';

/** Java Redisson's `RReadWriteLock`. A writer's owner may also read, and so downgrade. A reader cannot upgrade. */
export interface ReadWriteLock {
  readLock(): Lock;
  writeLock(): Lock;
}

/** A reentrant lock that excludes, and is excluded by, Java Redisson's lock of the same kind and name. */
export class Lock<Held extends Hold = Hold> extends Lockable<Held> {
  readonly #key: LockKey;

  constructor(services: LockServices, key: LockKey) {
    super(services, key.name);
    this.#key = key;
  }

  /** One that has the client and the name of another. */
  static findRepeated(locks: readonly Lock[]): Lock | undefined {
    return locks.find((lock, index) =>
      locks.some((other, earlier) => earlier < index && other.name === lock.name && other.services === lock.services),
    );
  }

  isLocked(): Promise<boolean> {
    return this.#key.isLocked();
  }

  async isHeldBy(owner: string): Promise<boolean> {
    return (await this.getHoldCount(owner)) > 0;
  }

  async getHoldCount(owner: string): Promise<number> {
    check('owner', owner, TEXT);
    return Number(await this.#key.read(['HGET', this.name, this.#key.fieldOf(owner)]));
  }

  /** Milliseconds until the lock expires: -2 if it is free, -1 if it has no TTL. */
  async remainTimeToLive(): Promise<number> {
    return Number(await this.#key.read(['PTTL', this.name]));
  }

  /** Frees the lock whoever holds it, and says whether anyone did. */
  forceUnlock(): Promise<boolean> {
    return this.services.holdings.forceRelease(this.#key);
  }

  protected async acquire(terms: Terms): Promise<Held | null> {
    const { context, holdings } = this.services;
    const claim = { key: this.#key, ...terms };
    const mayQueue = this.#key.leaveQueue && terms.giveUpAtMs > context.clock.monotonicMs();
    try {
      const attempt = await holdings.acquire(claim);
      const hold = attempt.hold ?? (await this.#waitFor(claim, attempt));
      if (hold) return hold as Held;
      if (mayQueue) await holdings.leaveQueue(claim);
      context.emit({ type: 'lock.gave-up', ...this.#key.subject(terms.owner), reason: 'busy' });
      return null;
    } catch (error) {
      if (mayQueue) void holdings.leaveQueue(claim);
      const reason = terms.signal?.aborted || context.isShutDown ? 'aborted' : 'error';
      context.emit({ type: 'lock.gave-up', ...this.#key.subject(terms.owner), reason });
      throw error;
    }
  }

  async #waitFor(claim: Claim, refused: Attempt): Promise<Hold | null> {
    const { context, holdings, waitingRooms } = this.services;
    const { key, owner, giveUpAtMs, signal } = claim;
    let waiter: Waiter | undefined;
    try {
      for (let attempt = refused; ; attempt = await holdings.acquire(claim)) {
        const leftMs = giveUpAtMs - context.clock.monotonicMs();
        if (attempt.hold || leftMs <= 0) {
          waiter?.report(attempt);
          return attempt.hold ?? null;
        }
        context.emit({
          type: 'lock.waiting',
          ...key.subject(owner),
          ttlMs: attempt.ttlMs,
          ...(leftMs < Infinity && { waitMs: leftMs }),
        });
        waiter ??= key.kind === 'spin' ? poller(context) : waitingRooms.enter(key, owner);
        waiter.report(attempt);
        const reason = await waiter.sleep(leftMs, signal);
        if (!reason) return null;
        context.emit({ type: 'lock.woken', ...key.subject(owner), reason });
      }
    } finally {
      waiter?.leave();
    }
  }
}
