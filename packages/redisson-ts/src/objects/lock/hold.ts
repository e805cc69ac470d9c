/** One acquisition of a lock. */
export interface Hold extends AsyncDisposable {
  /** The lock hash's field. Pass it to `lock` to re-enter. */
  readonly owner: string;
  /** Aborts with a `LockLostError` once the lock may be gone. Unlocking does not abort it. */
  readonly signal: AbortSignal;
  /** Rejects with `LockLostError` if the lock was lost first. A second call gives the first one's result. */
  unlock(): Promise<void>;
}

export interface FencedHold extends Hold {
  /** Greater than that of every earlier hold of this lock. Send it with each write, for the resource to compare. */
  readonly token: bigint;
}

type Loss = Pick<AbortController, 'signal'>;

class Acquisition implements Hold {
  readonly owner: string;
  readonly unlock: () => Promise<void>;
  readonly #lost: Loss;
  #released: Promise<void> | undefined;

  constructor(owner: string, lost: Loss, release: () => Promise<void>) {
    this.owner = owner;
    this.#lost = lost;
    this.unlock = (): Promise<void> => {
      this.#released ??= release();
      return this.#released;
    };
  }

  /** Node makes a controller's signal when it is first read, at a cost that most holds need not pay. */
  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  /** Whoever called `unlock` has its result already, and should not have it thrown at them twice. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.#released ? Promise.resolve() : this.unlock();
  }
}

export function createHold(owner: string, lost: Loss, release: () => Promise<void>): Hold {
  return new Acquisition(owner, lost, release);
}
