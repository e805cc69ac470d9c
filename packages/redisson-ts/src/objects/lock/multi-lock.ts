import { isTransient } from '../../executor/failures.ts';
import { ignore } from '../../transport/errors.ts';
import { createHold, type Hold } from './hold.ts';
import type { Terms } from './holdings.ts';
import type { Lock } from './lock.ts';
import { GRACE_MS, LockGroup, whenLost } from './lock-group.ts';
import { backOff } from './poller.ts';

/** Tries every one, and then throws the first failure. */
async function unlockAll(holds: readonly Hold[]): Promise<void> {
  const results = await Promise.allSettled(holds.map((hold) => hold.unlock()));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/**
 * All of its members, or none. It waits for a member only while it holds no other, so it cannot deadlock with anyone,
 * whatever order they lock in.
 */
export class MultiLock extends LockGroup {
  protected async acquire(terms: Terms): Promise<Hold | null> {
    const { context } = this.services;
    const leftMs = (): number => Math.max(0, terms.giveUpAtMs - context.clock.monotonicMs());
    const nextPauseMs = backOff(context, 4, 128);
    // Rivals that start with the same member seldom have to give one back.
    const sorted = [...this.members].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    for (let awaited = sorted[0] as Lock; ; ) {
      const order = [awaited, ...sorted.filter((member) => member !== awaited)];
      const holds: Hold[] = [];
      try {
        await this.#takeInOrder(order, holds, terms, leftMs());
        if (holds.length === order.length) return this.#join(terms.owner, holds);
      } catch (error) {
        if (!isTransient(error) || leftMs() === 0) {
          await this.#giveBack(holds);
          throw error;
        }
      }
      await this.#giveBack(holds);
      if (leftMs() === 0 || holds.length === 0) return null;
      awaited = order[holds.length] as Lock;
      await context.sleep(Math.min(nextPauseMs(), leftMs()), terms.signal);
    }
  }

  /** Adds to `holds` until a member is busy. Only the first is waited for. */
  async #takeInOrder(order: readonly Lock[], holds: Hold[], terms: Terms, waitMs: number): Promise<void> {
    const { owner, leaseTimeMs: leaseTime, signal } = terms;
    for (const member of order) {
      const hold = await member.tryLock({ owner, leaseTime, signal, waitTime: holds.length === 0 ? waitMs : 0 });
      if (!hold) return;
      holds.push(hold);
    }
    // The first one's lease may have run out while the last was taken.
    for (const hold of holds) hold.signal.throwIfAborted();
  }

  /** The release of a member that is out of reach goes on without the caller. */
  #giveBack(holds: readonly Hold[]): Promise<void> {
    const { context } = this.services;
    const released = unlockAll(holds).catch(ignore);
    return context
      .wait<void>((resolve) => {
        void released.then(resolve);
        return context.startTimer(GRACE_MS, resolve);
      })
      .catch(ignore);
  }

  #join(owner: string, holds: readonly Hold[]): Hold {
    const lost = new AbortController();
    for (const hold of holds) whenLost(hold, (loss) => lost.abort(loss));
    return createHold(owner, lost, () => unlockAll(holds));
  }
}
