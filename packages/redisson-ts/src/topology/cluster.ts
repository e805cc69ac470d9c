import type { Context } from '../transport/context.ts';
import { ConnectionError, ignore } from '../transport/errors.ts';
import { type Layout, parseClusterSlots, parseRedirect } from './cluster-replies.ts';
import { keySlot } from './slot.ts';
import { SlotMap } from './slot-map.ts';
import type { Nodes, Target, Topology } from './topology.ts';

/** Learns from redirects and from failures. Nothing polls, so an idle client sends nothing. */
export class ClusterTopology implements Topology {
  readonly #context: Context;
  readonly #nodes: Nodes;
  readonly #seeds: readonly string[];
  /** Stays empty without `slotCache`. */
  #map = new SlotMap();
  #masters: readonly string[] = [];
  #replicas: readonly string[] = [];
  #reloading: Promise<void> | undefined;

  constructor(context: Context, nodes: Nodes, seeds: readonly string[]) {
    this.#context = context;
    this.#nodes = nodes;
    this.#seeds = seeds;
  }

  load(): Promise<void> {
    return this.#loadFrom(this.#seeds);
  }

  masters(): readonly string[] {
    return this.#masters;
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

  #ownerOf(slot: number | undefined): string | undefined {
    return slot === undefined ? undefined : this.#map.ownerOf(slot);
  }

  #knownNodes(): string[] {
    return [...new Set([...this.#masters, ...this.#replicas, ...this.#seeds])];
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

  /** Joins a reload that is under way. If no node answers, the old map stays. */
  #reload(candidates: readonly string[]): Promise<void> {
    this.#reloading ??= this.#loadFrom(candidates)
      .catch(ignore)
      .finally(() => {
        this.#reloading = undefined;
      });
    return this.#reloading;
  }

  async #loadFrom(candidates: readonly string[]): Promise<void> {
    let failure: unknown;
    for (const address of new Set(candidates)) {
      try {
        const layout = parseClusterSlots(await this.#nodes.ask(address, ['CLUSTER', 'SLOTS']), address);
        if (layout.ranges.length > 0) return this.#adopt(layout);
        failure = new ConnectionError(`${address} knows of no node that serves a slot`);
      } catch (error) {
        failure = error;
      }
      this.#context.throwIfShutDown();
    }
    throw failure;
  }

  #adopt({ ranges, replicas }: Layout): void {
    const formerMasters = this.#masters;
    this.#masters = [...new Set(ranges.map(({ address }) => address))];
    this.#replicas = replicas;
    const map = new SlotMap(this.#context.settings.slotCache ? ranges : []);
    if (!map.equals(this.#map)) {
      this.#map = map;
      this.#context.emit({ type: 'slotmap.loaded', ranges: map.ranges() });
    }
    for (const address of formerMasters) if (!this.#masters.includes(address)) this.#nodes.retire(address);
  }
}
