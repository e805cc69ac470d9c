/** What the cron does for the databases: active expiry, then resizing and rehashing. */
import type { Bytes } from '../resp/bytes.ts';
import type { Databases } from './databases.ts';
import type { Keyspace } from './keyspace.ts';

const KEYS_PER_LOOP = 20;
const BUCKETS_PER_LOOP = KEYS_PER_LOOP * 20;
/** Sampling goes on while more than this share of a sample had expired. */
const ACCEPTABLE_STALE_PERCENT = 10;
/** Redis stops after a quarter of a tick, and rehashes for a millisecond. No time passes here, so work is counted. */
const LOOPS_PER_TICK = 1000;
const CHAINS_PER_TICK = 10_000;
/** A table under 1% full is left until it has shrunk. */
const SPARSEST_SAMPLED_RATIO = 100;
const TTL_AVERAGE_WEIGHT = 50;

/** Looks at the next keys that have an expiry. True if so many had expired that it is worth going on. */
function expireSample(keyspace: Keyspace): boolean {
  const { contents, owner } = keyspace;
  const { expiries } = contents;
  if (expiries.size === 0 || expiries.size * SPARSEST_SAMPLED_RATIO < expiries.bucketCount) return false;
  const nowMs = owner.nowMs();
  const wanted = Math.min(KEYS_PER_LOOP, expiries.size);
  const expired = new Set<Bytes>();
  let [liveCount, totalTtlMs] = [0, 0];
  const visit = (key: Bytes, expiresAtMs: number): void => {
    if (nowMs > expiresAtMs) expired.add(key);
    else [liveCount, totalTtlMs] = [liveCount + 1, totalTtlMs + expiresAtMs - nowMs];
  };
  for (let buckets = 0; buckets < BUCKETS_PER_LOOP && expired.size + liveCount < wanted; buckets++) {
    contents.expiryCursor = expiries.scan(contents.expiryCursor, visit);
  }
  if (liveCount > 0) {
    const ttlMs = totalTtlMs / liveCount;
    contents.averageTtlMs += (ttlMs - contents.averageTtlMs) / (contents.averageTtlMs === 0 ? 1 : TTL_AVERAGE_WEIGHT);
  }
  for (const key of expired) keyspace.remove(key, 'expired');
  return liveCount === 0 || expired.size * 100 > (expired.size + liveCount) * ACCEPTABLE_STALE_PERCENT;
}

export class Upkeep {
  /** A database that used up one tick's effort does not come first in the next. */
  private turn = 0;

  constructor(private readonly databases: Databases) {}

  tick(): void {
    const { used } = this.databases;
    let loopsLeft = LOOPS_PER_TICK;
    for (let i = 0; i < used.length && loopsLeft > 0; i++) {
      const keyspace = used[this.turn++ % used.length];
      if (!keyspace?.expiringCount || keyspace.owner.expiryPolicy() !== 'delete') continue;
      while (loopsLeft > 0 && expireSample(keyspace)) loopsLeft--;
    }
    for (const { contents } of used) {
      contents.entries.shrinkIfSparse();
      contents.expiries.shrinkIfSparse();
      contents.entries.rehash(CHAINS_PER_TICK);
      contents.expiries.rehash(CHAINS_PER_TICK);
    }
  }
}
