import { isTransient } from '../../executor/failures.ts';
import type { Context } from '../../transport/context.ts';
import { ConnectionError, ignore, LockLostError } from '../../transport/errors.ts';
import type { Hold } from './hold.ts';
import type { Terms } from './holdings.ts';
import type { Lock } from './lock.ts';
import { GRACE_MS, whenLost } from './lock-group.ts';
import { lossDeadlineMs } from './tenure.ts';

type Vote =
  | { is: 'pending'; stop: AbortController }
  | { is: 'busy' | 'unlocking' | 'unlocked' }
  | { is: 'granted'; hold: Hold; validUntilMs: number }
  | { is: 'failed'; error: unknown };

/**
 * Where each member stands in one acquisition of a RedLock, from its first try to its unlock. A member is asked again
 * only once it has answered, so a hung one collects no backlog, and a grant that comes late still counts.
 */
export class Ballot {
  readonly #context: Context;
  readonly #terms: Terms;
  readonly #votes: Map<Lock, Vote>;
  readonly #majority: number;
  readonly #lost = new AbortController();
  #isWon = false;
  #onVote: () => void = ignore;

  constructor(context: Context, members: readonly Lock[], terms: Terms) {
    this.#context = context;
    this.#terms = terms;
    this.#votes = new Map(members.map((member) => [member, { is: 'unlocked' }]));
    this.#majority = Math.floor(members.length / 2) + 1;
  }

  /** Aborts when a majority that was won is gone. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  /** Asks the members together, and says whether a majority is held. */
  async round(limitMs: number): Promise<boolean> {
    const { signal } = this.#terms;
    for (const [member, { is }] of this.#votes)
      if (!['pending', 'granted', 'unlocking'].includes(is)) this.#ask(member);
    const isHeard = (): boolean => this.#hasMajority('granted', 'busy');
    await this.#until(() => isHeard() || !this.#hasMajority('granted', 'busy', 'pending'), limitMs, signal);
    const isDecided = (): boolean => this.#hasMajority('granted') || !this.#hasMajority('granted', 'pending');
    if (isHeard()) await this.#until(isDecided, GRACE_MS, signal);

    // A grant's own timer would say the same, but not while the event loop is behind.
    const nowMs = this.#context.clock.monotonicMs();
    const valid = [...this.#votes.values()].filter((vote) => vote.is === 'granted' && nowMs < vote.validUntilMs);
    this.#isWon = valid.length >= this.#majority;
    return this.#isWon;
  }

  /** Why the last round heard from no majority, if it did not. */
  outage(): unknown {
    if (this.#hasMajority('granted', 'busy')) return undefined;
    const errors = this.#errors();
    const lasting = errors.filter((error) => !isTransient(error));
    if (this.#votes.size - lasting.length < this.#majority) return lasting[0];
    const message = `A RedLock needs ${this.#majority} of its ${this.#votes.size} members, and fewer answered`;
    return new ConnectionError(message, { cause: errors[0] });
  }

  /** Frees a minority, which would only keep others from a majority. */
  giveBack(): Promise<void> {
    this.#unlockGranted();
    return this.#awaitStragglers();
  }

  /** Frees what is held, and what is granted from now on. Rejects if a majority was won and then not released. */
  async close(): Promise<void> {
    for (const [member, vote] of this.#votes) {
      if (vote.is === 'pending') vote.stop.abort();
      if (vote.is !== 'granted') this.#votes.delete(member);
    }
    this.#unlockGranted();
    const mustRelease = this.#isWon && !this.signal.aborted;
    if (mustRelease) await this.#until(() => this.#hasMajority('unlocked') || !this.#count('unlocking'), Infinity);
    await this.#awaitStragglers();
    if (!this.#isWon || (mustRelease && this.#hasMajority('unlocked'))) return;
    throw this.signal.reason ?? this.#errors()[0];
  }

  #ask(member: Lock): void {
    const { owner, leaseTimeMs: leaseTime } = this.#terms;
    const stop = new AbortController();
    const { signal } = stop;
    const validUntilMs = leaseTime ? lossDeadlineMs(this.#context.clock.monotonicMs(), leaseTime) : Infinity;
    this.#votes.set(member, { is: 'pending', stop });
    member.tryLock({ owner, leaseTime, signal }).then(
      (hold) => {
        if (signal.aborted) return void hold?.unlock().catch(ignore);
        this.#record(member, hold ? { is: 'granted', hold, validUntilMs } : { is: 'busy' });
        if (hold) whenLost(hold, (error) => this.#lose(member, error));
      },
      (error) => signal.aborted || this.#record(member, { is: 'failed', error }),
    );
  }

  #lose(member: Lock, error: unknown): void {
    if (this.#votes.get(member)?.is !== 'granted') return;
    this.#record(member, { is: 'failed', error });
    if (this.#isWon && !this.#hasMajority('granted')) this.#lost.abort(error);
  }

  #unlockGranted(): void {
    for (const [member, vote] of this.#votes) {
      if (vote.is !== 'granted') continue;
      this.#votes.set(member, { is: 'unlocking' });
      vote.hold.unlock().then(
        () => this.#record(member, { is: 'unlocked' }),
        (error) => {
          this.#record(member, { is: 'failed', error });
          const isGone = this.#isWon && !this.#hasMajority('unlocking', 'unlocked');
          if (isGone && error instanceof LockLostError) this.#lost.abort(error);
        },
      );
    }
  }

  #awaitStragglers(): Promise<void> {
    return this.#until(() => !this.#count('unlocking'), GRACE_MS).catch(ignore);
  }

  #record(member: Lock, vote: Vote): void {
    // Once closed, only the members that were held still count.
    if (this.#votes.has(member)) this.#votes.set(member, vote);
    this.#onVote();
  }

  #count(...states: Vote['is'][]): number {
    return [...this.#votes.values()].filter(({ is }) => states.includes(is)).length;
  }

  #hasMajority(...states: Vote['is'][]): boolean {
    return this.#count(...states) >= this.#majority;
  }

  #errors(): unknown[] {
    return [...this.#votes.values()].flatMap((vote) => (vote.is === 'failed' ? [vote.error] : []));
  }

  /** Resolves when the votes meet the condition, or after `limitMs`. */
  async #until(isMet: () => boolean, limitMs: number, signal?: AbortSignal): Promise<void> {
    if (isMet()) return;
    await this.#context.wait<void>((resolve) => {
      this.#onVote = () => isMet() && resolve();
      return this.#context.startTimer(limitMs, resolve);
    }, signal);
  }
}
