import type { Effort, Request } from '../../executor/request.ts';
import { OutcomeUnknownError, ReplicaSyncError } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { check } from '../../transport/validation.ts';
import { prefixName } from '../names.ts';
import { answerOf, type Bid, contend, insist, type WaitOptions } from './contend.ts';
import type { Answer } from './lines.ts';
import { ADD_PERMITS, DRAIN_PERMITS, TAKE_PERMITS, TRY_SET } from './scripts.ts';
import { permitCount, SyncKey, type SyncServices } from './sync-key.ts';

/** Both kinds of semaphore use it. */
export function semaphoreChannel(name: string): string {
  return prefixName('redisson_sc', name);
}

export async function trySetPermits(key: SyncKey, permits: number): Promise<boolean> {
  check('permits', permits, permitCount(0));
  const needsReplica = (reply: RawReply): boolean => reply === 1;
  const request = { operation: 'semaphore.configure', script: TRY_SET, isRepeatable: false, needsReplica } as const;
  return (await key.evaluate(request, () => [permits, permits])) === 1;
}

/** Java Redisson's `RSemaphore`: a count of free permits. They have no owner, so a crashed holder's are lost. */
export class Semaphore {
  readonly #services: SyncServices;
  readonly #key: SyncKey;

  constructor(services: SyncServices, name: string) {
    this.#services = services;
    this.#key = new SyncKey(services, 'Semaphore', name, () => ({ channel: semaphoreChannel(name) }));
  }

  get name(): string {
    return this.#key.name;
  }

  /** Sets the count unless there is one, and says whether it did. */
  trySetPermits(permits: number): Promise<boolean> {
    return trySetPermits(this.#key, permits);
  }

  /** Waits for the permits, and takes all or none. Rejects with `WaitTimeoutError` if a `waitTime` runs out. */
  async acquire(permits = 1, options: WaitOptions = {}): Promise<void> {
    return insist(this.#services, this.#bid(permits), options);
  }

  async tryAcquire(permits = 1, options: WaitOptions = {}): Promise<boolean> {
    return contend(this.#services, this.#bid(permits), options, 0);
  }

  /** Anyone may release any number. */
  async release(permits = 1): Promise<void> {
    check('permits', permits, permitCount(1));
    await this.#add(permits, { needsReplica: () => true });
  }

  /** A negative number takes permits away, even below zero. */
  async addPermits(permits: number): Promise<void> {
    check('permits', permits, permitCount());
    await this.#add(permits, { operation: 'semaphore.configure', needsReplica: () => true });
  }

  /** Takes every free permit, and says how many that was. */
  async drainPermits(): Promise<number> {
    const drained = await this.#key.evaluate({
      operation: 'semaphore.configure',
      script: DRAIN_PERMITS,
      isRepeatable: false,
      needsReplica: (reply) => reply !== 0,
    });
    return drained as number;
  }

  availablePermits(): Promise<number> {
    return this.#key.count('semaphore.query');
  }

  #bid(permits: number): Bid {
    check('permits', permits, permitCount(1));
    return {
      key: this.#key,
      permits,
      attempt: (effort) => this.#take(permits, effort),
      giveBack: (effort) => this.#add(permits, effort),
    };
  }

  #add(permits: number, how: Partial<Request>): Promise<RawReply> {
    const request = { operation: 'semaphore.release', script: ADD_PERMITS, isRepeatable: false } as const;
    return this.#key.evaluate({ ...request, ...how }, () => [permits]);
  }

  async #take(permits: number, effort: Effort): Promise<Answer> {
    let address: string | undefined;
    const request: Omit<Request, 'command'> = {
      ...effort,
      operation: 'semaphore.acquire',
      script: TAKE_PERMITS,
      isRepeatable: false,
      needsReplica: (reply) => answerOf(reply).isGranted,
      onDoubt: (_sentAtMs, master) => {
        address = master;
      },
    };
    try {
      return answerOf(await this.#key.evaluate(request, () => [permits]));
    } catch (error) {
      if (!(error instanceof OutcomeUnknownError && error.cause instanceof ReplicaSyncError)) throw error;
      // Only the master that granted them may take them back: a promoted replica that missed the grant would gain permits.
      await this.#add(permits, { address, retries: 0 }).catch(() => Promise.reject(error));
      throw error.cause;
    }
  }
}
