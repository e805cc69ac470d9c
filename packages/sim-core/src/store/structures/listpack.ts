import type { Bytes } from '../../resp/bytes.ts';
import { decodeEntry, encodeEntry, isWholeEntry, nextEntry, previousEntry } from './listpack-entry.ts';
import { readUint32, toLittleEndian } from './little-endian.ts';

/** The total size in four bytes, then the number of entries in two. */
export const LISTPACK_HEADER_BYTES = 6;
const TERMINATOR = '\xff';
/** In the header, this count means that the entries have to be counted. */
const UNKNOWN_COUNT = 0xffff;

export type ListpackStep =
  /** `index` is -1 if the walk reached the end. */
  { kind: 'scan'; index: number } | { kind: 'splice'; index: number; removedCount: number; added: Bytes[] };

/** Items packed one after another, in Redis's own bytes. Finding one means walking to it, from either end. */
export class Listpack implements Iterable<Bytes> {
  /** One for all listpacks, so that none grows by a field. */
  static observer: ((listpack: Listpack, step: ListpackStep) => void) | undefined;

  /** All that lies between the header and the terminator. */
  private entries: Bytes = '';
  private count = 0;

  static from(items: Iterable<Bytes>): Listpack {
    const listpack = new Listpack();
    for (const item of items) listpack.push(item);
    return listpack;
  }

  /** Undefined if the bytes are corrupt. Each item is stored again in its shortest form, which `indexOf` relies on. */
  static fromBytes(bytes: Bytes): Listpack | undefined {
    if (bytes.length <= LISTPACK_HEADER_BYTES || readUint32(bytes, 0) !== bytes.length) return undefined;
    const entries = bytes.slice(LISTPACK_HEADER_BYTES, -1);
    const listpack = new Listpack();
    for (let offset = 0; offset < entries.length; offset = nextEntry(entries, offset)) {
      if (!isWholeEntry(entries, offset)) return undefined;
      listpack.push(decodeEntry(entries, offset));
    }
    const count = bytes.charCodeAt(4) + (bytes.charCodeAt(5) << 8);
    return bytes.endsWith(TERMINATOR) && (count === listpack.count || count === UNKNOWN_COUNT) ? listpack : undefined;
  }

  get length(): number {
    return this.count;
  }

  get byteLength(): number {
    return LISTPACK_HEADER_BYTES + this.entries.length + TERMINATOR.length;
  }

  [Symbol.iterator](): Iterator<Bytes> {
    return this.slice().values();
  }

  /** A negative index counts from the end. */
  at(index: number): Bytes | undefined {
    const position = index < 0 ? index + this.count : index;
    return position >= 0 && position < this.count ? decodeEntry(this.entries, this.offsetOf(position)) : undefined;
  }

  /** The items from `start` up to, but without, `end`. Neither is negative. */
  slice(start = 0, end = this.count): Bytes[] {
    const items: Bytes[] = [];
    let offset = this.offsetOf(start);
    for (let left = Math.min(end, this.count) - start; left > 0; left--) {
      items.push(decodeEntry(this.entries, offset));
      offset = nextEntry(this.entries, offset);
    }
    return items;
  }

  /** Looks at every `stride`th item from the first, so 2 finds a hash's fields and not its values. -1 if absent. */
  indexOf(item: Bytes, stride = 1): number {
    const { entries, count } = this;
    const wanted = encodeEntry(item);
    for (let index = 0, offset = 0; index < count; index++) {
      const next = nextEntry(entries, offset);
      if (next - offset === wanted.length && index % stride === 0 && entries.startsWith(wanted, offset)) {
        Listpack.observer?.(this, { kind: 'scan', index });
        return index;
      }
      offset = next;
    }
    Listpack.observer?.(this, { kind: 'scan', index: -1 });
    return -1;
  }

  push(item: Bytes): void {
    this.entries += encodeEntry(item);
    this.count++;
  }

  /** Puts `items` in place of the `count` items from `index` on, or of as many as there are. */
  splice(index: number, count: number, ...items: Bytes[]): void {
    const removedCount = Math.max(0, Math.min(count, this.count - index));
    const start = this.offsetOf(index);
    let end = start;
    for (let i = 0; i < removedCount; i++) end = nextEntry(this.entries, end);
    let added = '';
    for (const item of items) added += encodeEntry(item);
    this.entries = this.entries.slice(0, start) + added + this.entries.slice(end);
    this.count += items.length - removedCount;
    Listpack.observer?.(this, { kind: 'splice', index, removedCount, added: items });
  }

  /** Adds the other's items at the end. */
  append(other: Listpack): void {
    this.entries += other.entries;
    this.count += other.count;
  }

  toBytes(): Bytes {
    const header = toLittleEndian(this.byteLength, 4) + toLittleEndian(Math.min(this.count, UNKNOWN_COUNT), 2);
    return header + this.entries + TERMINATOR;
  }

  clone(): Listpack {
    const copy = new Listpack();
    copy.append(this);
    return copy;
  }

  private offsetOf(index: number): number {
    const { entries, count } = this;
    let offset = 0;
    if (index <= count / 2) {
      for (let i = 0; i < index; i++) offset = nextEntry(entries, offset);
      return offset;
    }
    offset = entries.length;
    for (let i = count; i > index; i--) offset = previousEntry(entries, offset);
    return offset;
  }
}
