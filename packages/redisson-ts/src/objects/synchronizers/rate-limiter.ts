import type { Effort, Request } from '../../executor/request.ts';
import { InvalidArgumentError, RateNotSetError } from '../../transport/errors.ts';
import type { Argument, RawReply } from '../../transport/ports.ts';
import { check, checkOptions, oneOf, wholeNumber } from '../../transport/validation.ts';
import { suffixName } from '../names.ts';
import { answerOf, type Bid, contend, insist, type WaitOptions } from './contend.ts';
import type { Answer } from './lines.ts';
import { SET_RATE, SETTLE_RATE, TAKE_RATE } from './scripts.ts';
import { permitCount, randomId, SyncKey, type SyncServices } from './sync-key.ts';

/** Java stores a type as its place in this list. */
const RATE_TYPES = ['OVERALL', 'PER_CLIENT'] as const;

/** Whether all clients share the rate, or each `Redisson` has all of it. */
export type RateType = (typeof RATE_TYPES)[number];

export interface RateOptions {
  /** The limiter's keys expire after this many milliseconds without an acquire. At least the interval. */
  keepAliveTime?: number;
}

/** Java Redisson's `RRateLimiter`: a log of the grants in the last interval, timed by the clients' clocks. */
export class RateLimiter {
  readonly #services: SyncServices;
  readonly #key: SyncKey;

  constructor(services: SyncServices, name: string) {
    this.#services = services;
    this.#key = new SyncKey(services, 'Rate limiter', name, () => {
      const overall = [suffixName(name, 'value'), suffixName(name, 'permits')];
      return { companions: [...overall, ...overall.map((key) => suffixName(key, services.clientId))] };
    });
  }

  get name(): string {
    return this.#key.name;
  }

  /** Allows `rate` permits in any `intervalMs`, unless there is a rate already. Says whether it did. */
  trySetRate(type: RateType, rate: number, intervalMs: number, options: RateOptions = {}): Promise<boolean> {
    return this.#configure(type, rate, intervalMs, options, false);
  }

  /** Replaces the rate, and forgets the grants so far. */
  async setRate(type: RateType, rate: number, intervalMs: number, options: RateOptions = {}): Promise<void> {
    await this.#configure(type, rate, intervalMs, options, true);
  }

  /** Waits for the permits, and takes all or none. Rejects with `WaitTimeoutError` if a `waitTime` runs out. */
  async acquire(permits = 1, options: WaitOptions = {}): Promise<void> {
    return insist(this.#services, this.#bid(permits), options);
  }

  async tryAcquire(permits = 1, options: WaitOptions = {}): Promise<boolean> {
    return contend(this.#services, this.#bid(permits), options, 0);
  }

  async availablePermits(): Promise<number> {
    return (await this.#run({ operation: 'rate.query', script: SETTLE_RATE })) as number;
  }

  async #configure(
    type: RateType,
    rate: number,
    intervalMs: number,
    options: RateOptions,
    replaces: boolean,
  ): Promise<boolean> {
    check('type', type, oneOf(...RATE_TYPES));
    check('rate', rate, permitCount(1));
    check('intervalMs', intervalMs, wholeNumber(1));
    checkOptions(options, { keepAliveTime: wholeNumber(intervalMs) });
    const args = [rate, intervalMs, RATE_TYPES.indexOf(type), options.keepAliveTime ?? 0, Number(replaces)];
    const request = { operation: 'rate.configure', script: SET_RATE, isRepeatable: false } as const;
    return (await this.#key.evaluate(request, () => args)) === 1;
  }

  #bid(permits: number): Bid {
    check('permits', permits, permitCount(1));
    const id = randomId(this.#services.context);
    const attempt = async (effort: Effort): Promise<Answer> => {
      const reply = await this.#run({ ...effort, operation: 'rate.acquire', script: TAKE_RATE }, permits, id);
      if (typeof reply !== 'number') return answerOf(reply);
      throw new InvalidArgumentError(`permits must be at most ${reply}, the rate of "${this.name}"`);
    };
    const giveBack = (effort: Effort): Promise<RawReply> =>
      this.#run({ ...effort, operation: 'rate.release', script: SETTLE_RATE }, permits, id);
    return { key: this.#key, permits, hasId: true, attempt, giveBack };
  }

  async #run(request: Omit<Request, 'command' | 'isRepeatable'>, ...grant: Argument[]): Promise<RawReply> {
    const { clock } = this.#services.context;
    const reply = await this.#key.evaluate({ ...request, isRepeatable: true }, () => [
      Math.floor(clock.wallMs()),
      ...grant,
    ]);
    if (reply === null) throw new RateNotSetError(this.name);
    return reply;
  }
}
