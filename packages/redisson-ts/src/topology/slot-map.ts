import type { SlotRange } from '../transport/events.ts';
import { SLOT_COUNT } from './slot.ts';

/** The client's belief about which master owns each slot. */
export class SlotMap {
  readonly #owners = new Array<string | undefined>(SLOT_COUNT).fill(undefined);

  constructor(ranges: readonly SlotRange[] = []) {
    for (const { first, last, address } of ranges) this.#owners.fill(address, first, last + 1);
  }

  ownerOf(slot: number): string | undefined {
    return this.#owners[slot];
  }

  assign(slot: number, address: string): void {
    this.#owners[slot] = address;
  }

  equals(other: SlotMap): boolean {
    return this.#owners.every((address, slot) => address === other.#owners[slot]);
  }

  /** In slot order, with neighbours of one owner merged. */
  ranges(): SlotRange[] {
    const ranges: SlotRange[] = [];
    this.#owners.forEach((address, slot) => {
      if (address === undefined) return;
      const previous = ranges.at(-1);
      if (previous?.address === address && previous.last === slot - 1) previous.last = slot;
      else ranges.push({ first: slot, last: slot, address });
    });
    return ranges;
  }
}
