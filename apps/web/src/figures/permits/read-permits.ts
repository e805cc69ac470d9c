import type { Claim } from '../lock-parts/claims.ts';

export interface Permits {
  /** Those whose permits Redis counts as taken, dead or alive. */
  holders: Claim[];
  /** Taken, but on its way to or from a task, or expired and not yet reclaimed. */
  unaccounted: number;
  /** Still at work, though their permits have expired. */
  overstayers: Claim[];
}

export function leaseEndOf({ grantedAt = 0, leaseMs = Infinity }: Claim): number {
  return grantedAt + leaseMs;
}

/** Redis knows only how many are `taken`. Who has them is what the apps know. */
export function readPermits(claims: readonly Claim[], taken: number, nowMs: number): Permits {
  const kept = claims.filter(
    ({ state, work, grantedAt }) =>
      grantedAt !== undefined && (work === 'going' || state === 'crashed' || state === 'abandoned'),
  );
  const holders = kept
    .filter((claim) => leaseEndOf(claim) > nowMs)
    .sort((a, b) => Number(a.grantedAt) - Number(b.grantedAt));
  holders.splice(0, holders.length - taken);
  return {
    holders,
    unaccounted: taken - holders.length,
    overstayers: kept.filter((claim) => claim.work === 'going' && !holders.includes(claim)),
  };
}
