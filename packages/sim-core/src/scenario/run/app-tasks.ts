import { LockLostError, RedissonError } from 'redisson-ts/core';
import type { HoldDetails, HoldEnd } from '../../events/index.ts';
import { fromText, toArray } from '../../resp/bytes.ts';
import type { Reply } from '../../resp/reply.ts';
import type { AppCommand, LockAction } from '../scenario.ts';
import type { AppTask } from './app.ts';
import { fromRawReply } from './ports.ts';
import { type Grant, takeLock } from './take-lock.ts';
import { sleep } from './tasks.ts';

export function commandTask(step: string, { app, argv }: AppCommand): AppTask {
  return async (redisson, { kernel }) => {
    const reply = await redisson.rawCommand(argv.map(toArray)).then(fromRawReply, (error: unknown): Reply => {
      if (error instanceof RedissonError) return { error: fromText(error.message) };
      throw error;
    });
    kernel.trace.emit({ type: 'step.answered', step, app, argv, reply });
  };
}

function detailsOf({ kind, permits, locks }: LockAction, { token }: Grant): HoldDetails {
  return {
    ...(kind !== 'reentrant' && { kind }),
    ...(token !== undefined && { token: Number(token) }),
    ...(permits !== undefined && { permits }),
    ...(locks.length > 1 && { members: locks }),
  };
}

/** Takes the lock, works, and unlocks. It reports what the task really does, whatever Redis believes. */
export function lockTask(action: LockAction, task: number): AppTask {
  return async (redisson, process, _tracer, members) => {
    const { trace } = process.kernel;
    const { app, locks } = action;
    const hold = await takeLock({ action, owner: `${app}:${task}`, redisson, trace, members });
    if (!hold) return;

    const claims = locks.map((lock) => ({ app, lock, owner: hold.owner }));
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

    await sleep(process, action.holdMs, action.onLost === 'stop' ? hold.signal : undefined);
    isInside = false;
    for (const claim of claims) trace.enter({ type: 'hold.left', ...claim });

    if (hold.signal?.aborted) {
      end('lost');
      // As a `finally` block would. However that goes, the hold has already ended as lost.
      if (action.unlock) await hold.unlock().catch(() => {});
    } else if (action.unlock) {
      try {
        await hold.unlock();
        end('released');
      } catch (error) {
        end(error instanceof LockLostError ? 'lost' : 'failed');
        if (!(error instanceof LockLostError)) throw error;
      }
    } else {
      forgetCrash();
      for (const claim of claims) trace.emit({ type: 'hold.abandoned', ...claim });
    }
  };
}
