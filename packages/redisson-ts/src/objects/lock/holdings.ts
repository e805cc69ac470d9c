import { hintsAtFailover, isTransient } from '../../executor/failures.ts';
import { persist } from '../../executor/outage.ts';
import type { Effort } from '../../executor/request.ts';
import type { Scanner } from '../../topology/scanner.ts';
import type { Context } from '../../transport/context.ts';
import { ignore, LockLostError } from '../../transport/errors.ts';
import { createHold, type FencedHold, type Hold } from './hold.ts';
import type { LockKey } from './lock-key.ts';
import { type Entry, lossDeadlineMs, Tenure } from './tenure.ts';
import { Turns } from './turns.ts';
import { Watchdog } from './watchdog.ts';

/** What a caller asks of a lock of any kind. */
export interface Terms {
  owner: string;
  /** Undefined asks for the watchdog. */
  leaseTimeMs: number | undefined;
  /** When its `waitTime` ends, on the monotonic clock. */
  giveUpAtMs: number;
  signal: AbortSignal | undefined;
}

export interface Claim extends Terms {
  key: LockKey;
}

/** One try's result: the hold if the lock was granted, and either way the lock's TTL. */
export interface Attempt {
  hold?: Hold;
  ttlMs: number;
}

function idOf({ key, owner }: Pick<Claim, 'key' | 'owner'>): string {
  return `${key.name.length}:${key.name}${key.fieldOf(owner)}`;
}

/** The locks that one client holds. It counts each owner's holds, since the scripts are told the count. */
export class Holdings {
  readonly #context: Context;
  readonly #scanner: Scanner;
  readonly #watchdog: Watchdog;
  readonly #tenures = new Map<string, Tenure>();
  /** By owner and lock: two changes in flight together would both start from the same count. */
  readonly #turns = new Turns();

  constructor(context: Context, scanner: Scanner) {
    this.#context = context;
    this.#scanner = scanner;
    this.#watchdog = new Watchdog(context);
    context.onShutdown(() => {
      for (const tenure of this.#tenures.values()) tenure.lose('shutdown');
    });
  }

  /** Gets one answer. An abort rejects at once, and a grant that arrives after it is given back. */
  acquire(claim: Claim): Promise<Attempt> {
    const attempt = this.#acquireOrUndo(claim);
    return claim.signal ? this.#unlessAborted(attempt, claim.signal) : attempt;
  }

  async #unlessAborted(attempt: Promise<Attempt>, signal: AbortSignal): Promise<Attempt> {
    try {
      return await this.#context.follow(attempt, signal);
    } catch (error) {
      attempt.then(({ hold }) => hold?.unlock()).catch(ignore);
      throw error;
    }
  }

  async forceRelease(key: LockKey): Promise<boolean> {
    const evicted = [...this.#tenures.values()].filter((tenure) => tenure.key.name === key.name);
    const answer = await key.forceRelease();
    if (answer !== 'kept') for (const tenure of evicted) if (tenure.holdCount > 0) tenure.lose('gone');
    return answer === 'freed';
  }

  /** Goes behind a try that is still under way, which would put the owner back. */
  async leaveQueue(claim: Claim): Promise<void> {
    await this.#turns.run(idOf(claim), async () => claim.key.leaveQueue?.(claim.owner)).catch(ignore);
  }

  #holdCountOf(id: string): number {
    const tenure = this.#tenures.get(id);
    tenure?.checkDeadline();
    return tenure && !tenure.loss ? tenure.holdCount : 0;
  }

  /**
   * Goes on past the retries while the claim may wait. Nothing is taken back between tries: a release that a hung
   * master ran late would free the lock that a later try was granted.
   */
  #acquireOrUndo(claim: Claim): Promise<Attempt> {
    const { signal, giveUpAtMs } = claim;
    const id = idOf(claim);
    let mayBeWritten = false;
    const onDoubt = (): void => {
      mayBeWritten = true;
    };
    const attempt = (retries?: number): Promise<Attempt> => this.#acquire(id, claim, { signal, retries, onDoubt });
    return attempt().catch(async (firstError) => {
      try {
        const patience = { untilMs: giveUpAtMs, tolerates: isTransient, signal };
        return await persist(this.#context, this.#scanner, patience, attempt, firstError);
      } catch (error) {
        if (mayBeWritten) await this.#turns.run(id, () => this.#undo(claim));
        throw error;
      }
    });
  }

  async #acquire(id: string, claim: Claim, effort: Effort): Promise<Attempt> {
    const { key, owner } = claim;
    const ttlMs = claim.leaseTimeMs ?? this.#context.settings.lockWatchdogTimeout;
    const turn = this.#turns.take(id);
    if (turn) await turn;
    try {
      for (;;) {
        const heldCount = this.#holdCountOf(id);
        const willWait = claim.giveUpAtMs > this.#context.clock.monotonicMs();
        const answer = await key.acquire({ owner, ttlMs, holdCount: heldCount + 1, willWait }, effort);
        this.#context.throwIfShutDown();
        if (answer.is === 'busy') return { ttlMs: answer.ttlMs };
        if (answer.is === 'gone') {
          this.#tenures.get(id)?.lose('gone');
          continue;
        }
        // From here on, a failure leaves a write to take back.
        effort.onDoubt?.(answer.sentAtMs);
        // If the earlier holds were lost meanwhile, the count that was just written is too high.
        if (this.#holdCountOf(id) !== heldCount) continue;
        if (this.#context.clock.monotonicMs() >= lossDeadlineMs(answer.sentAtMs, ttlMs)) {
          throw new LockLostError(key.name, owner, 'deadline');
        }
        return { hold: this.#grant(id, claim, answer.sentAtMs, ttlMs, answer.token), ttlMs };
      }
    } finally {
      this.#turns.pass(id);
    }
  }

  #grant(id: string, claim: Claim, sentAtMs: number, ttlMs: number, token: string | undefined): Hold | FencedHold {
    const { key, owner } = claim;
    const tenure =
      this.#tenures.get(id) ?? new Tenure(this.#context, this.#watchdog, key, owner, () => this.#tenures.delete(id));
    this.#tenures.set(id, tenure);
    const watchdog = claim.leaseTimeMs === undefined;
    const entry = tenure.enter(sentAtMs, ttlMs, watchdog);
    const { holdCount } = tenure;
    if (this.#context.isObserved)
      this.#context.emit({
        type: 'lock.acquired',
        ...key.subject(owner),
        holdCount,
        ttlMs,
        watchdog,
        ...(token && { token }),
      });
    const hold = createHold(owner, entry.lost, () => this.#release(id, tenure, entry));
    return token ? Object.assign(hold, { token: BigInt(token) }) : hold;
  }

  /** Takes back what a failed acquire may have written. The caller waits for one attempt, and not for the retries. */
  async #undo(claim: Claim): Promise<void> {
    const id = idOf(claim);
    const restore = (retries?: number): Promise<boolean> =>
      claim.key.release(claim.owner, this.#holdCountOf(id), { retries });
    await restore(0).catch(() => void this.#turns.run(id, restore).catch(ignore));
  }

  async #release(id: string, tenure: Tenure, entry: Entry): Promise<void> {
    const { key, owner } = tenure;
    const turn = this.#turns.take(id);
    if (turn) await turn;
    try {
      tenure.checkDeadline();
      const { loss } = tenure;
      const holdCount = tenure.holdCount - 1;
      if (loss) {
        tenure.leave(entry);
        // The key may outlive the deadline. One attempt spares its waiters that, unless the owner has taken it anew.
        const mayLinger = loss.reason === 'deadline' && holdCount === 0 && !this.#tenures.has(id);
        if (mayLinger) await key.release(owner, 0, { retries: 0 }).catch(ignore);
        throw loss;
      }
      // A final release that is sent again finds no field if the first one ran.
      let mayHaveReleased = false;
      const onDoubt = (sentAtMs: number): void => {
        mayHaveReleased ||= holdCount === 0 && sentAtMs < tenure.deadlineMs;
      };
      const release = (retries?: number): Promise<boolean> => key.release(owner, holdCount, { retries, onDoubt });
      const firstTry = release();
      // Renewal stops whatever the answer, so that a release that fails leaves the key to expire.
      tenure.leave(entry);
      // Past the deadline there is nothing left to release, and a long lease must not keep the caller as long.
      const { clock, settings } = this.#context;
      const untilMs = Math.min(tenure.deadlineMs, clock.monotonicMs() + settings.lockWatchdogTimeout);
      let wasHeld: boolean;
      try {
        wasHeld = await firstTry;
      } catch (error) {
        wasHeld = await persist(this.#context, this.#scanner, { untilMs, tolerates: hintsAtFailover }, release, error);
      }
      if (!wasHeld && !mayHaveReleased) {
        const gone = tenure.lose('gone');
        entry.lost.abort(gone);
        throw gone;
      }
      if (this.#context.isObserved) this.#context.emit({ type: 'lock.released', ...key.subject(owner), holdCount });
    } finally {
      this.#turns.pass(id);
    }
  }
}
