import { type Claim, isWaiting } from '../lock-parts/claims.ts';

export interface Room {
  inside: Claim[];
  /** `overtakenBy` counts those who came later and have been let in. */
  atDoor: { claim: Claim; overtakenBy: number }[];
}

/** One who gave up stays at the door until another comes to wait. */
export function readRoom(claims: readonly Claim[]): Room {
  const waiters = claims.filter(isWaiting);
  const lastRefused = claims.filter(({ refusals }) => refusals > 0).slice(-1);
  const atDoor = waiters.length > 0 ? waiters : lastRefused.filter(({ state }) => state === 'gave-up');
  return {
    inside: claims.filter(({ state }) => state === 'holding' || state === 'abandoned'),
    atDoor: atDoor.map((claim) => {
      const { askedAt, kind, giveUpAt = Infinity } = claim;
      const overtakers = claims.filter(
        (other) => other.kind !== kind && other.askedAt > askedAt && (other.grantedAt ?? Infinity) < giveUpAt,
      );
      return { claim, overtakenBy: overtakers.length };
    }),
  };
}
