import type { Bytes } from '../../resp/bytes.ts';
import type { Table } from '../../store/structures/dict.ts';
import { chainFrom, nameOf } from './chains.ts';
import type { DrawnBucket, DrawnTable } from './types.ts';
import type { Watch } from './watch.ts';

const LARGEST_WHOLE = 32;
const WINDOW = 16;
const SUMMARY_RUNS = 64;
const LONGEST_CHAIN = 8;

function drawBucket(table: Table<unknown>, index: number, { hand, scan }: Watch): DrawnBucket {
  const keys = chainFrom(table[index]);
  return {
    index,
    chain: keys.slice(0, LONGEST_CHAIN).map((key) => ({
      name: nameOf(key),
      isInHand: hand.keys.includes(key),
      timesGiven: scan?.timesGiven(key) ?? 0,
    })),
    entriesLeftOut: Math.max(0, keys.length - LONGEST_CHAIN),
    isInHand: hand.buckets.some(([held, at]) => held === table && at === index),
    covered: scan?.coverageOf(index, table.length) ?? 'none',
  };
}

/** `deepest` is the key that takes the longest walk to find. */
export function drawTable(table: Table<unknown>, watch: Watch, anchor: number): DrawnTable & { deepest?: Bytes } {
  const size = table.length;
  const isWhole = size <= LARGEST_WHOLE;
  const runs = new Array<number>(SUMMARY_RUNS).fill(0);
  let [used, longestChain] = [0, 0];
  let deepest: Bytes | undefined;
  for (let index = 0; index < size; index++) {
    let length = 0;
    for (let link = table[index]; link; link = link.next) {
      if (++length > longestChain) [longestChain, deepest] = [length, link.key];
    }
    used += length;
    const run = Math.floor((index * SUMMARY_RUNS) / size);
    runs[run] = (runs[run] ?? 0) + length;
  }
  const first = isWhole ? 0 : anchor & (size - WINDOW);
  const buckets = Array.from({ length: isWhole ? size : WINDOW }, (_, i) => drawBucket(table, first + i, watch));
  return { size, used, longestChain, deepest, buckets, summary: isWhole ? [] : runs };
}
