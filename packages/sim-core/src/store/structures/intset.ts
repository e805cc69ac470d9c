import { type Bytes, fromArray, toArray } from '../../resp/bytes.ts';

/** The width of the items and their count, each in four bytes. All is little-endian. */
export const INTSET_HEADER_BYTES = 8;
const WIDTHS_BYTES = [2, 4, 8];

const widthFor = (item: bigint): number => WIDTHS_BYTES.find((width) => BigInt.asIntN(8 * width, item) === item) ?? 8;

export type IntsetStep =
  /** The item can only be from `low` to `high`, and is compared with the one at `index`. */
  | { kind: 'probe'; item: bigint; index: number; low: number; high: number }
  /** `index` is where the item would belong. */
  | { kind: 'too-wide' | 'beyond' | 'missing'; item: bigint; index: number }
  | { kind: 'upgrade' | 'add' | 'delete'; item: bigint; index: number };

/** A sorted array of 64-bit integers in Redis's bytes. All items are as wide as the widest that it has ever held. */
export class Intset {
  /** One for all intsets, so that none grows by a field. */
  static observer: ((intset: Intset, step: IntsetStep) => void) | undefined;

  private constructor(private view: DataView) {}

  static empty(widthBytes = 2, size = 0): Intset {
    const view = new DataView(new ArrayBuffer(INTSET_HEADER_BYTES + widthBytes * size));
    view.setUint32(0, widthBytes, true);
    view.setUint32(4, size, true);
    return new Intset(view);
  }

  /** Undefined unless the header fits the length, and the items ascend. */
  static fromBytes(bytes: Bytes): Intset | undefined {
    if (bytes.length < INTSET_HEADER_BYTES) return undefined;
    const intset = new Intset(new DataView(toArray(bytes).buffer));
    const { widthBytes, size } = intset;
    if (!WIDTHS_BYTES.includes(widthBytes) || bytes.length !== INTSET_HEADER_BYTES + widthBytes * size)
      return undefined;
    for (let i = 1; i < size; i++) if (intset.at(i - 1) >= intset.at(i)) return undefined;
    return intset;
  }

  get widthBytes(): number {
    return this.view.getUint32(0, true);
  }

  get size(): number {
    return this.view.getUint32(4, true);
  }

  get byteLength(): number {
    return this.view.byteLength;
  }

  at(index: number): bigint {
    const { view, widthBytes } = this;
    const offset = INTSET_HEADER_BYTES + index * widthBytes;
    if (widthBytes === 8) return view.getBigInt64(offset, true);
    return BigInt(widthBytes === 4 ? view.getInt32(offset, true) : view.getInt16(offset, true));
  }

  has(item: bigint): boolean {
    return this.find(item).found;
  }

  add(item: bigint): boolean {
    const { index, found } = this.find(item);
    if (found) return false;
    if (widthFor(item) > this.widthBytes) {
      this.upgrade(widthFor(item));
      Intset.observer?.(this, { kind: 'upgrade', item, index });
    }
    this.resizeAt(index, 1);
    this.write(index, item);
    Intset.observer?.(this, { kind: 'add', item, index });
    return true;
  }

  delete(item: bigint): boolean {
    const { index, found } = this.find(item);
    if (!found) return false;
    this.resizeAt(index, -1);
    Intset.observer?.(this, { kind: 'delete', item, index });
    return true;
  }

  toBytes(): Bytes {
    return fromArray(new Uint8Array(this.view.buffer));
  }

  clone(): Intset {
    return new Intset(new DataView(this.view.buffer.slice(0)));
  }

  /** Where the item is, or belongs. As in Redis, both ends are tried before any halving. */
  private find(item: bigint): { index: number; found: boolean } {
    let [low, high] = [0, this.size - 1];
    if (high < 0 || item > this.at(high) || item < this.at(0)) {
      const index = high < 0 || item < this.at(0) ? 0 : this.size;
      Intset.observer?.(this, { kind: widthFor(item) > this.widthBytes ? 'too-wide' : 'beyond', item, index });
      return { index, found: false };
    }
    while (low <= high) {
      const index = (low + high) >>> 1;
      Intset.observer?.(this, { kind: 'probe', item, index, low, high });
      const other = this.at(index);
      if (other === item) return { index, found: true };
      if (other < item) low = index + 1;
      else high = index - 1;
    }
    Intset.observer?.(this, { kind: 'missing', item, index: low });
    return { index: low, found: false };
  }

  private write(index: number, item: bigint): void {
    const { view, widthBytes } = this;
    const offset = INTSET_HEADER_BYTES + index * widthBytes;
    if (widthBytes === 8) view.setBigInt64(offset, item, true);
    else if (widthBytes === 4) view.setInt32(offset, Number(item), true);
    else view.setInt16(offset, Number(item), true);
  }

  private upgrade(widthBytes: number): void {
    const wider = Intset.empty(widthBytes, this.size);
    for (let i = 0; i < this.size; i++) wider.write(i, this.at(i));
    this.view = wider.view;
  }

  /** Opens a gap at the index, or closes up over it. */
  private resizeAt(index: number, change: 1 | -1): void {
    const { widthBytes } = this;
    const { view } = Intset.empty(widthBytes, this.size + change);
    const [from, to] = [new Uint8Array(this.view.buffer), new Uint8Array(view.buffer)];
    const offset = INTSET_HEADER_BYTES + index * widthBytes;
    to.set(from.subarray(INTSET_HEADER_BYTES, offset), INTSET_HEADER_BYTES);
    if (change === 1) to.set(from.subarray(offset), offset + widthBytes);
    else to.set(from.subarray(offset + widthBytes), offset);
    this.view = view;
  }
}
