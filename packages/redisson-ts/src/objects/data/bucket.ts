import { CheckedCodec, type Codec } from '../../codecs/codec.ts';
import type { KeyedRequest } from '../../executor/pipeline.ts';
import { defineScript } from '../../executor/script.ts';
import { ignore } from '../../transport/errors.ts';
import type { Argument } from '../../transport/ports.ts';
import { checkOptions, wholeNumber } from '../../transport/validation.ts';
import { type DataServices, evaluate, isPositive, read, write } from './calls.ts';
import { DataObject } from './data-object.ts';

export interface BucketOptions {
  /** Milliseconds until the value expires. Without it, the value stays, whatever TTL the old one had. */
  timeToLive?: number;
}

/** ARGV: for the expected value and then the new one, 1 if there is one, and its bytes. */
const COMPARE_AND_SET = defineScript(`
if redis.call('get', KEYS[1]) ~= (ARGV[1] == '1' and ARGV[2]) then return 0 end
if ARGV[3] == '1' then redis.call('set', KEYS[1], ARGV[4]) else redis.call('del', KEYS[1]) end
return 1`);

function expiryOf(options: BucketOptions): Argument[] {
  checkOptions(options, { timeToLive: wholeNumber(1) });
  return options.timeToLive === undefined ? [] : ['PX', options.timeToLive];
}

/** One value in a string key, as Java's `RBucket`. `null` stands for no value, so setting it deletes. */
export class Bucket<Value> extends DataObject {
  readonly #codec: CheckedCodec<Value>;

  constructor(services: DataServices, name: string, codec: Codec<Value>) {
    super(services, name);
    this.#codec = new CheckedCodec(codec);
  }

  get(): Promise<Value | null> {
    return this.call(() => read('GET', this.name), this.#codec.decodeOrNull);
  }

  set(value: Value | null, options: BucketOptions = {}): Promise<void> {
    return this.call(() => this.#replace(value, options, 'DEL', []), ignore);
  }

  /** Says whether it set the value. */
  setIfAbsent(value: Value, options: BucketOptions = {}): Promise<boolean> {
    return this.call(
      () => write('SET', this.name, [this.#codec.encode(value), 'NX', ...expiryOf(options)]),
      (reply) => reply !== null,
    );
  }

  getAndSet(value: Value | null, options: BucketOptions = {}): Promise<Value | null> {
    return this.call(() => this.#replace(value, options, 'GETDEL', ['GET']), this.#codec.decodeOrNull);
  }

  getAndDelete(): Promise<Value | null> {
    return this.getAndSet(null);
  }

  /** Compares encoded bytes, and says whether they matched. */
  compareAndSet(expected: Value | null, update: Value | null): Promise<boolean> {
    const flagged = (value: Value | null): Argument[] => (value === null ? [0, ''] : [1, this.#codec.encode(value)]);
    return this.call(
      () => evaluate(COMPARE_AND_SET, [this.name], [...flagged(expected), ...flagged(update)]),
      isPositive,
    );
  }

  #replace(value: Value | null, options: BucketOptions, deleter: string, flags: string[]): KeyedRequest {
    const expiry = expiryOf(options);
    if (value === null) return write(deleter, this.name);
    return write('SET', this.name, [this.#codec.encode(value), ...flags, ...expiry]);
  }
}
