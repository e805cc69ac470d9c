import { defineScript } from '../../executor/script.ts';

// A lock is Java Redisson's hash of owner → hold count. Each script touches that one key, so it runs in a half-moved
// slot, and states a count in place of adding to one, so it can be sent twice.

/** What ACQUIRE answers when a re-entry finds that the earlier holds are gone. No PTTL is below -2. */
export const REENTRY_GONE = -3;

/** A TTL is never shortened: the owner's other holds were promised it. */
export const EXTEND = `if redis.call('pttl', key) < tonumber(ttl) then redis.call('pexpire', key, ttl) end`;

export const REFUSE_IF_TAKEN = `if redis.call('hexists', key, owner) == 0 then
  if count ~= '1' then return ${REENTRY_GONE} end
  if redis.call('exists', key) == 1 then return redis.call('pttl', key) end
end`;

/** Answers nil if granted, and otherwise the lock's PTTL. A free lock takes the fewest calls. */
export const ACQUIRE = defineScript(`
local key, owner, ttl, count = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if count == '1' and redis.call('exists', key) == 0 then
  redis.call('hset', key, owner, count)
  redis.call('pexpire', key, ttl)
  return nil
end
${REFUSE_IF_TAKEN}
redis.call('hset', key, owner, count)
${EXTEND}
return nil
`);

/** Answers 1, or 0 if the owner does not hold the lock. */
export const RENEW = defineScript(`
local key, owner, ttl = KEYS[1], ARGV[1], ARGV[2]
if redis.call('hexists', key, owner) == 0 then return 0 end
${EXTEND}
return 1
`);

/** Answers 1, or 0 if the owner does not hold the lock. */
export const RELEASE = defineScript(`
local key, owner, count, publish, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if count == '0' then
  if redis.call('hdel', key, owner) == 0 then return 0 end
  redis.call(publish, channel, '0')
else
  if redis.call('hexists', key, owner) == 0 then return 0 end
  redis.call('hset', key, owner, count)
end
return 1
`);

/** Answers 1, or 0 if the lock was free. HLEN makes a key of another type an error, where DEL would remove it. */
export const FORCE_RELEASE = defineScript(`
local key, publish, channel = KEYS[1], ARGV[1], ARGV[2]
if redis.call('hlen', key) == 0 then return 0 end
redis.call('del', key)
redis.call(publish, channel, '0')
return 1
`);
