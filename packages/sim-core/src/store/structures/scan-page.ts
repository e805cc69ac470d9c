import type { Bytes } from '../../resp/bytes.ts';
import type { Dict } from './dict.ts';

/** How many buckets one call may visit for each entry that COUNT asks for. */
const BUCKETS_PER_ENTRY = 10;

/** One call's worth of a table: whole buckets, until there are `count` entries. */
export function scanPage<V>(dict: Dict<V>, cursor: number, count: number): [next: number, entries: [Bytes, V][]] {
  const entries: [Bytes, V][] = [];
  let next = cursor;
  let bucketsLeft = count * BUCKETS_PER_ENTRY;
  do next = dict.scan(next, (key, value) => entries.push([key, value]));
  while (next !== 0 && bucketsLeft-- > 0 && entries.length < count);
  return [next, entries];
}
