import type { Effort } from '../../executor/request.ts';
import { defineScript, type Script } from '../../executor/script.ts';
import type { Argument } from '../../transport/ports.ts';
import { prefixName } from '../names.ts';
import { type AcquireAnswer, type Bid, type Call, type ForceAnswer, LockKey } from './lock-key.ts';
import { EXTEND, REENTRY_GONE } from './scripts.ts';

/** A waiter's place lapses this long after its last try, so that is the longest that dead waiters hold up the rest. */
const PLACE_TTL_MS = 5000;
const TRIES_PER_PLACE_TTL = 3;
/** Java's `fairLockWaitTimeout`, which a Java waiter takes off the deadlines behind it when it leaves the queue. */
const JAVA_STEP_MS = 300_000;

/**
 * Deadlines follow the server's clock, so that those of clients need not agree. Those of a queue that was lost, to
 * eviction or a broken migration, are dropped: they would stay for ever, and keep their waiters from queueing again.
 */
const PRELUDE = `
local key, queue, deadlines, publish, channel, owner = KEYS[1], KEYS[2], KEYS[3], ARGV[1], ARGV[2], ARGV[3]
local time = redis.call('time')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local function deadlineOf(waiter) return tonumber(redis.call('zscore', deadlines, waiter)) or 0 end
local function dequeue(waiter)
  redis.call('lrem', queue, 1, waiter)
  return redis.call('zrem', deadlines, waiter)
end
local function liveHead(spared)
  while true do
    local head = redis.call('lindex', queue, 0)
    if not head then redis.call('del', deadlines) end
    if not head or head == spared or deadlineOf(head) > now then return head end
    dequeue(head)
  end
end
local function wakeHead()
  local head = liveHead()
  if head then redis.call(publish, channel .. ':' .. head, '0') end
end`;

/**
 * Answers nil if granted, and otherwise the lock's PTTL or, if it is free, how long the head's place lasts.
 * A deadline is set from now and never added to. One that is further off than ours is a Java waiter's.
 */
const ACQUIRE = defineScript(`${PRELUDE}
local ttl, count, queues = ARGV[4], ARGV[5], ARGV[6] == '1'
if redis.call('hexists', key, owner) == 0 then
  if count ~= '1' then return ${REENTRY_GONE} end
  local head, left = liveHead(owner), redis.call('pttl', key)
  if left == -2 and head and head ~= owner then left = deadlineOf(head) - now end
  if left ~= -2 then
    if not queues then return left end
    local deadline = now + ${PLACE_TTL_MS}
    if redis.call('zcount', deadlines, deadline + 1, '+inf') > 0 then
      for _, ahead in ipairs(redis.call('lrange', queue, 0, -1)) do
        if ahead == owner then break end
        if deadlineOf(ahead) > deadline then deadline = deadline + ${JAVA_STEP_MS} end
      end
    end
    if redis.call('zadd', deadlines, deadline, owner) == 1 then redis.call('rpush', queue, owner) end
    return left
  end
end
dequeue(owner)
redis.call('hset', key, owner, count)
${EXTEND}
return nil
`);

const RELEASE = defineScript(`${PRELUDE}
if redis.call('hexists', key, owner) == 0 then return 0 end
if ARGV[4] == '0' then
  redis.call('del', key)
  wakeHead()
else
  redis.call('hset', key, owner, ARGV[4])
end
return 1
`);

const FORCE_RELEASE = defineScript(`${PRELUDE}
if redis.call('hlen', key) == 0 then return 0 end
redis.call('del', key)
wakeHead()
return 1
`);

/** The unlock's message may have gone to the one who leaves, so it is handed on. */
const LEAVE = defineScript(`${PRELUDE}
if dequeue(owner) == 1 and redis.call('exists', key) == 0 then wakeHead() end
return 1
`);

/** The reentrant lock's hash, with a list of the waiting owners and a sorted set of when their places lapse. */
export class FairKey extends LockKey {
  override readonly kind = 'fair';
  override readonly longestSleepMs = Math.floor(PLACE_TTL_MS / TRIES_PER_PLACE_TTL);
  readonly #queueKeys = ['redisson_lock_queue', 'redisson_lock_timeout'].map((prefix) => prefixName(prefix, this.name));

  override channelOf(owner: string): string {
    return `${this.channel}:${owner}`;
  }

  override acquire({ owner, ttlMs, holdCount, willWait }: Bid, effort: Effort): Promise<AcquireAnswer> {
    return this.sendAcquire(this.#call(ACQUIRE, owner, ttlMs, holdCount, Number(willWait)), effort);
  }

  override release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    return this.sendRelease(this.#call(RELEASE, owner, holdCount), effort);
  }

  override forceRelease(): Promise<ForceAnswer> {
    return this.sendForceRelease(this.#call(FORCE_RELEASE));
  }

  /** One attempt is enough, as the place lapses anyway. */
  override async leaveQueue(owner: string): Promise<void> {
    await this.evaluate(this.#call(LEAVE, owner), { operation: 'lock.leave', isRepeatable: true }, { retries: 0 });
  }

  #call(script: Script, ...args: Argument[]): Call {
    return { script, companions: this.#queueKeys, args: [this.publish, this.channel, ...args] };
  }
}
