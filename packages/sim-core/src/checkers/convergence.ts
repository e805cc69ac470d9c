import { SLOT_COUNT } from 'redisson-ts/core';
import type { EventOf, TraceEvent } from '../events/index.ts';
import type { Fleet, Peer } from './fleet.ts';
import { type Lineage, newestFirst } from './lineage.ts';
import type { ViolationOf } from './violation.ts';

interface Disagreement {
  nodes: string[];
  message: string;
}

/** Judges the end of a run that had faults, if they were all undone, and no role has changed, for `settleMs`. */
export class ConvergenceCheck {
  private readonly nodes = new Set<string>();
  private readonly slotNews = new Map<string, EventOf<'cluster.joined' | 'slot.assigned'>[]>();
  private readonly masterBySentinel = new Map<string, string>();
  private hasHadFault = false;
  private lastStir: TraceEvent | undefined;

  constructor(
    private readonly fleet: Fleet,
    private readonly lineage: Lineage,
    private readonly settleMs: number,
  ) {}

  read(event: TraceEvent, hasFleetChanged: boolean): void {
    if (event.type === 'node.started') this.nodes.add(event.node);
    else if (event.type === 'cluster.joined') this.slotNews.set(event.node, [event]);
    else if (event.type === 'slot.assigned') this.slotNews.get(event.node)?.push(event);
    else if (event.type === 'sentinel.switched') this.masterBySentinel.set(event.node, event.master);
    if (!hasFleetChanged && event.type !== 'sentinel.switched' && event.type !== 'clock.skewed') return;
    this.hasHadFault ||= this.fleet.faults.size > 0;
    this.lastStir = event;
  }

  finish(runEndMs: number): ViolationOf<'convergence'>[] {
    return (this.hasHadFault && this.judge(runEndMs)) || [];
  }

  /** Undefined unless the run ends calm. */
  judge(runEndMs: number): ViolationOf<'convergence'>[] | undefined {
    const { lastStir, settleMs } = this;
    if (!lastStir || lastStir.at + settleMs > runEndMs) return undefined;
    if ([...this.fleet.faults.values()].some((hosts) => hosts.every((host) => this.nodes.has(host)))) return undefined;
    const peers = [...this.fleet.peers.values()];
    return [
      this.aboutSlots(),
      this.amongSentinels(),
      ...peers.map((peer) => (peer.master ? this.aboutData(peer, runEndMs) : aboutRole(peer, peers))),
    ].flatMap((found) =>
      found ? [{ check: 'convergence', at: lastStir.at + settleMs, ...found, to: runEndMs, event: lastStir.id }] : [],
    );
  }

  /** A node that knows no owner at all, as one that has met nobody, contradicts none. */
  private aboutSlots(): Disagreement | undefined {
    const firstBeliefs = new Array<{ node: string; owner: string } | undefined>(SLOT_COUNT);
    const firstGaps = new Array<string | undefined>(SLOT_COUNT);
    for (const [node, news] of this.slotNews) {
      const owners = new Array<string | null>(SLOT_COUNT).fill(null);
      for (const event of news) {
        const told = event.type === 'slot.assigned' ? [{ name: event.owner, slots: event.slots }] : event.members;
        for (const { name, slots } of told) for (const [first, last] of slots) owners.fill(name, first, last + 1);
      }
      if (owners.every((owner) => owner === null)) continue;
      for (const [slot, owner] of owners.entries()) {
        if (owner === null) {
          firstGaps[slot] ??= node;
          continue;
        }
        const other = firstBeliefs[slot] ?? { node, owner };
        firstBeliefs[slot] = other;
        if (other.owner === owner) continue;
        const message = `${other.node} gives slot ${slot} to ${other.owner}, and ${node} gives it to ${owner}`;
        return { nodes: [other.node, node], message };
      }
    }
    for (const [slot, node] of firstGaps.entries()) {
      const other = firstBeliefs[slot];
      if (!node || !other) continue;
      const message = `${other.node} gives slot ${slot} to ${other.owner}, and ${node} knows no owner for it`;
      return { nodes: [other.node, node], message };
    }
    return undefined;
  }

  private amongSentinels(): Disagreement | undefined {
    const [first, ...others] = this.masterBySentinel;
    const other = others.find(([, master]) => master !== first?.[1]);
    if (!first || !other) return undefined;
    const message = `${first[0]} takes ${first[1]} for the master, and ${other[0]} takes ${other[1]}`;
    return { nodes: [first[0], other[0]], message };
  }

  /** A replica may always lag by the latest writes. */
  private aboutData({ name, master }: Peer, runEndMs: number): Disagreement | undefined {
    if (!master || !this.fleet.peers.has(master)) return undefined;
    const own = this.lineage.memoryOf(name);
    const nodes = [master, name];
    for (const change of newestFirst(this.lineage.memoryOf(master))) {
      if (change === own) return undefined;
      if (change.event.at + this.settleMs > runEndMs) continue;
      return { nodes, message: `${name} still lacks writes that its master ${master} has` };
    }
    return own && { nodes, message: `${name} still has writes that its master ${master} lacks` };
  }
}

function aboutRole(peer: Peer, peers: readonly Peer[]): Disagreement | undefined {
  const first = peers.find(({ isMaster, origin }) => isMaster && origin === peer.origin);
  if (peer.isClustered || !first || first === peer) return undefined;
  return { nodes: [first.name, peer.name], message: `${first.name} and ${peer.name} are both still masters` };
}
