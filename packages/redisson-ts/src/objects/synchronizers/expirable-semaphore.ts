import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Request } from '../../executor/request.ts';
import { PermitLostError } from '../../transport/errors.ts';
import type { Argument, RawReply } from '../../transport/ports.ts';
import { check, checkOptions, type Rule, wholeNumber } from '../../transport/validation.ts';
import { suffixName } from '../names.ts';
import { answerOf, type Bid, contend, insist, WAIT_RULES, type WaitOptions } from './contend.ts';
import { COUNT_UNLEASED, END_LEASE, SET_TOTAL, TAKE_LEASE, UPDATE_LEASE } from './scripts.ts';
import { semaphoreChannel, trySetPermits } from './semaphore.ts';
import { permitCount, randomId, SyncKey, type SyncServices } from './sync-key.ts';

export interface PermitOptions extends WaitOptions {
  /** The permit is freed after this many milliseconds. Without it, only a release frees it. */
  leaseTime?: number;
}

/** Java's score for a permit with no lease. */
const NEVER_MS = 922_337_203_685_477;

const LEASE_TIME = wholeNumber(1);

const PERMIT_ID: Rule = {
  expected: '32 hexadecimal digits, as acquire gave them',
  accepts: (value) => typeof value === 'string' && /^[\da-f]{32}$/i.test(value),
};

function bytesOf(permitId: string): Uint8Array {
  check('A permit id', permitId, PERMIT_ID);
  return hexToBytes(permitId);
}

/** Java Redisson's `RPermitExpirableSemaphore`: each permit has an id, and a lease that runs on the clients' clocks. */
export class PermitExpirableSemaphore {
  readonly #services: SyncServices;
  readonly #key: SyncKey;

  constructor(services: SyncServices, name: string) {
    this.#services = services;
    this.#key = new SyncKey(services, 'Permit-expirable semaphore', name, () => ({
      companions: [suffixName(name, 'timeout')],
      channel: semaphoreChannel(name),
    }));
  }

  get name(): string {
    return this.#key.name;
  }

  /** Sets the count unless there is one, and says whether it did. */
  trySetPermits(permits: number): Promise<boolean> {
    return trySetPermits(this.#key, permits);
  }

  /** Sets the total, held permits included. */
  async setPermits(permits: number): Promise<void> {
    check('permits', permits, permitCount(0));
    await this.#run({ operation: 'semaphore.configure', script: SET_TOTAL, needsReplica: () => true }, permits);
  }

  /** Waits for a permit, and gives its id. Rejects with `WaitTimeoutError` if a `waitTime` runs out. */
  async acquire(options: PermitOptions = {}): Promise<string> {
    const { permitId, bid, wait } = this.#prepare(options);
    await insist(this.#services, bid, wait);
    return permitId;
  }

  /** Resolves with null if no permit is free. */
  async tryAcquire(options: PermitOptions = {}): Promise<string | null> {
    const { permitId, bid, wait } = this.#prepare(options);
    return (await contend(this.#services, bid, wait, 0)) ? permitId : null;
  }

  /** Rejects with `PermitLostError` if the permit has expired or was released before. */
  async release(permitId: string): Promise<void> {
    if (!(await this.tryRelease(permitId))) throw new PermitLostError(this.name, permitId);
  }

  /** Says whether the permit was still held. */
  async tryRelease(permitId: string): Promise<boolean> {
    // A release that is sent again finds no permit if the first one ran.
    let mayHaveReleased = false;
    const onDoubt = (): void => {
      mayHaveReleased = true;
    };
    const isReleased = (reply: RawReply): boolean => reply === 1 || mayHaveReleased;
    const request = { operation: 'semaphore.release', script: END_LEASE, needsReplica: isReleased, onDoubt } as const;
    return isReleased(await this.#run(request, bytesOf(permitId)));
  }

  /** Makes the lease end `leaseTime` milliseconds from now, and says whether the permit was still held. */
  async updateLeaseTime(permitId: string, leaseTime: number): Promise<boolean> {
    check('leaseTime', leaseTime, LEASE_TIME);
    const isHeld = (reply: RawReply): boolean => reply === 1;
    const request = { operation: 'semaphore.configure', script: UPDATE_LEASE, needsReplica: isHeld } as const;
    return isHeld(await this.#run(request, bytesOf(permitId), leaseTime));
  }

  async availablePermits(): Promise<number> {
    return (await this.#run({ operation: 'semaphore.query', script: COUNT_UNLEASED })) as number;
  }

  #prepare(options: PermitOptions): { permitId: string; bid: Bid; wait: WaitOptions } {
    checkOptions(options, { ...WAIT_RULES, leaseTime: LEASE_TIME });
    const { leaseTime, ...wait } = options;
    const id = randomId(this.#services.context);
    const needsReplica = (reply: RawReply): boolean => answerOf(reply).isGranted;
    const take = { operation: 'semaphore.acquire', script: TAKE_LEASE, needsReplica } as const;
    const bid: Bid = {
      key: this.#key,
      permits: 1,
      hasId: true,
      attempt: async (effort) => answerOf(await this.#run({ ...effort, ...take }, id, leaseTime)),
      giveBack: (effort) => this.#run({ ...effort, operation: 'semaphore.release', script: END_LEASE }, id),
    };
    return { permitId: bytesToHex(id), bid, wait };
  }

  #run(
    request: Omit<Request, 'command' | 'isRepeatable'>,
    subject: Argument = '',
    leaseTimeMs = Infinity,
  ): Promise<RawReply> {
    return this.#key.evaluate({ ...request, isRepeatable: true }, () => {
      const nowMs = Math.floor(this.#services.context.clock.wallMs());
      return [nowMs, subject, Math.min(nowMs + leaseTimeMs, NEVER_MS)];
    });
  }
}
