import type { FencedKey } from './fenced-key.ts';
import type { FencedHold } from './hold.ts';
import { Lock } from './lock.ts';
import type { LockServices } from './lockable.ts';

/** Java Redisson's `RFencedLock`: each hold has a token, with which a resource can refuse a holder that was overtaken. */
export class FencedLock extends Lock<FencedHold> {
  readonly #key: FencedKey;

  constructor(services: LockServices, key: FencedKey) {
    super(services, key);
    this.#key = key;
  }

  /** The last token drawn by anyone, or 0. A holder must use its own `hold.token`. */
  getToken(): Promise<bigint> {
    return this.#key.lastToken();
  }
}
