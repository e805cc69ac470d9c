import type { Bytes } from '../../resp/bytes.ts';
import type { DrawnBucket, DrawnScan } from './types.ts';

const LARGEST_LABELLED = 32;

/** How far along a scan's order a cursor or bucket lies, from 0 to 1: its bits, mirrored about the binary point. */
function shareOf(cursor: number): number {
  let share = 0;
  for (let rest = cursor, weight = 0.5; rest > 0; rest >>>= 1, weight /= 2) share += (rest & 1) * weight;
  return share;
}

/** What the client of one scan has been given so far. The server keeps none of this. */
export class ScanRecord {
  cursor: number;
  isDone = false;
  private readonly start: number;
  private readonly awaited: Set<Bytes>;
  private readonly given = new Map<Bytes, number>();
  private repeatedCount = 0;

  constructor(cursor: number, tableSize: number, keys: Iterable<Bytes>) {
    this.cursor = cursor;
    this.start = shareOf(cursor & (tableSize - 1));
    this.awaited = new Set(keys);
  }

  private get reached(): number {
    return this.isDone ? 1 : shareOf(this.cursor);
  }

  timesGiven(key: Bytes): number {
    return this.given.get(key) ?? 0;
  }

  give(key: Bytes): void {
    const times = this.timesGiven(key) + 1;
    this.given.set(key, times);
    if (times === 2) this.repeatedCount++;
    this.awaited.delete(key);
  }

  /** A scan promises nothing about a key that is deleted while it runs. */
  release(key: Bytes): void {
    this.awaited.delete(key);
  }

  advance(cursor: number): void {
    this.cursor = cursor;
    this.isDone = cursor === 0;
  }

  coverageOf(bucket: number, tableSize: number): DrawnBucket['covered'] {
    const from = shareOf(bucket);
    const to = from + 1 / tableSize;
    if (to <= this.start || from >= this.reached) return 'none';
    return from >= this.start && to <= this.reached ? 'all' : 'part';
  }

  picture(tableSizes: number[]): DrawnScan {
    const { cursor, start, reached, isDone, repeatedCount } = this;
    const orders = tableSizes.map((size) =>
      size > LARGEST_LABELLED ? [] : Array.from({ length: size }, (_, place) => shareOf(place) * size),
    );
    const counts = { givenCount: this.given.size, repeatedCount, awaitedCount: this.awaited.size };
    return { cursor, start, reached, isDone, orders, ...counts };
  }
}
