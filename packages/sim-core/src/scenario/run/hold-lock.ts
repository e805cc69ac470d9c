import { LockLostError } from 'redisson-ts/core';
import type { HoldDetails, HoldEnd } from '../../events/index.ts';
import type { LockTerms } from '../scenario.ts';
import { type Grant, type Taker, takeLock } from './take-lock.ts';

function detailsOf({ kind, permits, locks }: LockTerms, { token }: Grant): HoldDetails {
  return {
    ...(kind !== 'reentrant' && { kind }),
    ...(token !== undefined && { token: Number(token) }),
    ...(permits !== undefined && { permits }),
    ...(locks.length > 1 && { members: locks }),
  };
}

/**
 * Takes the lock, works, and unlocks. It reports what the task really does, whatever Redis believes.
 * To enter again one of the locks that it is `inside` is no new stay, and so has no `hold` events.
 */
export async function holdLock(
  taker: Taker,
  inside: readonly string[],
  work: (hold: Grant) => Promise<void>,
): Promise<void> {
  const { action, process, trace } = taker;
  const hold = await takeLock(taker);
  if (!hold) return;

  const entered = action.locks.filter((lock) => !inside.includes(lock));
  const claims = entered.map((lock) => ({ app: action.app, lock, owner: hold.owner }));
  for (const claim of claims) trace.enter({ type: 'hold.began', ...claim, ...detailsOf(action, hold) });
  let isInside = true;
  const forgetCrash = process.onCrash(() => {
    if (isInside) for (const claim of claims) trace.emit({ type: 'hold.left', ...claim });
    end('crashed');
  });
  const end = (outcome: HoldEnd): void => {
    forgetCrash();
    for (const claim of claims) trace.emit({ type: 'hold.ended', ...claim, end: outcome });
  };

  try {
    await work(hold);
  } finally {
    isInside = false;
    for (const claim of claims) trace.enter({ type: 'hold.left', ...claim });
    if (hold.signal?.aborted) {
      end('lost');
      // However that goes, the hold has already ended as lost.
      if (action.unlock) await hold.unlock().catch(() => {});
    } else if (action.unlock) await unlock(hold, end);
    else {
      forgetCrash();
      for (const claim of claims) trace.emit({ type: 'hold.abandoned', ...claim });
    }
  }
}

async function unlock(hold: Grant, end: (outcome: HoldEnd) => void): Promise<void> {
  try {
    await hold.unlock();
    end('released');
  } catch (error) {
    end(error instanceof LockLostError ? 'lost' : 'failed');
    if (!(error instanceof LockLostError)) throw error;
  }
}
