import { isTransient } from '../../executor/failures.ts';
import { outlastOutage } from '../../executor/outage.ts';
import type { Effort } from '../../executor/request.ts';
import { ignore, WaitTimeoutError } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { checkOptions, type Rule, SIGNAL, WAIT_TIME } from '../../transport/validation.ts';
import type { Answer, Awaited, Place } from './lines.ts';
import type { SyncServices } from './sync-key.ts';

/** Times are milliseconds. */
export interface WaitOptions {
  /** How long to wait, also while the master is out of reach. By default `tryAcquire` does not wait, and the others wait for ever. */
  waitTime?: number;
  /** Gives up with the signal's reason. What is granted after that is given back. */
  signal?: AbortSignal;
}

export const WAIT_RULES: Record<keyof WaitOptions, Rule> = { waitTime: WAIT_TIME, signal: SIGNAL };

/** One caller's wish for permits. */
export interface Bid {
  key: Awaited;
  permits: number;
  /** Asks the server once. */
  attempt(effort: Effort): Promise<Answer>;
  /** Returns a grant that nobody will use. */
  giveBack?(effort: Effort): Promise<unknown>;
  /** The grant has an id, so giving it back is harmless even if it was never made. */
  hasId?: boolean;
}

/** Reads what every acquiring script answers: granted (1 or 0), the permits left, and perhaps when more come free. */
export function answerOf(reply: RawReply): Answer {
  const [granted, free, nextInMs] = reply as [number, number, number?];
  return { isGranted: granted === 1, free, nextInMs };
}

/** Tries until the bid is granted, or answers false once `waitTime` has run out. */
export async function contend(
  services: SyncServices,
  bid: Bid,
  options: WaitOptions,
  defaultWaitMs: number,
): Promise<boolean> {
  checkOptions(options, WAIT_RULES);
  const { waitTime = defaultWaitMs, signal } = options;
  signal?.throwIfAborted();
  const { clock } = services.context;
  const untilMs = clock.monotonicMs() + waitTime;
  let place: Place | undefined;
  try {
    for (;;) {
      const answer = await answerOrAbort(services, bid, untilMs, signal);
      const leftMs = untilMs - clock.monotonicMs();
      if (answer.isGranted || leftMs <= 0) {
        place?.report(answer);
        return answer.isGranted;
      }
      place ??= services.lines.join(bid.key, bid.permits);
      place.report(answer);
      if (!(await place.sleep(leftMs, signal))) return false;
    }
  } finally {
    place?.leave();
  }
}

/** As `contend`, but it waits for ever by default, and rejects if a `waitTime` runs out. */
export async function insist(services: SyncServices, bid: Bid, options: WaitOptions): Promise<void> {
  if (await contend(services, bid, options, Infinity)) return;
  throw new WaitTimeoutError(bid.key.kind, bid.key.name, options.waitTime as number);
}

/** An abort rejects at once, and a grant that arrives after it is given back. */
async function answerOrAbort(
  services: SyncServices,
  bid: Bid,
  untilMs: number,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  const answer = answerOrUndo(services, bid, untilMs, signal);
  if (!signal) return answer;
  try {
    return await services.context.follow(answer, signal);
  } catch (error) {
    answer.then(({ isGranted }) => isGranted && bid.giveBack?.({})).catch(ignore);
    throw error;
  }
}

async function answerOrUndo(
  { context, executor }: SyncServices,
  { attempt, giveBack, hasId }: Bid,
  untilMs: number,
  signal: AbortSignal | undefined,
): Promise<Answer> {
  let mayBeGranted = false;
  const onDoubt = (): void => {
    mayBeGranted = true;
  };
  try {
    return await outlastOutage(context, executor.scanner, { untilMs, tolerates: isTransient, signal }, (retries) =>
      attempt({ signal, retries, onDoubt }),
    );
  } catch (error) {
    // The caller waits for one attempt, and not for the retries.
    if (mayBeGranted && hasId) await giveBack?.({ retries: 0 }).catch(() => void giveBack({}).catch(ignore));
    throw error;
  }
}
