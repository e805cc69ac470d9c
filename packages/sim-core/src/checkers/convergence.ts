import { SLOT_COUNT } from 'redisson-ts/core';
import type { EventOf, SlotSpan, TraceEvent } from '../events/index.ts';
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
    // Nothing changes between the edges of the spans, so each edge stands for the slots up to the next.
    const spans = [...this.slotNews.values()]
      .flat()
      .flatMap(toldBy)
      .flatMap(({ slots }) => slots);
    const edges = [...new Set([0, SLOT_COUNT, ...spans.flatMap(([first, last]) => [first, last + 1])])].sort(
      (a, b) => a - b,
    );
    const positions = new Map(edges.map((slot, position) => [slot, position]));
    const firstBeliefs = new Array<{ node: string; owner: string } | undefined>(edges.length);
    const firstGaps = new Array<string | undefined>(edges.length);
    for (const [node, news] of this.slotNews) {
      const owners = new Array<string | null>(edges.length - 1).fill(null);
      for (const { name, slots } of news.flatMap(toldBy))
        for (const [first, last] of slots) owners.fill(name, positions.get(first), positions.get(last + 1));
      if (owners.every((owner) => owner === null)) continue;
      for (const [position, owner] of owners.entries()) {
        if (owner === null) {
          firstGaps[position] ??= node;
          continue;
        }
        const other = firstBeliefs[position] ?? { node, owner };
        firstBeliefs[position] = other;
        if (other.owner === owner) continue;
        const message = `${other.node} gives slot ${edges[position]} to ${other.owner}, and ${node} gives it to ${owner}`;
        return { nodes: [other.node, node], message };
      }
    }
    for (const [position, node] of firstGaps.entries()) {
      const other = firstBeliefs[position];
      if (!node || !other) continue;
      const message = `${other.node} gives slot ${edges[position]} to ${other.owner}, and ${node} knows no owner for it`;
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

function toldBy(
  event: EventOf<'cluster.joined' | 'slot.assigned'>,
): readonly { name: string | null; slots: readonly SlotSpan[] }[] {
  return event.type === 'slot.assigned' ? [{ name: event.owner, slots: event.slots }] : event.members;
}

function aboutRole(peer: Peer, peers: readonly Peer[]): Disagreement | undefined {
  const first = peers.find(({ isMaster, origin }) => isMaster && origin === peer.origin);
  if (peer.isClustered || !first || first === peer) return undefined;
  return { nodes: [first.name, peer.name], message: `${first.name} and ${peer.name} are both still masters` };
}
