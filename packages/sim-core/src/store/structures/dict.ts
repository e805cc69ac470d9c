import type { Random } from '../../kernel/random.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { POINTER_BYTES } from '../memory.ts';

export interface Link<V> {
  readonly key: Bytes;
  readonly hash: number;
  value: V;
  next: Link<V> | undefined;
}

export type Table<V> = (Link<V> | undefined)[];

/** Each is reported once it has happened. The tables are whole at all but `move`. */
export type DictEvent =
  | { kind: 'probe'; table: Table<unknown>; key: Bytes; hash: number }
  | { kind: 'compare'; table: Table<unknown>; link: Link<unknown>; isMatch: boolean }
  | { kind: 'insert' | 'remove'; table: Table<unknown>; key: Bytes; hash: number }
  | { kind: 'resize' | 'swap' }
  | { kind: 'move'; link: Link<unknown> }
  /** `emptied` follows the moves of one bucket's keys; `rest` ends a rehash step that met too many empty buckets. */
  | { kind: 'emptied' | 'rest' }
  | { kind: 'visit'; table: Table<unknown>; cursor: number }
  | { kind: 'advance'; cursor: number };

const SMALLEST_TABLE = 4;
/** A table shrinks once it has more than this many buckets for each key. */
const SPARSEST_RATIO = 10;
/** How many empty buckets a rehash or a sampling may pass for each bucket or key that it was asked for. */
const EMPTY_VISITS = 10;
const FAIR_SAMPLE_SIZE = 15;
const DICT_BYTES = 56;
export const DICT_ENTRY_BYTES = 24;

/** FNV-1a, then mixed so that the low bits, which pick the bucket, depend on all the others. */
function hashOf(key: Bytes): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) & 0x3fffffff;
}

/** Adds one to the cursor's bits as read from the top of the mask down. It comes back to 0 after the last bucket. */
function nextCursor(cursor: number, mask: number): number {
  let next = cursor & mask;
  let bit = (mask + 1) >>> 1;
  for (; next & bit; bit >>>= 1) next ^= bit;
  return next | bit;
}

/** Redis's hash table: chains in a table whose size is a power of two, moved to a new table a bucket at a time. */
export class Dict<V> {
  private table: Table<V> = [];
  /** The table that a rehash is filling. New keys go there. */
  private target: Table<V> | undefined;
  /** The buckets of `table` below this have been moved. */
  private movedBuckets = 0;
  private keyCount = 0;
  /** No key moves while someone is walking the tables. */
  private walkers = 0;
  /** Only declared, so that a table which nobody watches has no such field. */
  declare observer: ((event: DictEvent) => void) | undefined;

  /** A collection's table shrinks as members leave. The keyspace's waits for the cron to call `shrinkIfSparse`. */
  constructor(private readonly shrinks: 'on delete' | 'when asked' = 'on delete') {}

  get size(): number {
    return this.keyCount;
  }

  /** Two while a rehash is under way, the newer last. */
  get tableSizes(): number[] {
    return this.target ? [this.table.length, this.target.length] : [this.table.length];
  }

  /** For drawing. `rehashIndex` is Redis's `rehashidx`. */
  get layout(): { tables: Table<V>[]; rehashIndex: number } {
    const { table, target } = this;
    return target ? { tables: [table, target], rehashIndex: this.movedBuckets } : { tables: [table], rehashIndex: -1 };
  }

  get bucketCount(): number {
    return this.table.length + (this.target?.length ?? 0);
  }

  /** The tables and their entries, without the keys and values that those point at. */
  get memoryBytes(): number {
    return DICT_BYTES + this.bucketCount * POINTER_BYTES + this.keyCount * DICT_ENTRY_BYTES;
  }

  get(key: Bytes): V | undefined {
    return this.keyCount === 0 ? undefined : this.find(key, hashOf(key))?.value;
  }

  /** Unlike `get`, it moves no bucket and is not observed. */
  peek(key: Bytes): V | undefined {
    const hash = hashOf(key);
    return (search(this.table, key, hash) ?? (this.target && search(this.target, key, hash)))?.value;
  }

  has(key: Bytes): boolean {
    return this.keyCount > 0 && this.find(key, hashOf(key)) !== undefined;
  }

  /** True if the key was added. */
  set(key: Bytes, value: V): boolean {
    const hash = hashOf(key);
    const link = this.find(key, hash);
    if (link) {
      link.value = value;
      return false;
    }
    this.growIfFull();
    const table = this.target ?? this.table;
    const index = hash & (table.length - 1);
    table[index] = { key, hash, value, next: table[index] };
    this.keyCount++;
    this.observer?.({ kind: 'insert', table, key, hash });
    return true;
  }

  /** `set` for a set's members. Redis makes room before it looks, so a key that is there already can start a rehash. */
  add(key: Bytes, value: V): boolean {
    const isAdded = this.set(key, value);
    if (!isAdded) this.growIfFull();
    return isAdded;
  }

  delete(key: Bytes): boolean {
    if (this.keyCount === 0) return false;
    this.rehash(1);
    const hash = hashOf(key);
    if (this.observer) this.reportWalk(key, hash);
    const table = unlink(this.table, key, hash) ?? (this.target && unlink(this.target, key, hash));
    if (!table) return false;
    this.keyCount--;
    this.observer?.({ kind: 'remove', table, key, hash });
    if (this.shrinks === 'on delete') this.shrinkIfSparse();
    return true;
  }

  *keys(): Generator<Bytes> {
    for (const { key } of this.links()) yield key;
  }

  /** In the order of the buckets. The key just given may be deleted. */
  *entries(): Generator<[key: Bytes, value: V]> {
    for (const { key, value } of this.links()) yield [key, value];
  }

  /**
   * Visits one bucket and returns the next cursor, or 0 at the end. Counting from the top bit down keeps together
   * the buckets that a resize splits or merges, so a key that stays from first call to last is never missed.
   */
  scan(cursor: number, visit: (key: Bytes, value: V) => void): number {
    if (this.keyCount === 0) {
      this.observer?.({ kind: 'advance', cursor: 0 });
      return 0;
    }
    const visitBucket = (table: Table<V>, at: number): void => {
      for (let link = table[at & (table.length - 1)]; link; link = link.next) visit(link.key, link.value);
      this.observer?.({ kind: 'visit', table, cursor: at });
    };
    const { table, target = table } = this;
    const [small, large] = table.length < target.length ? [table, target] : [target, table];
    let next = cursor;
    this.walkers++;
    if (small !== large) visitBucket(small, next);
    do {
      visitBucket(large, next);
      next = nextCursor(next, large.length - 1);
    } while (next & (large.length - small.length));
    this.walkers--;
    this.observer?.({ kind: 'advance', cursor: next });
    return next;
  }

  /** One of a sample, since a bucket picked at random would favour the keys of short chains. */
  randomKey(random: Random): Bytes | undefined {
    while (this.keyCount > 0) {
      const sample = this.sample(random, FAIR_SAMPLE_SIZE);
      if (sample.length > 0) return sample[random.below(sample.length)];
    }
    return undefined;
  }

  /** Up to `wanted` keys from the buckets that follow a random one. Quick, so it may give fewer, or one twice. */
  sample(random: Random, wanted: number): Bytes[] {
    const count = Math.min(wanted, this.keyCount);
    const keys: Bytes[] = [];
    if (count === 0) return keys;
    this.rehash(count);
    const { table, target = [] } = this;
    const span = Math.max(table.length, target.length);
    let index = random.below(span);
    let emptyRun = 0;
    for (let steps = count * EMPTY_VISITS; steps > 0 && keys.length < count; steps--) {
      if (index < this.movedBuckets && index >= target.length) index = this.movedBuckets;
      const before = keys.length;
      for (let link = table[index]; link; link = link.next) keys.push(link.key);
      for (let link = target[index]; link; link = link.next) keys.push(link.key);
      emptyRun = keys.length > before ? 0 : emptyRun + 1;
      if (emptyRun > Math.max(4, count)) [index, emptyRun] = [random.below(span), 0];
      index = (index + 1) % span;
    }
    // Cutting the last chain short would keep the keys at its far end from ever being picked.
    while (keys.length > count) keys.splice(random.below(keys.length), 1);
    return keys;
  }

  /** The values are shared. */
  clone(): Dict<V> {
    const copy = new Dict<V>(this.shrinks);
    copy.resize(this.keyCount);
    for (const { key, value } of this.links()) copy.set(key, value);
    return copy;
  }

  /** Starts moving to the smallest table with a bucket for each of that many keys, unless a rehash is under way. */
  resize(keyCount: number): void {
    if (this.target || keyCount < this.keyCount) return;
    let bucketCount = SMALLEST_TABLE;
    while (bucketCount < keyCount) bucketCount *= 2;
    if (bucketCount === this.table.length) return;
    const table: Table<V> = new Array(bucketCount).fill(undefined);
    if (this.keyCount === 0) this.table = table;
    else this.target = table;
    this.observer?.({ kind: 'resize' });
  }

  shrinkIfSparse(): void {
    const { length } = this.table;
    if (length > SMALLEST_TABLE && this.keyCount * SPARSEST_RATIO < length) this.resize(this.keyCount);
  }

  /** Moves up to that many chains to the new table. Every lookup moves one, and the cron more. */
  rehash(chainCount: number): void {
    const { table, target } = this;
    if (!target || this.walkers > 0) return;
    const { observer } = this;
    let [chainsLeft, emptyLeft] = [chainCount, chainCount * EMPTY_VISITS];
    while (chainsLeft > 0 && emptyLeft > 0 && this.movedBuckets < table.length) {
      const head = table[this.movedBuckets];
      table[this.movedBuckets++] = undefined;
      if (head) chainsLeft--;
      else emptyLeft--;
      for (let link = head; link; ) {
        const { next, hash } = link;
        link.next = target[hash & (target.length - 1)];
        target[hash & (target.length - 1)] = link;
        observer?.({ kind: 'move', link });
        link = next;
      }
      if (head) observer?.({ kind: 'emptied' });
    }
    if (this.movedBuckets === table.length) {
      [this.table, this.target, this.movedBuckets] = [target, undefined, 0];
      observer?.({ kind: 'swap' });
    } else if (emptyLeft === 0) observer?.({ kind: 'rest' });
  }

  private growIfFull(): void {
    if (this.keyCount >= this.table.length) this.resize(this.keyCount + 1);
  }

  private find(key: Bytes, hash: number): Link<V> | undefined {
    if (this.target) this.rehash(1);
    if (this.observer) this.reportWalk(key, hash);
    return search(this.table, key, hash) ?? (this.target && search(this.target, key, hash));
  }

  /** The links that `search` and `unlink` pass. It stands apart so that their loops do no test for an observer. */
  private reportWalk(key: Bytes, hash: number): void {
    for (const table of this.layout.tables) {
      if (table.length > 0) this.observer?.({ kind: 'probe', table, key, hash });
      const found = search(table, key, hash);
      for (let link = table[hash & (table.length - 1)]; link; link = link.next) {
        this.observer?.({ kind: 'compare', table, link, isMatch: link === found });
        if (link === found) return;
      }
    }
  }

  private *links(): Generator<Link<V>> {
    this.walkers++;
    try {
      for (const table of [this.table, this.target ?? []]) {
        for (let index = table === this.table ? this.movedBuckets : 0; index < table.length; index++) {
          for (let link = table[index]; link; link = link.next) yield link;
        }
      }
    } finally {
      this.walkers--;
    }
  }
}

function search<V>(table: Table<V>, key: Bytes, hash: number): Link<V> | undefined {
  let link = table.length === 0 ? undefined : table[hash & (table.length - 1)];
  while (link && (link.hash !== hash || link.key !== key)) link = link.next;
  return link;
}

/** Gives the table back if the key was in it. */
function unlink<V>(table: Table<V>, key: Bytes, hash: number): Table<V> | undefined {
  const index = hash & (table.length - 1);
  let previous: Link<V> | undefined;
  for (let link = table[index]; link; previous = link, link = link.next) {
    if (link.hash !== hash || link.key !== key) continue;
    if (previous) previous.next = link.next;
    else table[index] = link.next;
    return table;
  }
  return undefined;
}
