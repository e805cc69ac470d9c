import type { EventId } from '../events/index.ts';

export const CHECK_NAMES = ['mutual-exclusion'] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

/** A stretch of time, from `at` to `to`, in which a promise was broken. */
export interface Violation {
  check: CheckName;
  at: number;
  message: string;
  lock: string;
  /** The apps involved, in order of entry. */
  apps: string[];
  to: number;
  /** The event with which it began. */
  event: EventId;
}
