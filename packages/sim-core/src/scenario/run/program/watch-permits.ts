import type { PermitExpirableSemaphore, Redisson, Semaphore } from 'redisson-ts/core';
import type { HoldEnd } from '../../../events/index.ts';
import type { Stays } from './stays.ts';

type Exit = ReturnType<Stays['enter']>;

/** By semaphore, for a whole run: how many it lets in, or null once it is used as something other than a lock. */
export type PermitTotals = Map<string, number | null>;

/** The permits that one process has. A semaphore is checked as a lock while its total stays what `trySetPermits` said. */
export class Permits {
  /** By semaphore, oldest first. */
  private readonly plain = new Map<string, Exit[]>();
  private readonly byId = new Map<string, Exit>();

  constructor(
    private readonly stays: Stays,
    private readonly totals: PermitTotals,
    private readonly newOwner: () => string,
  ) {}

  /** The client's ways to get a semaphore, each giving one that is watched. */
  watched(redisson: Redisson): Partial<Redisson> {
    return {
      getSemaphore: (name) => this.watchPlain(redisson.getSemaphore(name), redisson.getSemaphore(name)),
      getPermitExpirableSemaphore: (name) =>
        this.watchExpirable(redisson.getPermitExpirableSemaphore(name), redisson.getPermitExpirableSemaphore(name)),
    };
  }

  private watchPlain(semaphore: Semaphore, twin: Semaphore): Semaphore {
    const { name } = twin;
    const held = this.plain.get(name) ?? [];
    this.plain.set(name, held);
    const take = (count = 1): void => {
      for (let taken = 0; taken < count; taken++) held.push(this.enter(name));
    };
    return Object.assign(semaphore, {
      trySetPermits: (permits) => this.setting(name, permits, twin.trySetPermits(permits)),
      addPermits: (permits) => this.setting(name, null, twin.addPermits(permits)),
      drainPermits: () => this.setting(name, null, twin.drainPermits()),
      acquire: (count, options) => twin.acquire(count, options).then(() => take(count)),
      tryAcquire: async (count, options) => {
        const isGranted = await twin.tryAcquire(count, options);
        if (isGranted) take(count);
        return isGranted;
      },
      release: (count = 1) => {
        // To release what another took is to signal, and says nothing of who is inside.
        if (count > held.length) this.totals.set(name, null);
        return giveBack(held.splice(0, count), () => twin.release(count));
      },
    } satisfies Partial<Semaphore>);
  }

  /** `release` goes through `tryRelease`. */
  private watchExpirable(
    semaphore: PermitExpirableSemaphore,
    twin: PermitExpirableSemaphore,
  ): PermitExpirableSemaphore {
    const { name } = twin;
    const take = <Id extends string | null>(id: Id): Id => {
      if (id !== null) this.byId.set(id, this.enter(name));
      return id;
    };
    return Object.assign(semaphore, {
      trySetPermits: (permits) => this.setting(name, permits, twin.trySetPermits(permits)),
      setPermits: (permits) => this.setting(name, permits, twin.setPermits(permits)),
      acquire: (options) => twin.acquire(options).then(take),
      tryAcquire: (options) => twin.tryAcquire(options).then(take),
      tryRelease: (id) => {
        const exit = this.byId.get(id);
        this.byId.delete(id);
        return giveBack(exit ? [exit] : [], () => twin.tryRelease(id));
      },
    } satisfies Partial<PermitExpirableSemaphore>);
  }

  private setting<Result>(name: string, total: number | null, request: Result): Result {
    this.totals.set(name, !this.totals.has(name) || this.totals.get(name) === total ? total : null);
    return request;
  }

  private enter(lock: string): Exit {
    const permits = this.totals.get(lock);
    if (!permits) return () => () => {};
    return this.stays.enter({ lock, owner: this.newOwner(), details: { kind: 'semaphore', permits } });
  }
}

async function giveBack<Result>(exits: readonly Exit[], release: () => Promise<Result>): Promise<Result> {
  const conclusions = exits.map((exit) => exit());
  let end: HoldEnd = 'failed';
  try {
    const result = await release();
    end = result === false ? 'lost' : 'released';
    return result;
  } finally {
    for (const conclude of conclusions) conclude(end);
  }
}
