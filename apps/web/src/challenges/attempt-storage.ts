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

/** Returns whether the browser took it. */
export function saveAttempt(number: number, attempt: SavedAttempt): boolean {
  return writeStored('localStorage', keyOf(number), JSON.stringify({ version: VERSION, ...attempt }));
}

export function loadAttempt(number: number): SavedAttempt | 'none' | 'unreadable' {
  const record = readStored('localStorage', keyOf(number));
  if (record === null) return 'none';
  try {
    const { version, text, atMs, hints, isBorrowed } = JSON.parse(record);
    const isSound = version === VERSION && typeof text === 'string' && atMs >= 0 && hints >= 0;
    return isSound ? { text, atMs: Number(atMs), hints: Number(hints), isBorrowed: isBorrowed === true } : 'unreadable';
  } catch {
    return 'unreadable';
  }
}
