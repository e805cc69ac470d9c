import type { Bytes } from '../../resp/bytes.ts';
import { Listpack } from './listpack.ts';

export type ListEnd = 'left' | 'right';

/** The most that a node holds when its limit is a count of items. */
const SAFE_NODE_BYTES = 8192;
/** Redis does not encode an item to see whether it fits: it adds this to the item's length. */
const ENTRY_OVERHEAD_BYTES = 8;
/** What Redis 7.0 expects to save by merging two nodes. It is the overhead of the older ziplist. */
const MERGE_SAVING_BYTES = 11;

/** What happened to a node, named by its listpack. */
export type NodeStep = { kind: 'node-put' | 'node-new' | 'node-split' | 'node-merge'; items: Listpack };

/** What happened to the list as a whole, once its nodes have settled. */
export type ListEdit =
  | { kind: 'insert' | 'set'; index: number; item: Bytes }
  | { kind: 'remove'; index: number; count: number }
  | { kind: 'remove-equal'; item: Bytes; end: ListEnd; limit: number };

class QuicklistNode {
  previous: QuicklistNode | undefined;
  next: QuicklistNode | undefined;

  constructor(readonly items: Listpack) {}
}

/** A doubly linked list of listpacks, none of them empty. An index counts from 0 at the left and must exist. */
export class Quicklist {
  /** One for all quicklists, so that none grows by a field. */
  static observer: ((quicklist: Quicklist, step: NodeStep | ListEdit) => void) | undefined;

  length = 0;
  nodeCount = 0;
  /** Of all the listpacks together. */
  byteLength = 0;
  private head: QuicklistNode | undefined;
  private tail: QuicklistNode | undefined;

  /** `fill` is `list-max-listpack-size`: items per node, or from -1 to -5 for 4 kB to 64 kB per node. */
  constructor(readonly fill: number) {}

  /** The most bytes that a node is filled to. */
  get nodeLimitBytes(): number {
    return this.fill < 0 ? 2048 << Math.min(-this.fill, 5) : SAFE_NODE_BYTES;
  }

  *listpacks(): Generator<Listpack> {
    for (let node = this.head; node; node = node.next) yield node.items;
  }

  *walkFrom(end: ListEnd): Generator<Bytes> {
    if (end === 'left') for (const items of this.listpacks()) yield* items;
    else for (let node = this.tail; node; node = node.previous) yield* node.items.slice().reverse();
  }

  slice(start: number, count: number): Bytes[] {
    const items: Bytes[] = [];
    for (let [node, offset] = this.locate(start); node && items.length < count; node = node.next, offset = 0) {
      for (const item of node.items.slice(offset, offset + count - items.length)) items.push(item);
    }
    return items;
  }

  push(end: ListEnd, item: Bytes): void {
    if (end === 'left') this.insertBetween(undefined, this.head, item);
    else this.insertBetween(this.tail, undefined, item);
    Quicklist.observer?.(this, { kind: 'insert', index: end === 'left' ? 0 : this.length - 1, item });
  }

  /** Takes the listpack as a new last node, whatever its size. */
  appendListpack(items: Listpack): void {
    this.link(this.tail, items);
  }

  /** The node may outgrow its limit, as in Redis 7.0. */
  set(index: number, item: Bytes): void {
    const [node, offset] = this.locate(index);
    if (node) this.splice(node, offset, 1, item);
    Quicklist.observer?.(this, { kind: 'set', index, item });
  }

  /** Puts the item on that side of the one at `index`. */
  insert(index: number, side: ListEnd, item: Bytes): void {
    const [node, offset] = this.locate(index);
    if (!node) return;
    const gap = side === 'left' ? offset : offset + 1;
    if (this.hasRoom(node, item)) this.put(node, gap, item);
    else if (gap === 0) this.insertBetween(node.previous, node, item);
    else if (gap === node.items.length) this.insertBetween(node, node.next, item);
    else this.splitToInsert(node, gap, side, item);
    Quicklist.observer?.(this, { kind: 'insert', index: index + gap - offset, item });
  }

  /** Nodes that become small are not merged. */
  removeRange(start: number, count: number): void {
    const finalLength = this.length - count;
    for (let [node, offset] = this.locate(start); node && this.length > finalLength; node = node.next, offset = 0) {
      if (offset === 0 && node.items.length <= this.length - finalLength) this.unlink(node);
      else this.splice(node, offset, this.length - finalLength);
    }
    Quicklist.observer?.(this, { kind: 'remove', index: start, count });
  }

  /** Removes up to `limit` items that equal this one, the nearest to `end` first, and says how many. */
  removeEqual(item: Bytes, end: ListEnd, limit: number): number {
    let removedCount = 0;
    let node = end === 'left' ? this.head : this.tail;
    for (; node && removedCount < limit; node = end === 'left' ? node.next : node.previous) {
      if (node.items.indexOf(item) < 0) continue;
      const items = end === 'left' ? node.items.slice() : node.items.slice().reverse();
      const kept = items.filter((other) => other !== item || removedCount++ >= limit);
      this.unlink(node);
      if (kept.length > 0) this.link(node.previous, Listpack.from(end === 'left' ? kept : kept.reverse()));
    }
    Quicklist.observer?.(this, { kind: 'remove-equal', item, end, limit });
    return Math.min(removedCount, limit);
  }

  clone(): Quicklist {
    const copy = new Quicklist(this.fill);
    for (const items of this.listpacks()) copy.appendListpack(items.clone());
    return copy;
  }

  /** Skips whole nodes, from the nearer end. */
  private locate(index: number): [node: QuicklistNode | undefined, offset: number] {
    if (index < this.length / 2) {
      let [node, offset] = [this.head, index];
      for (; node && offset >= node.items.length; node = node.next) offset -= node.items.length;
      return [node, offset];
    }
    let [node, fromEnd] = [this.tail, this.length - index];
    for (; node && fromEnd > node.items.length; node = node.previous) fromEnd -= node.items.length;
    return [node, (node?.items.length ?? 0) - fromEnd];
  }

  private fits(byteLength: number, count: number): boolean {
    return byteLength <= this.nodeLimitBytes && (this.fill < 0 || count <= this.fill);
  }

  private hasRoom({ items }: QuicklistNode, item: Bytes): boolean {
    return this.fits(items.byteLength + item.length + ENTRY_OVERHEAD_BYTES, items.length + 1);
  }

  private insertBetween(left: QuicklistNode | undefined, right: QuicklistNode | undefined, item: Bytes): void {
    if (left && this.hasRoom(left, item)) this.put(left, left.items.length, item);
    else if (right && this.hasRoom(right, item)) this.put(right, 0, item);
    else {
      const items = Listpack.from([item]);
      this.link(left, items);
      Quicklist.observer?.(this, { kind: 'node-new', items });
    }
  }

  private put(node: QuicklistNode, offset: number, item: Bytes): void {
    this.splice(node, offset, 0, item);
    Quicklist.observer?.(this, { kind: 'node-put', items: node.items });
  }

  /** The item and all beyond it move to a new node. Then the five nodes around the old one merge where they can. */
  private splitToInsert(node: QuicklistNode, gap: number, side: ListEnd, item: Bytes): void {
    const items = Listpack.from(
      side === 'left' ? [...node.items.slice(0, gap), item] : [item, ...node.items.slice(gap)],
    );
    this.link(side === 'left' ? node.previous : node, items);
    if (side === 'left') this.splice(node, 0, gap);
    else this.splice(node, gap, node.items.length);
    Quicklist.observer?.(this, { kind: 'node-split', items });
    this.mergeWithNext(node.previous?.previous);
    this.mergeWithNext(node.next);
    this.mergeWithNext(this.mergeWithNext(node.previous) ?? node);
  }

  /** The node, if it has taken in the next. */
  private mergeWithNext(node: QuicklistNode | undefined): QuicklistNode | undefined {
    if (!node?.next) return undefined;
    const { items, next } = node;
    const mergedBytes = items.byteLength + next.items.byteLength - MERGE_SAVING_BYTES;
    if (!this.fits(mergedBytes, items.length + next.items.length)) return undefined;
    this.unlink(next);
    this.count(items, -1);
    items.append(next.items);
    this.count(items, 1);
    Quicklist.observer?.(this, { kind: 'node-merge', items });
    return node;
  }

  private splice({ items }: QuicklistNode, offset: number, count: number, ...added: Bytes[]): void {
    this.count(items, -1);
    items.splice(offset, count, ...added);
    this.count(items, 1);
  }

  /** With no `previous`, the new node is the head. */
  private link(previous: QuicklistNode | undefined, items: Listpack): void {
    const node = new QuicklistNode(items);
    this.join(node, previous ? previous.next : this.head);
    this.join(previous, node);
    this.count(items, 1);
  }

  /** The node keeps its own links, so that a walk can go on from it. */
  private unlink(node: QuicklistNode): void {
    this.join(node.previous, node.next);
    this.count(node.items, -1);
  }

  private join(left: QuicklistNode | undefined, right: QuicklistNode | undefined): void {
    if (left) left.next = right;
    else this.head = right;
    if (right) right.previous = left;
    else this.tail = left;
  }

  private count(items: Listpack, sign: 1 | -1): void {
    this.nodeCount += sign;
    this.length += sign * items.length;
    this.byteLength += sign * items.byteLength;
  }
}
