import { defineScript } from '../../executor/script.ts';
import { ignore, messageOf } from '../../transport/errors.ts';
import { textOf } from '../../transport/replies.ts';
import { prefixName } from '../names.ts';
import { type DataServices, evaluate } from './calls.ts';

/** Java's keys for one destination. The list and the sorted set have the same members, the set scored by due time. */
export function delayedNames(destination: string): { list: string; dueTimes: string; channel: string } {
  return {
    list: prefixName('redisson_delay_queue', destination),
    dueTimes: prefixName('redisson_delay_queue_timeout', destination),
    channel: prefixName('redisson_delay_queue_channel', destination),
  };
}

/** A member, to Lua's `struct`: a random id after its length in a byte, then the value after its length in a C long. */
export const MEMBER_FORMAT = "'Bc0Lc0'";

/** Moves up to 100 due elements, and returns the next due time. KEYS: the destination, list and set. ARGV: now. */
const TRANSFER = defineScript(`
for _, member in ipairs(redis.call('zrangebyscore', KEYS[3], '-inf', ARGV[1], 'limit', 0, 100)) do
  redis.call('rpush', KEYS[1], (select(2, struct.unpack(${MEMBER_FORMAT}, member))))
  redis.call('zrem', KEYS[3], member)
  redis.call('lrem', KEYS[2], 1, member)
end
return redis.call('zrange', KEYS[3], 0, 0, 'withscores')[2]`);

/** The longest that an announcement which was lost can hold an element back. */
const LOOK_EVERY_MS = 30_000;
const RETRY_AFTER_MS = 1000;

/** Moves one destination's elements as they fall due, whoever offered them. Any number of clients may do so at once. */
class Transfer {
  userCount = 0;
  readonly #services: DataServices;
  readonly #destination: string;
  readonly #stopped = new AbortController();
  readonly #unsubscribe: () => void;
  #dueAtMs = Infinity;
  #wake: () => void = ignore;

  constructor(services: DataServices, destination: string) {
    this.#services = services;
    this.#destination = destination;
    this.#unsubscribe = services.pubSub.subscribe(
      delayedNames(destination).channel,
      { onSubscribed: () => this.expect(0), onMessage: (message) => this.expect(Number(textOf(message))) },
      { isClassic: true },
    );
    this.#run().catch(ignore);
  }

  /** Has it look again by that time on the wall clock. */
  expect(dueAtMs: number): void {
    if (!(dueAtMs < this.#dueAtMs)) return;
    this.#dueAtMs = dueAtMs;
    this.#wake();
  }

  stop(): void {
    this.#stopped.abort();
    this.#unsubscribe();
  }

  /** Ends by rejecting, once it is stopped or the client is shut down. */
  async #run(): Promise<void> {
    const { context } = this.#services;
    for (;;) {
      const isDue = await context.wait<boolean>((resolve) => {
        this.#wake = () => resolve(false);
        const delayMs = Math.min(this.#dueAtMs - context.clock.wallMs(), LOOK_EVERY_MS);
        return context.startTimer(delayMs, () => resolve(true));
      }, this.#stopped.signal);
      if (isDue) await this.#moveDue();
    }
  }

  async #moveDue(): Promise<void> {
    const { context, executor } = this.#services;
    const { signal } = this.#stopped;
    const { list, dueTimes } = delayedNames(this.#destination);
    this.#dueAtMs = Infinity;
    try {
      const request = evaluate(TRANSFER, [this.#destination, list, dueTimes], [Math.floor(context.clock.wallMs())]);
      const { reply } = await executor.run({ ...request, isRepeatable: true, signal });
      if (reply !== null) this.expect(Number(textOf(reply)));
    } catch (error) {
      if (signal.aborted || context.isShutDown) return;
      context.emit({ type: 'transfer.failed', name: this.#destination, error: messageOf(error) });
      this.expect(context.clock.wallMs() + RETRY_AFTER_MS);
    }
  }
}

/** One client's transfers: one for each destination, for as long as any delayed queue uses it. */
export class DelayedTransfers {
  readonly #services: DataServices;
  readonly #transfers = new Map<string, Transfer>();

  constructor(services: DataServices) {
    this.#services = services;
  }

  /** Returns a function that ends this use, to be called once. */
  use(destination: string): () => void {
    const transfer = this.#transfers.get(destination) ?? new Transfer(this.#services, destination);
    this.#transfers.set(destination, transfer);
    transfer.userCount++;
    return () => {
      if (--transfer.userCount > 0) return;
      this.#transfers.delete(destination);
      transfer.stop();
    };
  }

  expect(destination: string, dueAtMs: number): void {
    this.#transfers.get(destination)?.expect(dueAtMs);
  }
}
