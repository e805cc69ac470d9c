import type { Context } from '../../transport/context.ts';
import { ignore, LockLostError, type LossReason } from '../../transport/errors.ts';
import type { LockKey } from './lock-key.ts';
import type { Watchdog } from './watchdog.ts';

/** One acquisition within a tenure. */
export interface Entry {
  readonly lost: AbortController;
  readonly isRenewed: boolean;
}

/** When a holder must assume the worst: the TTL, less 1% for clock drift and up to 100 ms for a late timer. */
export function lossDeadlineMs(sentAtMs: number, ttlMs: number): number {
  return sentAtMs + ttlMs - ttlMs / 100 - Math.min(ttlMs / 20, 100);
}

/** One owner's unbroken possession of one lock, from its first hold until its last is unlocked or the lock is lost. */
export class Tenure {
  readonly key: LockKey;
  readonly owner: string;
  readonly #context: Context;
  readonly #watchdog: Watchdog;
  #entries: readonly Entry[] = [];
  #onEnd: () => void;
  #deadlineMs = -Infinity;
  #cancelDeadline: () => void = ignore;
  #stopRenewal: (() => void) | undefined;
  #loss: LockLostError | undefined;

  constructor(context: Context, watchdog: Watchdog, key: LockKey, owner: string, onEnd: () => void) {
    this.#context = context;
    this.#watchdog = watchdog;
    this.key = key;
    this.owner = owner;
    this.#onEnd = onEnd;
  }

  get holdCount(): number {
    return this.#entries.length;
  }

  get deadlineMs(): number {
    return this.#deadlineMs;
  }

  get loss(): LockLostError | undefined {
    return this.#loss;
  }

  enter(sentAtMs: number, ttlMs: number, isRenewed: boolean): Entry {
    const entry = { lost: new AbortController(), isRenewed };
    this.#entries = [...this.#entries, entry];
    this.extend(sentAtMs, ttlMs);
    if (isRenewed) this.#stopRenewal ??= this.#watchdog.watch(this, sentAtMs);
    return entry;
  }

  leave(entry: Entry): void {
    this.#entries = this.#entries.filter((other) => other !== entry);
    if (this.#entries.length === 0) this.#end();
    else if (!this.#entries.some(({ isRenewed }) => isRenewed)) this.#endRenewal();
  }

  /** The server set the TTL no earlier than `sentAtMs`, so the key lives at least until then plus the TTL. */
  extend(sentAtMs: number, ttlMs: number): void {
    this.#deadlineMs = Math.max(this.#deadlineMs, lossDeadlineMs(sentAtMs, ttlMs));
    this.#cancelDeadline();
    const leftMs = Math.floor(this.#deadlineMs - this.#context.clock.monotonicMs());
    this.#cancelDeadline = this.#context.startTimer(leftMs, () => this.lose('deadline'), 'deadline', this.key.name);
  }

  /** Timers do not run while the event loop is blocked, so whatever relies on the lock reads the clock first. */
  checkDeadline(): void {
    if (this.#context.clock.monotonicMs() >= this.#deadlineMs) this.lose('deadline');
  }

  lose(reason: LossReason): LockLostError {
    if (this.#loss) return this.#loss;
    const loss = new LockLostError(this.key.name, this.owner, reason);
    this.#loss = loss;
    this.#end();
    this.#context.emit({ type: 'lock.lost', ...this.key.subject(this.owner), reason });
    for (const { lost } of this.#entries) lost.abort(loss);
    return loss;
  }

  #endRenewal(): void {
    this.#stopRenewal?.();
    this.#stopRenewal = undefined;
  }

  #end(): void {
    this.#endRenewal();
    this.#cancelDeadline();
    this.#onEnd();
    this.#onEnd = ignore;
  }
}
