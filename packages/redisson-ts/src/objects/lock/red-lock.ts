import { isTransient } from '../../executor/failures.ts';
import { Ballot } from './ballot.ts';
import { createHold, type Hold } from './hold.ts';
import type { Terms } from './holdings.ts';
import { GRACE_MS, LockGroup } from './lock-group.ts';
import { backOff } from './poller.ts';

/** A majority of its members, which are meant to be on independent masters. It polls, as any of them may be down. */
export class RedLock extends LockGroup {
  protected async acquire(terms: Terms): Promise<Hold | null> {
    const ballot = new Ballot(this.services.context, this.members, terms);
    let isWon = false;
    try {
      isWon = await this.#campaign(ballot, terms);
      return isWon ? createHold(terms.owner, ballot, () => ballot.close()) : null;
    } finally {
      if (!isWon) await ballot.close();
    }
  }

  async #campaign(ballot: Ballot, { giveUpAtMs, signal }: Terms): Promise<boolean> {
    const { context } = this.services;
    const { timeout } = context.settings;
    const leftMs = (): number => giveUpAtMs - context.clock.monotonicMs();
    const nextPauseMs = backOff(context, 16, 256);
    // A try that does not wait still needs its answers.
    let limitMs = leftMs() > 0 ? leftMs() : timeout;
    let wasBusy = false;
    while (!(await ballot.round(Math.max(Math.min(limitMs, timeout), GRACE_MS)))) {
      const outage = ballot.outage();
      const isOver = leftMs() <= 0;
      // The last round is cut short, so it alone does not make an outage of a busy lock.
      if (outage && (!isTransient(outage) || (isOver && !wasBusy))) throw outage;
      if (isOver) return false;
      wasBusy = !outage;
      await ballot.giveBack();
      await context.sleep(Math.min(nextPauseMs(), leftMs()), signal);
      limitMs = leftMs();
    }
    return true;
  }
}
