import type { Context } from '../../transport/context.ts';
import { messageOf } from '../../transport/errors.ts';
import { TimingWheel } from '../../transport/timing-wheel.ts';
import type { LockKey } from './lock-key.ts';

/** What the watchdog needs of a lock that is held. */
interface Watched {
  readonly key: LockKey;
  readonly owner: string;
  readonly holdCount: number;
  checkDeadline(): void;
  extend(sentAtMs: number, ttlMs: number): void;
  lose(reason: 'gone'): void;
}

const RENEWALS_PER_TTL = 3;
/** After a failure the next renewal comes this many times sooner, to use what is left of the TTL. */
const HURRY_FACTOR = 10;
const TICKS_PER_PERIOD = 100;
const LONGEST_TICK_MS = 10;

/** Renews the locks that were taken without a lease, each on its own schedule and all on one timer. */
export class Watchdog {
  readonly #context: Context;
  readonly #periodMs: number;
  readonly #wheel: TimingWheel;

  constructor(context: Context) {
    this.#context = context;
    this.#periodMs = context.settings.lockWatchdogTimeout / RENEWALS_PER_TTL;
    this.#wheel = new TimingWheel(
      context.clock,
      Math.min(LONGEST_TICK_MS, Math.ceil(this.#periodMs / TICKS_PER_PERIOD)),
    );
    context.ports.onWheel?.(this.#wheel);
  }

  /** Renews at whole periods after `sinceMs`, so slow replies add no drift. Returns a function that stops it. */
  watch(watched: Watched, sinceMs: number): () => void {
    let dueAtMs = sinceMs + this.#periodMs;
    let renewing: AbortController | undefined;
    const renew = async (): Promise<void> => {
      renewing ??= new AbortController();
      const { signal } = renewing;
      const result = await this.#renew(watched, signal);
      if (signal.aborted || result === 'stop') return;
      const nowMs = this.#context.clock.monotonicMs();
      while (dueAtMs <= nowMs) dueAtMs += this.#periodMs;
      const hurriedAtMs = result === 'failed' ? nowMs + this.#periodMs / HURRY_FACTOR : Infinity;
      cancel = this.#wheel.schedule(Math.min(dueAtMs, hurriedAtMs), renew, watched.key.name);
    };
    let cancel = this.#wheel.schedule(dueAtMs, renew, watched.key.name);
    return () => {
      cancel();
      renewing?.abort();
    };
  }

  async #renew(watched: Watched, signal: AbortSignal): Promise<'renewed' | 'failed' | 'stop'> {
    const { lockWatchdogTimeout: ttlMs, onRenewalError } = this.#context.settings;
    const { key, owner } = watched;
    // After a pause this timer runs before the deadline's, and must not prolong a lock that is about to be given up.
    watched.checkDeadline();
    try {
      signal.throwIfAborted();
      const sentAtMs = await key.renew(owner, ttlMs, watched.holdCount, { signal });
      signal.throwIfAborted();
      if (sentAtMs === undefined) {
        watched.lose('gone');
        return 'stop';
      }
      watched.extend(sentAtMs, ttlMs);
      this.#context.emit({ type: 'lock.renewed', ...key.subject(owner), ttlMs });
      return 'renewed';
    } catch (error) {
      if (signal.aborted) return 'stop';
      const willRetry = onRenewalError === 'continue';
      this.#context.emit({ type: 'lock.renewal-failed', ...key.subject(owner), error: messageOf(error), willRetry });
      return willRetry ? 'failed' : 'stop';
    }
  }
}
