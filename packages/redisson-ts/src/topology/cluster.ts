import type { Context } from '../transport/context.ts';
import { ConnectionError } from '../transport/errors.ts';
import { textOf } from '../transport/replies.ts';
import { type Layout, parseClusterSlots, parseRedirect } from './cluster-replies.ts';
import { keySlot } from './slot.ts';
import { SlotMap } from './slot-map.ts';
import { type Nodes, oneAtATime, promptly, type Target, type Topology } from './topology.ts';

/** Learns of moved slots from redirects, and of failovers from failures and scans. */
export class ClusterTopology implements Topology {
  readonly #context: Context;
  readonly #nodes: Nodes;
  readonly #seeds: readonly string[];
  /** Stays empty without `slotCache`. */
  #map = new SlotMap();
  #masters: readonly string[] = [];
  #shards: Layout['shards'] = new Map();
  #scanCount = 0;
  /** If no node answers, the old map stays. */
  readonly #reload = oneAtATime((candidates: readonly string[]) => this.#reloadFrom(candidates));

  constructor(context: Context, nodes: Nodes, seeds: readonly string[]) {
    this.#context = context;
    this.#nodes = nodes;
    this.#seeds = seeds;
  }

  async load(): Promise<void> {
    let failure: unknown;
    for (const address of new Set(this.#seeds)) {
      try {
        return this.#adopt(await this.#layoutFrom(address));
      } catch (error) {
        failure = error;
      }
      this.#context.throwIfShutDown();
    }
    throw failure;
  }

  masters(): readonly string[] {
    return this.#masters;
  }

  replicasOf(master: string): readonly string[] {
    return this.#shards.get(master) ?? [];
  }

  slotOf(key: string | Uint8Array): number {
    return keySlot(key);
  }

  target(slot: number | undefined): Target {
    const owner = this.#ownerOf(slot);
    return owner === undefined
      ? { address: this.#pick(this.#masters), route: 'guess' }
      : { address: owner, route: 'slot-map' };
  }

  follow(error: string, from: string): Target | undefined {
    const redirect = parseRedirect(error, from);
    if (redirect?.route === 'moved') this.#onMoved(redirect.slot, redirect.address);
    return redirect;
  }

  async recover({ address: suspect, route }: Target, slot: number | undefined): Promise<boolean> {
    const others = this.#knownNodes().filter((address) => address !== suspect);
    // A random first choice, so that one node with a stale view cannot keep the client from the truth.
    await this.#reload(others.length > 0 ? [this.#pick(others), ...others, suspect] : [suspect]);
    // The target of an ASK never was the owner, and the owner would only send the request back to it.
    return route !== 'ask' && (this.#ownerOf(slot) ?? suspect) !== suspect;
  }

  /** Asks the nodes in turn, one each time. Slots that moved between the same masters are left to MOVED. */
  async scan(): Promise<void> {
    const known = this.#knownNodes();
    const address = known[this.#scanCount++ % known.length] as string;
    const masters = this.#masters;
    const layout = await promptly(this.#context, this.#layoutFrom(address));
    if (!layout || masters !== this.#masters) return;
    if (layout.shards.size === masters.length && masters.every((master) => layout.shards.has(master))) {
      this.#shards = layout.shards;
      return;
    }
    // A node that is cut off still lists the master of before the failover, but knows that it is cut off.
    // One that has just woken up may have caught up since its first answer.
    const info = await promptly(this.#context, this.#nodes.ask(address, ['CLUSTER', 'INFO']));
    if (!textOf(info ?? '').includes('cluster_state:ok')) return;
    const confirmed = await promptly(this.#context, this.#layoutFrom(address));
    if (confirmed && masters === this.#masters) this.#adopt(confirmed);
  }

  #ownerOf(slot: number | undefined): string | undefined {
    return slot === undefined ? undefined : this.#map.ownerOf(slot);
  }

  #knownNodes(): string[] {
    return [...new Set([...this.#masters, ...[...this.#shards.values()].flat(), ...this.#seeds])];
  }

  #pick(addresses: readonly string[]): string {
    return addresses[Math.floor(this.#context.ports.random() * addresses.length)] as string;
  }

  #onMoved(slot: number, address: string): void {
    if (this.#context.settings.slotCache && this.#map.ownerOf(slot) !== address) {
      this.#map.assign(slot, address);
      this.#context.emit({ type: 'slotmap.changed', slot, address });
    }
    // A master that we did not know of has probably taken over more than this slot, and knows that best itself.
    if (!this.#masters.includes(address)) void this.#reload([address, ...this.#knownNodes()]);
  }

  async #reloadFrom(candidates: readonly string[]): Promise<void> {
    for (const address of new Set(candidates)) {
      const layout = await promptly(this.#context, this.#layoutFrom(address));
      if (layout) return this.#adopt(layout);
    }
  }

  async #layoutFrom(address: string): Promise<Layout> {
    const layout = parseClusterSlots(await this.#nodes.ask(address, ['CLUSTER', 'SLOTS']), address);
    if (layout.ranges.length === 0) throw new ConnectionError(`${address} knows of no node that serves a slot`);
    return layout;
  }

  #adopt({ ranges, shards }: Layout): void {
    const formerMasters = this.#masters;
    this.#masters = [...shards.keys()];
    this.#shards = shards;
    const cached = this.#context.settings.slotCache ? ranges : [];
    if (!this.#map.isBuiltFrom(cached)) {
      const formerMap = this.#map;
      this.#map = new SlotMap(cached);
      if (!this.#map.equals(formerMap)) this.#context.emit({ type: 'slotmap.loaded', ranges: this.#map.ranges() });
    }
    for (const address of formerMasters) if (!this.#masters.includes(address)) this.#nodes.retire(address);
  }
}
