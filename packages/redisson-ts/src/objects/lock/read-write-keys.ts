import type { Effort } from '../../executor/request.ts';
import { defineScript } from '../../executor/script.ts';
import { check, type Rule } from '../../transport/validation.ts';
import { prefixName, suffixName } from '../names.ts';
import { type AcquireAnswer, type Bid, type ForceAnswer, LockKey } from './lock-key.ts';
import { EXTEND, REENTRY_GONE, REFUSE_IF_TAKEN } from './scripts.ts';

// The hash has `mode`, a field `<owner>` for each reader and `<owner>:write` for the writer. Each read hold also has a
// timeout key, by which an unlock tells live readers from dead ones. Message 0 wakes one waiter in Java, and 1 all.

const WRITER_SUFFIX = ':write';

/** All of an owner's timeout keys get the longest TTL, because its holds may end in any order. */
const EXTEND_READ = `
for n = 2, math.min(#KEYS, count + 1) do
  if redis.call('pttl', KEYS[n]) < tonumber(ttl) then redis.call('set', KEYS[n], '1', 'px', ttl) end
end
${EXTEND}`;

const ACQUIRE_READ = defineScript(`
local key, owner, ttl, count = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if count ~= '1' and redis.call('hexists', key, owner) == 0 then return ${REENTRY_GONE} end
if redis.call('exists', key) == 0 then
  redis.call('hset', key, 'mode', 'read')
elseif redis.call('hget', key, 'mode') ~= 'read' and redis.call('hexists', key, owner .. '${WRITER_SUFFIX}') == 0 then
  return redis.call('pttl', key)
end
redis.call('hset', key, owner, count)
${EXTEND_READ}
return nil
`);

const RENEW_READ = defineScript(`
local key, ttl, count = KEYS[1], ARGV[2], redis.call('hget', KEYS[1], ARGV[1])
if not count then return 0 end
${EXTEND_READ}
return 1
`);

/**
 * In a half-moved slot, another reader's timeout key could be on the other node and pass for expired. The channel is
 * declared as a key because it never exists, which makes the server answer TRYAGAIN until the slot has moved.
 */
const RELEASE_READ = defineScript(`
local key, channel, owner, count, publish, prefix = KEYS[1], KEYS[2], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local function timeoutKey(reader, n) return prefix .. reader .. ':rwlock_timeout:' .. n end
local held = redis.call('hget', key, owner)
if not held then return 0 end
for n = count + 1, tonumber(held) do redis.call('del', timeoutKey(owner, n)) end
if count == '0' then redis.call('hdel', key, owner) else redis.call('hset', key, owner, count) end
if count ~= '0' or redis.call('hget', key, 'mode') == 'write' then return 1 end
local fields, longest = redis.call('hgetall', key), 0
for i = 1, #fields, 2 do
  for n = 1, tonumber(fields[i + 1]) or 0 do
    longest = math.max(longest, redis.call('pttl', timeoutKey(fields[i], n)))
  end
end
if longest > 0 then
  redis.call('pexpire', key, longest)
else
  redis.call('del', key)
  redis.call(publish, channel, '0')
end
return 1
`);

const ACQUIRE_WRITE = defineScript(`
local key, owner, ttl, count = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
${REFUSE_IF_TAKEN}
redis.call('hset', key, 'mode', 'write', owner, count)
${EXTEND}
return nil
`);

/** A writer that still reads is downgraded, which lets the waiting readers in. */
const RELEASE_WRITE = defineScript(`
local key, owner, count, publish, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
if redis.call('hexists', key, owner) == 0 then return 0 end
if count ~= '0' then
  redis.call('hset', key, owner, count)
  return 1
end
redis.call('hdel', key, owner)
if redis.call('hlen', key) == 1 then redis.call('del', key) else redis.call('hset', key, 'mode', 'read') end
redis.call(publish, channel, '1')
return 1
`);

const FORCE_RELEASE = defineScript(`
local key, mode, publish, channel = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
if redis.call('hget', key, 'mode') ~= mode then return 2 * redis.call('exists', key) end
redis.call('del', key)
redis.call(publish, channel, mode == 'write' and '1' or '0')
return 1
`);

function sideOf(field: string): 'read' | 'write' | undefined {
  if (field === 'mode') return undefined;
  return field.endsWith(WRITER_SUFFIX) ? 'write' : 'read';
}

const OWNER: Rule = {
  expected: `neither "mode" nor end in "${WRITER_SUFFIX}"`,
  accepts: (owner) => sideOf(owner as string) === 'read',
};

abstract class SideKey extends LockKey {
  abstract override readonly kind: 'read' | 'write';
  override readonly channel = prefixName('redisson_rwlock', this.name);

  override fieldOf(owner: string): string {
    check("A read-write lock's owner", owner, OWNER);
    return this.kind === 'write' ? owner + WRITER_SUFFIX : owner;
  }

  override forceRelease(): Promise<ForceAnswer> {
    return this.sendForceRelease({ script: FORCE_RELEASE, args: [this.kind, this.publish, this.channel] });
  }

  override async isLocked(): Promise<boolean> {
    const fields = (await this.read(['HKEYS', this.name])) as string[];
    return fields.some((field) => sideOf(field) === this.kind);
  }
}

export class ReadKey extends SideKey {
  readonly kind = 'read';

  override acquire({ owner, ttlMs, holdCount }: Bid, effort: Effort): Promise<AcquireAnswer> {
    const companions = this.#timeoutKeys(owner, holdCount);
    return this.sendAcquire({ script: ACQUIRE_READ, companions, args: [owner, ttlMs, holdCount] }, effort);
  }

  override renew(owner: string, ttlMs: number, holdCount: number, effort: Effort): Promise<number | undefined> {
    const companions = this.#timeoutKeys(owner, holdCount);
    return this.sendRenewal({ script: RENEW_READ, companions, args: [owner, ttlMs] }, effort);
  }

  override release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    const args = [owner, holdCount, this.publish, suffixName(this.name, '')];
    return this.sendRelease({ script: RELEASE_READ, companions: [this.channel], args }, effort);
  }

  #timeoutKeys(owner: string, holdCount: number): string[] {
    return Array.from({ length: holdCount }, (_, index) =>
      suffixName(this.name, `${owner}:rwlock_timeout:${index + 1}`),
    );
  }
}

export class WriteKey extends SideKey {
  readonly kind = 'write';

  override acquire({ owner, ttlMs, holdCount }: Bid, effort: Effort): Promise<AcquireAnswer> {
    return this.sendAcquire({ script: ACQUIRE_WRITE, args: [this.fieldOf(owner), ttlMs, holdCount] }, effort);
  }

  override release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    const args = [this.fieldOf(owner), holdCount, this.publish, this.channel];
    return this.sendRelease({ script: RELEASE_WRITE, args }, effort);
  }
}
