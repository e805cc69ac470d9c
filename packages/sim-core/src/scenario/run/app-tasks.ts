import { LockLostError, RedissonError } from 'redisson-ts/core';
import type { HoldEnd } from '../../events/index.ts';
import { fromText, toArray } from '../../resp/bytes.ts';
import type { Reply } from '../../resp/reply.ts';
import type { AppCommand, LockAction } from '../scenario.ts';
import type { AppTask } from './app.ts';
import { fromRawReply } from './ports.ts';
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

/** Takes the lock, works, and unlocks. It reports what the task really does, whatever Redis believes. */
export function lockTask(action: LockAction): AppTask {
  return async (redisson, process) => {
    const { trace } = process.kernel;
    const { leaseMs: leaseTime, waitMs: waitTime } = action;
    const lock = redisson.getLock(action.lock);
    const hold = await (waitTime === undefined ? lock.lock({ leaseTime }) : lock.tryLock({ leaseTime, waitTime }));
    if (!hold) return;

    const task = { app: action.app, lock: action.lock, owner: hold.owner };
    trace.enter({ type: 'hold.began', ...task });
    let isInside = true;
    const forgetCrash = process.onCrash(() => {
      if (isInside) trace.emit({ type: 'hold.left', ...task });
      end('crashed');
    });
    const end = (outcome: HoldEnd): void => {
      forgetCrash();
      trace.emit({ type: 'hold.ended', ...task, end: outcome });
    };

    await sleep(process, action.holdMs, action.onLost === 'stop' ? hold.signal : undefined);
    isInside = false;
    trace.enter({ type: 'hold.left', ...task });

    if (hold.signal.aborted) {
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
      trace.emit({ type: 'hold.abandoned', ...task });
    }
  };
}
