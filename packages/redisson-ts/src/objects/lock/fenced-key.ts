import type { Effort } from '../../executor/request.ts';
import { defineScript } from '../../executor/script.ts';
import { prefixName } from '../names.ts';
import { type AcquireAnswer, type Bid, LockKey } from './lock-key.ts';
import { EXTEND, REFUSE_IF_TAKEN } from './scripts.ts';

/**
 * Every run that is granted draws a new token, a resend too: tokens may have gaps, but none is given twice.
 * It is answered as text, since Lua's numbers stop being exact at 2^53.
 */
const ACQUIRE = defineScript(`
local key, counter, owner, ttl, count = KEYS[1], KEYS[2], ARGV[1], ARGV[2], ARGV[3]
${REFUSE_IF_TAKEN}
redis.call('incr', counter)
redis.call('hset', key, owner, count)
${EXTEND}
return redis.call('get', counter)
`);

/** The reentrant lock's hash, and a counter that outlives it. */
export class FencedKey extends LockKey {
  override readonly kind = 'fenced';
  readonly #counter = prefixName('redisson_lock_token', this.name);

  override acquire({ owner, ttlMs, holdCount }: Bid, effort: Effort): Promise<AcquireAnswer> {
    return this.sendAcquire({ script: ACQUIRE, companions: [this.#counter], args: [owner, ttlMs, holdCount] }, effort);
  }

  async lastToken(): Promise<bigint> {
    return BigInt(((await this.read(['GET', this.#counter])) as string | null) ?? 0);
  }
}
