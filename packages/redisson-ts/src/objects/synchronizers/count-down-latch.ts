import type { Effort } from '../../executor/request.ts';
import { InvalidArgumentError } from '../../transport/errors.ts';
import { check, wholeNumber } from '../../transport/validation.ts';
import { contend, type WaitOptions } from './contend.ts';
import type { Answer } from './lines.ts';
import { COUNT_DOWN, DELETE_LATCH, TRY_SET } from './scripts.ts';
import { SyncKey, type SyncServices } from './sync-key.ts';

/** What Java publishes when a latch is set or deleted. */
const NEW_COUNT_MESSAGE = 1;

/** Java Redisson's `RCountDownLatch`. A latch that has no count is open. */
export class CountDownLatch {
  readonly #services: SyncServices;
  readonly #key: SyncKey;

  constructor(services: SyncServices, name: string) {
    this.#services = services;
    this.#key = new SyncKey(services, 'Countdown latch', name, () => {
      // Java braces this channel even if the name has a hash tag, so the usual advice would not help.
      const channel = `redisson_countdownlatch__channel__{${name}}`;
      const { topology } = services.executor;
      if (topology.slotOf(name) === topology.slotOf(channel)) return { channel };
      throw new InvalidArgumentError(
        `Countdown latch "${name}" and its channel "${channel}" fall in different slots. Use a name without braces`,
      );
    });
  }

  get name(): string {
    return this.#key.name;
  }

  /** Closes a latch that is open, and says whether it did. */
  async trySetCount(count: number): Promise<boolean> {
    check('count', count, wholeNumber(1));
    const request = { operation: 'latch.configure', script: TRY_SET, isRepeatable: false } as const;
    return (await this.#key.evaluate(request, () => [count, NEW_COUNT_MESSAGE])) === 1;
  }

  async countDown(): Promise<void> {
    await this.#key.evaluate({ operation: 'latch.count-down', script: COUNT_DOWN, isRepeatable: false });
  }

  getCount(): Promise<number> {
    return this.#key.count('latch.query');
  }

  /** Waits until the count is zero. Resolves with false if a `waitTime` runs out. */
  await(options: WaitOptions = {}): Promise<boolean> {
    const attempt = async (effort: Effort): Promise<Answer> => {
      const isGranted = (await this.#key.count('latch.await', effort)) <= 0;
      return { isGranted, free: isGranted ? 1 : 0 };
    };
    // Passing takes no permit, so an open latch has room for every waiter.
    return contend(this.#services, { key: this.#key, permits: 0, attempt }, options, Infinity);
  }

  /** Opens the latch whatever its count, and says whether it was closed. */
  async delete(): Promise<boolean> {
    const request = { operation: 'latch.configure', script: DELETE_LATCH, isRepeatable: false } as const;
    return (await this.#key.evaluate(request)) === 1;
  }
}
