import type { EventId } from '../events/index.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Server } from '../server/server.ts';
import type { Member } from './member.ts';

interface OpenSlot {
  /** The target of a migrating slot, or the source of an importing one. */
  readonly peer: Member;
  /** The event that opened it. */
  readonly event: EventId;
}

interface MigratingSlot extends OpenSlot {
  /** The `key.migrated` of each key that has left. */
  readonly departures: Map<Bytes, EventId>;
}

/** The slots that this node is giving or taking. No other node hears of them. */
export class OpenSlots {
  readonly migrating = new Map<number, MigratingSlot>();
  readonly importing = new Map<number, OpenSlot>();

  constructor(private readonly server: Server) {}

  startMigrating(slot: number, peer: Member): void {
    const event = this.server.trace.emit({ type: 'slot.migrating', node: this.server.name, slot, to: peer.name });
    this.migrating.set(slot, { peer, event, departures: this.migrating.get(slot)?.departures ?? new Map() });
  }

  startImporting(slot: number, peer: Member): void {
    const event = this.server.trace.emit({ type: 'slot.importing', node: this.server.name, slot, from: peer.name });
    this.importing.set(slot, { peer, event });
  }

  /** Ends one of the slot's two states, or both. */
  close(slot: number, states: readonly ('migrating' | 'importing')[] = ['migrating', 'importing']): void {
    const closed = states.filter((state) => this[state].delete(slot));
    if (closed.length === 0 || this.migrating.has(slot) || this.importing.has(slot)) return;
    this.server.trace.emit({ type: 'slot.stable', node: this.server.name, slot });
  }

  closeWith(peer: Member): void {
    for (const state of ['migrating', 'importing'] as const) {
      for (const [slot, open] of this[state]) if (open.peer === peer) this.close(slot, [state]);
    }
  }

  closeAll(): void {
    for (const slot of [...this.migrating.keys(), ...this.importing.keys()]) this.close(slot);
  }
}
