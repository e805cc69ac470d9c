import type { SlotRange } from '../transport/events.ts';
import { SLOT_COUNT } from './slot.ts';

/** The client's belief about which master owns each slot. */
export class SlotMap {
  readonly #addresses: (string | undefined)[] = [undefined];
  /** By slot, a position in `#addresses`. */
  readonly #owners = new Uint16Array(SLOT_COUNT);
  /** What it was built from, until a slot is assigned. */
  #source: readonly SlotRange[] | undefined;

  constructor(ranges: readonly SlotRange[] = []) {
    this.#source = ranges;
    for (const { first, last, address } of ranges) this.#owners.fill(this.#positionOf(address), first, last + 1);
  }

  ownerOf(slot: number): string | undefined {
    return this.#addresses[this.#owners[slot] ?? 0];
  }

  assign(slot: number, address: string): void {
    this.#owners[slot] = this.#positionOf(address);
    this.#source = undefined;
  }

  /** While a master is down, every failed request loads the same ranges again. */
  isBuiltFrom(ranges: readonly SlotRange[]): boolean {
    const source = this.#source;
    return (
      source?.length === ranges.length &&
      ranges.every(({ first, last, address }, index) => {
        const known = source[index];
        return known?.first === first && known.last === last && known.address === address;
      })
    );
  }

  equals(other: SlotMap): boolean {
    const [mine, theirs] = [this.#owners, other.#owners];
    const theirPositions = this.#addresses.map((address) => other.#addresses.indexOf(address));
    for (let slot = 0; slot < SLOT_COUNT; slot++) if (theirPositions[mine[slot] ?? 0] !== theirs[slot]) return false;
    return true;
  }

  /** In slot order, with neighbours of one owner merged. */
  ranges(): SlotRange[] {
    const ranges: SlotRange[] = [];
    const owners = this.#owners;
    for (let first = 0, last = 0; first < SLOT_COUNT; first = ++last) {
      while (last < SLOT_COUNT - 1 && owners[last + 1] === owners[first]) last++;
      const address = this.ownerOf(first);
      if (address !== undefined) ranges.push({ first, last, address });
    }
    return ranges;
  }

  #positionOf(address: string): number {
    const known = this.#addresses.indexOf(address);
    return known >= 0 ? known : this.#addresses.push(address) - 1;
  }
}
