import { keySlot, SLOT_COUNT } from 'redisson-ts/core';
import type { EventId, EventOf, SlotSpan, TraceEvent } from '../events/index.ts';

const UNCLAIMED = -1;

/** A node that holds data, as seen from outside. */
export class Peer {
  isUp = true;
  isFrozen = false;
  /** False while it answers CLUSTERDOWN. */
  isServing = true;
  isClustered = false;
  master: string | null = null;
  /** The first master of the data that it has. */
  origin: string;
  /** Its latest promotion, or 0 if it has had none. A restart keeps it, and so does not make an old claim new. */
  promotion: EventId = 0;
  /** The same for each slot that it believes to be its own. */
  private claims: Int32Array | undefined;

  constructor(readonly name: string) {
    this.origin = name;
  }

  get isMaster(): boolean {
    return this.isUp && this.master === null;
  }

  get takesWrites(): boolean {
    return this.isMaster && !this.isFrozen && this.isServing;
  }

  /** The event since which it has thought itself the master for this key, if it does. */
  claimOn(key: string): EventId | undefined {
    if (!this.isClustered) return this.promotion;
    const since = this.claims?.[keySlot(key)] ?? UNCLAIMED;
    return since === UNCLAIMED ? undefined : since;
  }

  claim(spans: readonly SlotSpan[], since: EventId): void {
    if (spans.length === 0) return;
    this.claims ??= new Int32Array(SLOT_COUNT).fill(UNCLAIMED);
    for (const [first, last] of spans) {
      for (let slot = first; slot <= last; slot++) if (this.claims[slot] === UNCLAIMED) this.claims[slot] = since;
    }
  }

  disclaim(spans: readonly SlotSpan[]): void {
    for (const [first, last] of spans) this.claims?.fill(UNCLAIMED, first, last + 1);
  }

  /** It has started with these slots. Claims that it had before keep their age. */
  resume(spans: readonly SlotSpan[]): void {
    const before = this.claims;
    this.isClustered = true;
    this.claims = undefined;
    for (const [first, last] of spans) {
      this.claims ??= new Int32Array(SLOT_COUNT).fill(UNCLAIMED);
      if (before) this.claims.set(before.subarray(first, last + 1), first);
    }
    this.claim(spans, 0);
  }
}

/** The roles of the nodes and the faults in force, which several checks need. */
export class Fleet {
  /** Sentinels are left out. */
  readonly peers = new Map<string, Peer>();
  /** The hosts that each fault in force touches. */
  readonly faults = new Map<string, readonly string[]>();
  private lastLoad: EventId | undefined;

  /** Returns whether the event changed anything here. */
  read(event: TraceEvent): boolean {
    switch (event.type) {
      case 'node.started':
        this.start(event);
        return true;
      case 'node.crashed':
        this.faults.delete(`frozen ${event.node}`);
        this.setFault(true, 'crashed', event.node);
        return this.update(event.node, { isUp: false });
      case 'node.frozen':
      case 'node.thawed':
        this.setFault(event.type === 'node.frozen', 'frozen', event.node);
        return this.update(event.node, { isFrozen: event.type === 'node.frozen' });
      case 'app.frozen':
      case 'app.thawed':
      case 'app.crashed':
        return this.setFault(event.type === 'app.frozen', 'frozen', event.app);
      case 'link.cut':
      case 'link.healed':
        return this.setFault(event.type === 'link.cut', 'cut', event.from, event.to);
      case 'link.slowed':
        return this.setFault(event.latencyMs !== null, 'slow', event.from, event.to);
      case 'replication.following':
        return this.update(event.node, { master: event.master, origin: this.originOf(event.master) });
      case 'node.promoted':
        return this.update(event.node, { master: null, promotion: event.id });
      case 'cluster.state':
        return this.update(event.node, { isServing: event.ok });
      case 'cluster.joined':
        this.peers.get(event.node)?.resume(event.members.find(({ name }) => name === event.node)?.slots ?? []);
        return true;
      case 'slot.assigned':
        if (event.owner === event.node) this.peers.get(event.node)?.claim(event.slots, event.id);
        else this.peers.get(event.node)?.disclaim(event.slots);
        return true;
      case 'disk.loaded':
        this.lastLoad = event.id;
        return false;
      default:
        return false;
    }
  }

  /** Why a key changed. `copy` is a replica following its master, or any node loading its disk. */
  sourceOf(event: EventOf<'key.written' | 'key.deleted'>): 'client' | 'copy' | 'slot-lost' {
    if (!this.peers.get(event.node)?.isMaster || event.cause === this.lastLoad) return 'copy';
    return event.type === 'key.deleted' && event.slotLost ? 'slot-lost' : 'client';
  }

  private start({ node, master, sentinel }: EventOf<'node.started'>): void {
    this.setFault(false, 'crashed', node);
    if (sentinel) return;
    if (!this.peers.has(node)) this.peers.set(node, new Peer(node));
    this.update(node, { isUp: true, isFrozen: false, isServing: true, master, origin: this.originOf(master ?? node) });
  }

  private originOf(node: string): string {
    return this.peers.get(node)?.origin ?? node;
  }

  private update(node: string, change: Partial<Peer>): true {
    const peer = this.peers.get(node);
    if (peer) Object.assign(peer, change);
    return true;
  }

  private setFault(isInForce: boolean, kind: string, ...hosts: string[]): true {
    const name = [kind, ...hosts].join(' ');
    if (isInForce) this.faults.set(name, hosts);
    else this.faults.delete(name);
    return true;
  }
}
