import type { Argv } from '../../resp/reply.ts';

/** `table` is 0 or 1, as in Redis's `ht[0]` and `ht[1]`. */
type Place = { table: number; bucket: number };

/** Why a bucket moved: a command's first lookup, a later one, SCAN's check of a key's expiry or type, or the cron. */
export type Mover = 'lookup' | 'again' | 'scan' | 'cron';

export type DictionaryStep =
  | ({ kind: 'probe'; key: string; isEmpty: boolean; isMoved: boolean } & Place)
  | ({ kind: 'compare'; key: string; met: string; outcome: 'match' | 'next' | 'end' } & Place)
  | ({ kind: 'insert' | 'remove'; key: string } & Place)
  /** `from` is 0 when there was nothing to move. */
  | { kind: 'resize'; from: number; to: number; keyCount: number }
  | { kind: 'move'; mover: Mover; bucket: number; targets: number[]; keyCount: number; skipped: number }
  | { kind: 'rest'; skipped: number }
  | { kind: 'swap'; size: number }
  | ({ kind: 'visit'; keyCount: number; repeats: number } & Place)
  | { kind: 'advance'; cursor: number };

export interface DictionaryZoom {
  /** Each table shows the buckets around this one, after its own mask. */
  bucket: number;
}

interface DrawnEntry {
  name: string;
  isInHand: boolean;
  /** By the scan on show. */
  timesGiven: number;
}

export interface DrawnBucket {
  index: number;
  chain: DrawnEntry[];
  entriesLeftOut: number;
  isInHand: boolean;
  /** `part` after a shrink has merged buckets from both sides of the cursor. */
  covered: 'all' | 'part' | 'none';
}

export interface DrawnTable {
  size: number;
  used: number;
  longestChain: number;
  /** All of a small table, and a window on a large one. */
  buckets: DrawnBucket[];
  /** Of a large table: the keys in each of some equal runs of buckets. */
  summary: number[];
}

export interface DrawnScan {
  cursor: number;
  /** The shares of the scan's order at which it began, and which it has reached. */
  start: number;
  reached: number;
  isDone: boolean;
  givenCount: number;
  repeatedCount: number;
  /** Keys that have been there since it began, and have not been given. */
  awaitedCount: number;
  /** For each table small enough to label, its buckets in the scan's order. */
  orders: number[][];
}

export interface DictionaryPicture {
  /** The last key seen to have a table of its own. */
  owner: { name: string; type: string; isDrawn: boolean } | null;
  /** The key in hand, if it is a collection too small for a table. */
  compact: { name: string; encoding: string } | null;
  keyCount: number;
  tables: DrawnTable[];
  rehashIndex: number;
  sought: { name: string; hash: number } | null;
  scan: DrawnScan | null;
  /** For the dict on show. `find` names the key at the end of the longest chain. */
  commands: { add: Argv; scan: Argv; find?: Argv };
}
