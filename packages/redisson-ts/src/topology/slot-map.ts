import type { SlotRange } from '../transport/events.ts';
import { SLOT_COUNT } from './slot.ts';

/** The client's belief about which master owns each slot. */
export class SlotMap {
  readonly #addresses: (string | undefined)[] = [undefined];
  /** By slot, a position in `#addresses`. While a master is down, every failed request has a map built and compared. */
  readonly #owners = new Uint16Array(SLOT_COUNT);

  constructor(ranges: readonly SlotRange[] = []) {
    for (const { first, last, address } of ranges) this.#owners.fill(this.#positionOf(address), first, last + 1);
  }

  ownerOf(slot: number): string | undefined {
    return this.#addresses[this.#owners[slot] ?? 0];
  }

  assign(slot: number, address: string): void {
    this.#owners[slot] = this.#positionOf(address);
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
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      const address = this.ownerOf(slot);
      if (address === undefined) continue;
      const previous = ranges.at(-1);
      if (previous?.address === address && previous.last === slot - 1) previous.last = slot;
      else ranges.push({ first: slot, last: slot, address });
    }
    return ranges;
  }

  #positionOf(address: string): number {
    const known = this.#addresses.indexOf(address);
    return known >= 0 ? known : this.#addresses.push(address) - 1;
  }
}
