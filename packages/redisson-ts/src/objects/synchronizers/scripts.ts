import { defineScript } from '../../executor/script.ts';

// A channel is an argument and not a key, so a script on one key also runs in a half-moved slot.

const COUNTER = `local key, publish, channel = KEYS[1], ARGV[1], ARGV[2]`;

/** Sets an absent count and publishes a message. Answers 1, or 0 if there was a count. */
export const TRY_SET = defineScript(`
${COUNTER}
if redis.call('get', key) then return 0 end
redis.call('set', key, ARGV[3])
redis.call(publish, channel, ARGV[4])
return 1
`);

export const TAKE_PERMITS = defineScript(`
local free = redis.call('get', KEYS[1]) or 0
if tonumber(free) < tonumber(ARGV[3]) then return {0, tonumber(free)} end
return {1, redis.call('decrby', KEYS[1], ARGV[3])}
`);

export const ADD_PERMITS = defineScript(`
${COUNTER}
redis.call(publish, channel, redis.call('incrby', key, ARGV[3]))
`);

/** DECRBY keeps a TTL that SET would drop. */
export const DRAIN_PERMITS = defineScript(`
local free = redis.call('get', KEYS[1])
if not free then return 0 end
redis.call('decrby', KEYS[1], free)
return tonumber(free)
`);

export const COUNT_DOWN = defineScript(`
${COUNTER}
local count = redis.call('decr', key)
if count > 0 then return end
redis.call('del', key)
if count == 0 then redis.call(publish, channel, '0') end
`);

/** GET makes a key of another type an error, where DEL would remove it. */
export const DELETE_LATCH = defineScript(`
${COUNTER}
if not redis.call('get', key) then return 0 end
redis.call('del', key)
redis.call(publish, channel, '1')
return 1
`);

/** Every script of the expirable semaphore first frees the permits whose leases have ended. */
const LEASES = `${COUNTER}
local leases, now, id, expiry = KEYS[2], ARGV[3], ARGV[4], ARGV[5]
local free = tonumber(redis.call('get', key) or 0)
local function add(permits)
  free = redis.call('incrby', key, permits)
  if free > 0 then redis.call(publish, channel, free) end
end
local ended = redis.call('zremrangebyscore', leases, '-inf', now)
if ended > 0 then add(ended) end`;

/** A resend finds its id and writes it anew, which gives WAIT a write to confirm. */
export const TAKE_LEASE = defineScript(`
${LEASES}
local granted = redis.call('zrem', leases, id)
if granted == 0 and free > 0 then granted, free = 1, redis.call('decr', key) end
if granted == 1 then
  redis.call('zadd', leases, expiry, id)
  local ttl = redis.call('pttl', key)
  if ttl > 0 then redis.call('pexpire', leases, ttl) end
end
local soonest = redis.call('zrange', leases, 0, 0, 'withscores')[2]
return {granted, free, soonest and soonest - now}
`);

/** Answers 1, or 0 if the permit is not held. */
export const END_LEASE = defineScript(`
${LEASES}
if redis.call('zrem', leases, id) == 0 then return 0 end
add(1)
return 1
`);

/** Answers 1, or 0 if the permit is not held. */
export const UPDATE_LEASE = defineScript(`
${LEASES}
if not redis.call('zscore', leases, id) then return 0 end
redis.call('zadd', leases, expiry, id)
return 1
`);

/** The total is the free permits and the held ones. */
export const SET_TOTAL = defineScript(`
${LEASES}
add(ARGV[4] - redis.call('zcard', leases) - free)
`);

export const COUNT_UNLEASED = defineScript(`
${LEASES}
return free
`);

/** Answers 1, or 0 if there was a rate and it was not to be replaced. */
export const SET_RATE = defineScript(`
local key, keepAlive = KEYS[1], ARGV[4]
if ARGV[5] == '0' and redis.call('hexists', key, 'type') == 1 then return 0 end
if (redis.call('hget', key, 'keepAliveTime') or '0') ~= '0' then redis.call('persist', key) end
redis.call('hset', key, 'rate', ARGV[1], 'interval', ARGV[2], 'keepAliveTime', keepAlive, 'type', ARGV[3])
if keepAlive ~= '0' then redis.call('pexpire', key, keepAlive) end
if ARGV[5] == '1' then redis.call('del', unpack(KEYS, 2)) end
return 1
`);

/**
 * Slides the window up to now, and answers nil if there is no rate. A grant is a length byte, an id of that length and
 * a count. Where the free count is missing or cannot be right, the log decides.
 */
const WINDOW = `local key, now, permits = KEYS[1], ARGV[1], tonumber(ARGV[2])
local rate, interval, type, keepAlive = unpack(redis.call('hmget', key, 'rate', 'interval', 'type', 'keepAliveTime'))
if not (rate and interval and type) then return nil end
rate, keepAlive = tonumber(rate), tonumber(keepAlive or 0)
local value, log = KEYS[2 + type * 2], KEYS[3 + type * 2]
local grant = permits and string.char(#ARGV[3]) .. ARGV[3] .. struct.pack('I4', permits)
local function logged(last)
  local sum = 0
  for _, member in ipairs(redis.call('zrangebyscore', log, '-inf', last)) do
    sum = sum + struct.unpack('I4', member, member:byte() + 2)
  end
  return sum
end
local free = tonumber(redis.call('get', value) or rate + 1) + logged(now - interval)
redis.call('zremrangebyscore', log, '-inf', now - interval)
if free > rate or redis.call('exists', log) == 0 then free = rate - logged('+inf') end
local function save()
  redis.call('set', value, free)
  local ttl = redis.call('pttl', key)
  if ttl > 0 then
    redis.call('pexpire', value, ttl)
    redis.call('pexpire', log, ttl)
  end
end`;

/** A resend finds its grant, and moves it to now. Answers the rate if more than that was asked for. */
export const TAKE_RATE = defineScript(`
${WINDOW}
local granted = redis.call('zrem', log, grant)
if granted == 0 and free >= permits then granted, free = 1, free - permits end
if granted == 1 then redis.call('zadd', log, now, grant) end
if keepAlive > 0 then redis.call('pexpire', key, keepAlive) end
save()
if permits > rate then return rate end
return {granted, free, redis.call('zrange', log, 0, 0, 'withscores')[2] + interval - now}
`);

/** Answers the free permits, after taking back a grant if one is named. */
export const SETTLE_RATE = defineScript(`
${WINDOW}
if grant then free = math.min(rate, free + permits * redis.call('zrem', log, grant)) end
save()
return free
`);
