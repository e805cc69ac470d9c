import type { LockKind } from '@slotscope/sim-core/view';
import { useMemo } from 'react';
import { hostName } from '../../wording/format.ts';
import { useEventsSoFar } from '../use-events.ts';
import { CLAIM_EVENTS, type Claim, readClaims } from './claims.ts';

export function useClaims(): Claim[] {
  const events = useEventsSoFar(...CLAIM_EVENTS);
  return useMemo(() => readClaims(events), [events]);
}

/** The claims on the named lock, or else on the latest one of these kinds. */
export function useClaimsOn(name: string | undefined, ...kinds: LockKind[]): Claim[] {
  const claims = useClaims();
  const lock = name ?? claims.findLast(({ kind = 'reentrant' }) => kinds.includes(kind))?.lock;
  return claims.filter((claim) => claim.lock === lock);
}

/** "App 1", or "App 1 #2" where that app has had several tasks. */
export function taskName(claims: readonly Claim[], { app, owner }: Pick<Claim, 'app' | 'owner'>): string {
  const owners = [...new Set(claims.filter((claim) => claim.app === app).map((claim) => claim.owner))];
  return owners.length > 1 ? `${hostName(app)} #${owners.indexOf(owner) + 1}` : hostName(app);
}
