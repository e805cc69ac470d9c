import { keySlot } from 'redisson-ts/core';
import { type Bytes, toArray } from '../resp/bytes.ts';
import type { Hooks } from '../server/hooks.ts';

/** A write asks twice in a row: to route the key, and to index it. */
const latest = { key: '', slot: 0 };

export function slotOf(key: Bytes): number {
  if (key !== latest.key) {
    latest.key = key;
    latest.slot = keySlot(toArray(key));
  }
  return latest.slot;
}

/** This node's keys, by slot. */
export class SlotKeys {
  private readonly bySlot = new Map<number, Set<Bytes>>();

  constructor(hooks: Hooks) {
    hooks.keyWritten.push((key) => {
      const slot = slotOf(key);
      this.bySlot.set(slot, (this.bySlot.get(slot) ?? new Set<Bytes>()).add(key));
    });
    hooks.keyRemoved.push((key) => this.bySlot.get(slotOf(key))?.delete(key));
    hooks.flushed.push(() => this.bySlot.clear());
  }

  count(slot: number): number {
    return this.bySlot.get(slot)?.size ?? 0;
  }

  newestFirst(slot: number): Bytes[] {
    return [...(this.bySlot.get(slot) ?? [])].reverse();
  }
}
