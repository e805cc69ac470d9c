/** Locks made of plain commands, as people write them before they use a library. */
const HAND_MADE_KINDS = ['setnx-expire', 'set-nx-px', 'set-nx-px-del'] as const;

export const LOCK_KINDS = [
  'reentrant',
  'fair',
  'read',
  'write',
  'fenced',
  'spin',
  'redlock',
  'semaphore',
  ...HAND_MADE_KINDS,
] as const;

export type LockKind = (typeof LOCK_KINDS)[number];

export function isHandMade(kind: string | undefined): kind is (typeof HAND_MADE_KINDS)[number] {
  return HAND_MADE_KINDS.some((handMade) => handMade === kind);
}

/** The kinds that a MultiLock can be made of. */
export const MEMBER_KINDS: readonly LockKind[] = ['reentrant', 'fair', 'read', 'write', 'spin'];

/** Names one task's dealings with one lock. A MultiLock's task has one owner for several. */
export function claimOf({ owner, lock }: { owner: string; lock: string }): string {
  return `${owner} ${lock}`;
}

export const FAIR_QUEUE_PREFIX = 'redisson_lock_queue:';

/** Redisson's rule for a key that must share the lock's slot. */
function tagged(lock: string): string {
  return lock.includes('{') ? lock : `{${lock}}`;
}

/** The list in which a fair lock's waiters stand. */
export function queueKeyOf(lock: string): string {
  return FAIR_QUEUE_PREFIX + tagged(lock);
}

/** The counter from which a fenced lock's tokens come. */
export function tokenKeyOf(lock: string): string {
  return `redisson_lock_token:${tagged(lock)}`;
}
