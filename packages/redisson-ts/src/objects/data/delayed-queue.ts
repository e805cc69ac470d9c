import type { CheckedCodec } from '../../codecs/codec.ts';
import { defineScript } from '../../executor/script.ts';
import type { RawReply } from '../../transport/ports.ts';
import { check, wholeNumber } from '../../transport/validation.ts';
import { checkSameSlot } from '../names.ts';
import { type DataServices, evaluate, isPositive, read, write } from './calls.ts';
import { type DelayedTransfers, delayedNames, MEMBER_FORMAT } from './delayed-transfers.ts';

/** KEYS: the list and the set. ARGV: the due time, id, value and channel. Only a new earliest time is announced. */
const OFFER = defineScript(`
local member = struct.pack(${MEMBER_FORMAT}, #ARGV[2], ARGV[2], #ARGV[3], ARGV[3])
redis.call('zadd', KEYS[2], ARGV[1], member)
redis.call('rpush', KEYS[1], member)
if redis.call('zrank', KEYS[2], member) == 0 then redis.call('publish', ARGV[4], ARGV[1]) end`);

/** KEYS: the list and the set. ARGV: the value. */
const REMOVE = defineScript(`
for _, member in ipairs(redis.call('lrange', KEYS[1], 0, -1)) do
  if select(2, struct.unpack(${MEMBER_FORMAT}, member)) == ARGV[1] then
    redis.call('zrem', KEYS[2], member)
    return redis.call('lrem', KEYS[1], 1, member)
  end
end
return 0`);

const READ_ALL = defineScript(`
local values = redis.call('lrange', KEYS[1], 0, -1)
for index, member in ipairs(values) do values[index] = select(2, struct.unpack(${MEMBER_FORMAT}, member)) end
return values`);

const ID_BYTES = 8;

/** Holds elements back from a queue until they are due, as Java's `RDelayedQueue`. It moves them until `destroy()`. */
export class DelayedQueue<Value> implements Disposable {
  /** The destination's. */
  readonly name: string;
  readonly #services: DataServices;
  readonly #codec: CheckedCodec<Value>;
  readonly #transfers: DelayedTransfers;
  readonly #keys: [list: string, dueTimes: string];
  readonly #channel: string;
  #endUse: (() => void) | undefined;

  constructor(services: DataServices, name: string, codec: CheckedCodec<Value>, transfers: DelayedTransfers) {
    const { list, dueTimes, channel } = delayedNames(name);
    checkSameSlot(services.executor.topology, 'Delayed queue', name, list, dueTimes);
    this.name = name;
    this.#services = services;
    this.#codec = codec;
    this.#transfers = transfers;
    this.#keys = [list, dueTimes];
    this.#channel = channel;
    this.#endUse = transfers.use(name);
  }

  /** The element reaches the destination after `delay` milliseconds, by this machine's clock. */
  async offer(value: Value, delay: number): Promise<void> {
    check('delay', delay, wholeNumber(0));
    const { context, executor } = this.#services;
    const dueAtMs = Math.floor(context.clock.wallMs()) + delay;
    const id = Uint8Array.from({ length: ID_BYTES }, () => context.ports.random() * 256);
    await executor.run(evaluate(OFFER, this.#keys, [dueAtMs, id, this.#codec.encode(value), this.#channel]));
    this.#transfers.expect(this.name, dueAtMs);
  }

  /** Withdraws the first waiting element that has these bytes, and says whether there was one. */
  remove(value: Value): Promise<boolean> {
    return this.#services.call(() => evaluate(REMOVE, this.#keys, [this.#codec.encode(value)]), isPositive);
  }

  /** How many elements are still held back. */
  size(): Promise<number> {
    return this.#services.call(() => read('LLEN', this.#keys[0]), Number);
  }

  /** Those still held back, in the order in which they were offered. */
  readAll(): Promise<Value[]> {
    return this.#services.call(
      () => ({ ...evaluate(READ_ALL, [this.#keys[0]], []), isRepeatable: true }),
      (reply) => (reply as RawReply[]).map(this.#codec.decode),
    );
  }

  /** Drops all that is held back, and leaves the destination alone. */
  delete(): Promise<boolean> {
    return this.#services.call(() => write('DEL', this.#keys[0], [this.#keys[1]]), isPositive);
  }

  /** Stops moving elements. They stay in Redis, for any other delayed queue of this destination to move. */
  destroy(): void {
    this.#endUse?.();
    this.#endUse = undefined;
  }

  [Symbol.dispose](): void {
    this.destroy();
  }
}
