import type { EventOf, LockKind } from '@slotscope/sim-core/view';

export const CLAIM_EVENTS = [
  'lock.waiting',
  'lock.woken',
  'lock.acquired',
  'lock.released',
  'lock.gave-up',
  'lock.lost',
  'hold.began',
  'hold.left',
  'hold.abandoned',
  'app.crashed',
] as const;

export type ClaimEvent = EventOf<(typeof CLAIM_EVENTS)[number]>;

/** One task's dealings with one lock. Unlike the world's tasks, it is remembered after it has ended. */
export interface Claim {
  app: string;
  owner: string;
  lock: string;
  kind?: LockKind;
  state: 'waiting' | 'trying' | 'holding' | 'released' | 'gave-up' | 'lost' | 'abandoned' | 'crashed';
  /** Absent until the task starts work inside. */
  work?: 'going' | 'over';
  refusals: number;
  /** The time of its first answer. */
  askedAt: number;
  giveUpAt?: number;
  grantedAt?: number;
  /** Set where nothing renews the grant. */
  leaseMs?: number;
  permits?: number;
}

export function isWaiting({ state }: Claim): boolean {
  return state === 'waiting' || state === 'trying';
}

/** In order of arrival. */
export function readClaims(events: readonly ClaimEvent[]): Claim[] {
  const claims = new Map<string, Claim>();
  for (const event of events) {
    if (event.type === 'app.crashed') {
      for (const claim of claims.values())
        if (claim.app === event.app && (isWaiting(claim) || claim.state === 'holding')) claim.state = 'crashed';
      continue;
    }
    const { app, owner, lock, at } = event;
    const kind = 'kind' in event ? event.kind : undefined;
    // One owner may ask for both sides of a read-write lock. The end of a hold does not say which it was.
    const [plainId, writerId] = [`${owner} ${lock}`, `${owner}:write ${lock}`];
    const id = kind === 'write' || (!kind && claims.get(writerId)?.work === 'going') ? writerId : plainId;
    const claim = claims.get(id) ?? { app, owner, lock, kind, state: 'trying', refusals: 0, askedAt: at };
    claims.set(id, Object.assign(claim, changeOf(claim, event)));
  }
  return [...claims.values()];
}

function changeOf(claim: Claim, event: Exclude<ClaimEvent, { type: 'app.crashed' }>): Partial<Claim> {
  switch (event.type) {
    case 'lock.waiting': {
      const giveUpAt = event.waitMs === undefined ? undefined : event.at + event.waitMs;
      return { state: 'waiting', refusals: claim.refusals + 1, giveUpAt };
    }
    case 'lock.woken':
      return { state: 'trying' };
    case 'lock.acquired':
      return {
        state: 'holding',
        grantedAt: event.at,
        leaseMs: event.watchdog || event.ttlMs < 0 ? undefined : event.ttlMs,
      };
    case 'lock.released':
      return event.holdCount > 0 ? {} : { state: 'released' };
    case 'lock.gave-up':
      // A waiter whose time runs out in its sleep sends nothing more.
      return { state: 'gave-up', refusals: claim.refusals + Number(claim.state !== 'waiting') };
    case 'lock.lost':
      return { state: 'lost' };
    case 'hold.began':
      return { work: 'going', permits: event.permits };
    case 'hold.left':
      return { work: 'over' };
    case 'hold.abandoned':
      return { state: 'abandoned' };
  }
}
