import type { Versions } from '@slotscope/sim-core/share';
import { readStored, writeStored } from '../shell/storage.ts';

const VERSION = 1;

export interface SavedAttempt {
  /** The scenario, with the reader's moves in it. */
  text: string;
  atMs: number;
  /** How many have been asked for. */
  hints: number;
  /** The moves are the stored solution's, put there on request. Their win is not the reader's. */
  isBorrowed: boolean;
}

const keyOf = (number: number): string => `slotscope.challenge.${number}`;

/** A record of a newer version is left as it is. */
export function saveAttempt(number: number, attempt: SavedAttempt): 'saved' | 'refused' | Versions {
  const stored = loadAttempt(number);
  if (typeof stored === 'object' && 'written' in stored) return stored;
  const record = JSON.stringify({ version: VERSION, ...attempt });
  return writeStored('localStorage', keyOf(number), record) ? 'saved' : 'refused';
}

export function loadAttempt(number: number): SavedAttempt | 'none' | 'unreadable' | Versions {
  const record = readStored('localStorage', keyOf(number));
  return record === null ? 'none' : decodeAttempt(record);
}

export function decodeAttempt(record: string): SavedAttempt | 'unreadable' | Versions {
  try {
    const { version, text, atMs, hints, isBorrowed } = JSON.parse(record);
    if (typeof version === 'number' && version > VERSION) return { written: version, readable: VERSION };
    const isSound = version === VERSION && typeof text === 'string' && atMs >= 0 && hints >= 0;
    return isSound ? { text, atMs: Number(atMs), hints: Number(hints), isBorrowed: isBorrowed === true } : 'unreadable';
  } catch {
    return 'unreadable';
  }
}
