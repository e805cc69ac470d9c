import type { TraceEvent } from '../events/index.ts';
import type { Fleet } from './fleet.ts';
import type { ViolationOf } from './violation.ts';

/**
 * Finds a master that accepts a write for a key which another node has taken over and serves. An old master
 * that nobody writes to does no harm, and is not reported.
 */
export class TwoMastersCheck {
  readonly violations: ViolationOf<'two-masters'>[] = [];
  /** By the deposed master and the takeover. */
  private readonly rivalries = new Map<string, ViolationOf<'two-masters'>>();
  private hasHadTakeover = false;

  constructor(private readonly fleet: Fleet) {}

  read(event: TraceEvent): void {
    if (event.type === 'node.promoted' || event.type === 'slot.assigned') this.hasHadTakeover = true;
    if (!this.hasHadTakeover || (event.type !== 'key.written' && event.type !== 'key.deleted')) return;
    const { node, key, at, id } = event;
    const writer = this.fleet.peers.get(node);
    // A node that is importing a slot takes writes without claiming it.
    const claim = this.fleet.sourceOf(event) === 'client' ? writer?.claimOn(key) : undefined;
    if (!writer || claim === undefined) return;
    for (const rival of this.fleet.peers.values()) {
      if (rival === writer || !rival.takesWrites || (!rival.isClustered && rival.origin !== writer.origin)) continue;
      const takeover = rival.claimOn(key) ?? claim;
      if (takeover <= claim) continue;
      const name = `${node} ${takeover}`;
      const known = this.rivalries.get(name);
      if (known) {
        known.to = at;
        continue;
      }
      const message = `${node} accepted a write to ${key} after ${rival.name} had become its master`;
      const violation = { check: 'two-masters' as const, at, message, nodes: [node, rival.name], to: at, event: id };
      this.rivalries.set(name, violation);
      this.violations.push(violation);
    }
  }
}
