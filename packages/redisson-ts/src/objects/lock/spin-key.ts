import type { Effort } from '../../executor/request.ts';
import { defineScript } from '../../executor/script.ts';
import { type ForceAnswer, LockKey } from './lock-key.ts';

const RELEASE = defineScript(`
local key, owner, count = KEYS[1], ARGV[1], ARGV[2]
if redis.call('hexists', key, owner) == 0 then return 0 end
if count == '0' then redis.call('del', key) else redis.call('hset', key, owner, count) end
return 1
`);

const FORCE_RELEASE = defineScript(`
if redis.call('hlen', KEYS[1]) == 0 then return 0 end
return redis.call('del', KEYS[1])
`);

/** The reentrant lock's hash, with nothing published: its waiters poll. */
export class SpinKey extends LockKey {
  override readonly kind = 'spin';

  override release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    return this.sendRelease({ script: RELEASE, args: [owner, holdCount] }, effort);
  }

  override forceRelease(): Promise<ForceAnswer> {
    return this.sendForceRelease({ script: FORCE_RELEASE, args: [] });
  }
}
