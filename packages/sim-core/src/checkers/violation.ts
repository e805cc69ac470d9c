import type { EventId } from '../events/index.ts';

export const CHECK_NAMES = [
  'mutual-exclusion',
  'lost-write',
  'two-masters',
  'fencing-order',
  'convergence',
  'progress',
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

interface Details {
  /** `apps` are in order of entry. */
  'mutual-exclusion': { lock: string; apps: string[]; to: number };
  /** `node` acknowledged the first of these `writes`, which it ran at `writtenAt`. */
  'lost-write': { key: string; node: string; writtenAt: number; writes: number };
  /** The deposed master, then its successor. `to` is the last write that the deposed one accepted. */
  'two-masters': { nodes: string[]; to: number };
  /** The app that had `earlierToken`, the highest until then, and the one that got `token`. */
  'fencing-order': { lock: string; apps: string[]; token: number; earlierToken: number };
  convergence: { nodes: string[]; to: number };
  /** In a deadlock, each of `apps` waits for its lock in `cycle`, which the next one holds. */
  progress: { lock: string; apps: string[]; to: number; cycle?: string[] };
}

/** A promise was broken at `at`, by `event`. Where there is a `to`, it stayed broken until then. */
export type ViolationOf<Check extends CheckName> = {
  check: Check;
  at: number;
  message: string;
  event: EventId;
} & Details[Check];

export type Violation = { [Check in CheckName]: ViolationOf<Check> }[CheckName];
