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

export function createHold(owner: string, signal: AbortSignal, release: () => Promise<void>): Hold {
  let released: Promise<void> | undefined;
  const unlock = (): Promise<void> => {
    released ??= release();
    return released;
  };
  return {
    owner,
    signal,
    unlock,
    // Whoever called `unlock` has its result already, and should not have it thrown at them twice.
    [Symbol.asyncDispose]: () => (released ? Promise.resolve() : unlock()),
  };
}
