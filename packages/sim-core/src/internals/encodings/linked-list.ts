/** A model of the linked list that held long lists before Redis 3.2, priced with Redis 7's strings and allocator. */
import type { Bytes } from '../../resp/bytes.ts';
import { isInt64 } from '../../store/arguments.ts';
import { OBJECT_BYTES, POINTER_BYTES, sdsBytes } from '../../store/memory.ts';
import type { ListEnd } from '../../store/structures/quicklist.ts';

/** Head, tail, length, and three functions. */
const LIST_BYTES = 6 * POINTER_BYTES;
/** Previous, next and value. */
const NODE_BYTES = 3 * POINTER_BYTES;

/** A node, an object, and a string unless the object can hold the item as an integer. */
export const linkedItemBytes = (item: Bytes): number =>
  NODE_BYTES + OBJECT_BYTES + (isInt64(item) ? 0 : sdsBytes(item.length));

class Link {
  previous: Link = this;
  next: Link = this;

  constructor(readonly item: Bytes) {}
}

/** An index counts from 0 at the left and must exist. */
export class LinkedList {
  length = 0;
  memoryBytes = OBJECT_BYTES + LIST_BYTES;
  /** Stands for the null beyond either end. */
  private readonly ends = new Link('');

  static from(items: Iterable<Bytes>): LinkedList {
    const list = new LinkedList();
    for (const item of items) list.insert(list.length, item);
    return list;
  }

  slice(start: number, count: number): Bytes[] {
    const items: Bytes[] = [];
    for (let link = this.linkAt(start); link !== this.ends && items.length < count; link = link.next) {
      items.push(link.item);
    }
    return items;
  }

  /** The item will have that index, which may be one past the last. */
  insert(index: number, item: Bytes): void {
    const [link, next] = [new Link(item), this.linkAt(index)];
    link.previous = next.previous;
    link.next = next;
    next.previous.next = link;
    next.previous = link;
    this.length++;
    this.memoryBytes += linkedItemBytes(item);
  }

  remove(index: number, count: number): void {
    for (let link = this.linkAt(index), left = count; left > 0; link = link.next, left--) this.unlink(link);
  }

  removeEqual(item: Bytes, end: ListEnd, limit: number): void {
    const onward = end === 'left' ? 'next' : 'previous';
    for (let link = this.ends[onward], left = limit; link !== this.ends && left > 0; link = link[onward]) {
      if (link.item !== item) continue;
      this.unlink(link);
      left--;
    }
  }

  /** Walks from the nearer end. */
  private linkAt(index: number): Link {
    let link = this.ends;
    if (index < this.length / 2) for (let i = 0; i <= index; i++) link = link.next;
    else for (let i = this.length; i > index; i--) link = link.previous;
    return link;
  }

  private unlink({ previous, next, item }: Link): void {
    previous.next = next;
    next.previous = previous;
    this.length--;
    this.memoryBytes -= linkedItemBytes(item);
  }
}
