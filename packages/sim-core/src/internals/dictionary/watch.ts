import type { Bytes } from '../../resp/bytes.ts';
import type { Dict, DictEvent, Link, Table } from '../../store/structures/dict.ts';
import { chainFrom, nameOf } from './chains.ts';
import { ScanRecord } from './scan-record.ts';
import type { DictionaryStep, Mover } from './types.ts';

/** `bulk` is many inserts or deletes at once, of which only the resizes are worth a step. */
export type Occasion = 'command' | 'scan' | 'cron' | 'bulk';

type EventOf<Kind> = DictEvent & { kind: Kind };

/** What the drawing picks out. */
interface Hand {
  /** Its low bits choose the window on a large table. */
  anchor: number;
  buckets: [table: Table<unknown> | undefined, index: number][];
  keys: Bytes[];
}

/** The observer of one dict. It turns events into steps, and remembers what is in hand. */
export class Watch {
  hand: Hand = { anchor: 0, buckets: [], keys: [] };
  sought: { key: Bytes; hash: number } | undefined;
  scan: ScanRecord | undefined;
  private occasion: Occasion | undefined;
  private report: ((step: DictionaryStep) => void) | undefined;
  /** A command looks its key up several times. The walk is shown once; every bucket that moves is shown. */
  private readonly walked = new Set<Bytes>();
  private isWalkShown = false;
  private hasVisited = false;
  private hasMoved = false;
  private readonly moved: Link<unknown>[] = [];
  private rehashIndex = 0;

  constructor(readonly dict: Dict<unknown>) {
    dict.observer = (event) => this.observe(event);
  }

  during<Result>(occasion: Occasion, report: Watch['report'], work: () => Result): Result {
    [this.occasion, this.report, this.sought] = [occasion, report, undefined];
    this.rehashIndex = Math.max(0, this.dict.layout.rehashIndex);
    this.walked.clear();
    [this.hasVisited, this.hasMoved] = [false, false];
    const result = work();
    [this.occasion, this.report] = [undefined, undefined];
    this.settle();
    return result;
  }

  /** Leaves in hand the key that was sought, wherever it is now. */
  private settle(): void {
    const { sought, hand, dict } = this;
    if (!sought) {
      this.hand = { anchor: hand.anchor, buckets: [], keys: [] };
      return;
    }
    const { key, hash } = sought;
    const places = dict.layout.tables.map((table): [Table<unknown>, number] => [table, hash & (table.length - 1)]);
    const holding = places.filter(([table, index]) => chainFrom(table[index]).includes(key));
    this.hand = { anchor: hash, buckets: holding.length > 0 ? holding : places, keys: [key] };
  }

  private observe(event: DictEvent): void {
    if (event.kind === 'remove') this.scan?.release(event.key);
    if (!this.occasion) return;
    const step = this.stepOf(event);
    if (step && (this.occasion !== 'bulk' || step.kind === 'resize' || step.kind === 'swap')) this.report?.(step);
  }

  private stepOf(event: DictEvent): DictionaryStep | undefined {
    switch (event.kind) {
      case 'probe':
        return this.occasion === 'command' ? this.probe(event) : undefined;
      case 'compare':
        return this.occasion === 'command' && this.isWalkShown ? this.compare(event) : undefined;
      case 'insert':
      case 'remove': {
        const { kind, table, key, hash } = event;
        if (this.occasion === 'command') this.sought = { key, hash };
        return { kind, key: nameOf(key), ...this.take(table, hash, [key]) };
      }
      case 'move':
        this.moved.push(event.link);
        return undefined;
      case 'emptied':
        return this.move();
      case 'rest':
        this.hand = { anchor: this.dict.layout.rehashIndex, buckets: [], keys: [] };
        return { kind: 'rest', skipped: this.bucketsPassed() };
      case 'resize':
      case 'swap':
        return this.changeTables(event.kind);
      // The store also scans for its own ends, such as a set's preview.
      case 'visit':
        return this.occasion === 'scan' ? this.visit(event) : undefined;
      case 'advance':
        if (this.occasion !== 'scan') return undefined;
        this.scan?.advance(event.cursor);
        this.hand = { anchor: this.hand.anchor, buckets: [], keys: [] };
        return { kind: 'advance', cursor: event.cursor };
    }
  }

  private take(table: Table<unknown>, hash: number, keys: Bytes[]): { table: number; bucket: number } {
    const bucket = hash & (table.length - 1);
    this.hand = { anchor: hash, buckets: [[table, bucket]], keys };
    return { table: this.dict.layout.tables.indexOf(table), bucket };
  }

  private probe({ table, key, hash }: EventOf<'probe'>): DictionaryStep | undefined {
    const { tables, rehashIndex } = this.dict.layout;
    if (table === tables[0]) this.isWalkShown = !this.walked.has(key);
    this.walked.add(key);
    if (!this.isWalkShown) return undefined;
    this.sought = { key, hash };
    const place = this.take(table, hash, []);
    const isMoved = place.table === 0 && place.bucket < rehashIndex;
    return { kind: 'probe', key: nameOf(key), isEmpty: !table[place.bucket], isMoved, ...place };
  }

  private compare({ table, link, isMatch }: EventOf<'compare'>): DictionaryStep {
    const place = this.take(table, link.hash, [link.key]);
    const outcome = isMatch ? 'match' : link.next ? 'next' : 'end';
    return { kind: 'compare', key: nameOf(this.sought?.key ?? ''), met: nameOf(link.key), outcome, ...place };
  }

  private bucketsPassed(): number {
    const before = this.rehashIndex;
    this.rehashIndex = this.dict.layout.rehashIndex;
    return this.rehashIndex - before;
  }

  private move(): DictionaryStep {
    const moved = this.moved.splice(0);
    const [old, target = []] = this.dict.layout.tables;
    const skipped = this.bucketsPassed() - 1;
    const bucket = this.rehashIndex - 1;
    const targets = [...new Set(moved.map(({ hash }) => hash & (target.length - 1)))].sort((a, b) => a - b);
    const buckets: Hand['buckets'] = targets.map((index) => [target, index]);
    const anchor = Math.max(bucket, targets[0] ?? 0);
    this.hand = { anchor, buckets: [[old, bucket], ...buckets], keys: moved.map(({ key }) => key) };
    const { occasion } = this;
    const lookup = this.walked.size > 0 || this.hasMoved ? 'again' : 'lookup';
    const mover: Mover = occasion === 'cron' || occasion === 'scan' ? occasion : lookup;
    this.hasMoved = true;
    return { kind: 'move', mover, bucket, targets, keyCount: moved.length, skipped };
  }

  private changeTables(kind: 'resize' | 'swap'): DictionaryStep {
    const [first = 0, second] = this.dict.tableSizes;
    this.rehashIndex = 0;
    this.hand = { anchor: 0, buckets: [], keys: [] };
    if (kind === 'swap') return { kind, size: first };
    return { kind, from: second ? first : 0, to: second ?? first, keyCount: this.dict.size };
  }

  private visit({ table, cursor }: EventOf<'visit'>): DictionaryStep {
    // A call goes on with the scan on show only if it brings that scan's cursor.
    if (!this.scan || (!this.hasVisited && (this.scan.isDone || this.scan.cursor !== cursor))) {
      this.scan = new ScanRecord(cursor, table.length, this.dict.keys());
    }
    const { scan } = this;
    this.hasVisited = true;
    const keys = chainFrom(table[cursor & (table.length - 1)]);
    const repeats = keys.filter((key) => scan.timesGiven(key) > 0).length;
    for (const key of keys) scan.give(key);
    return { kind: 'visit', keyCount: keys.length, repeats, ...this.take(table, cursor, keys) };
  }
}
