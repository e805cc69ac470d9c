import type { Context } from '../transport/context.ts';
import type { Nodes, Target, Topology } from './topology.ts';

/** A deployment in which one master has every key. */
export abstract class OneMasterTopology implements Topology {
  protected readonly context: Context;
  protected readonly nodes: Nodes;
  protected replicas: readonly string[] = [];
  /** Empty until `load` has found it. */
  #master = '';

  constructor(context: Context, nodes: Nodes) {
    this.context = context;
    this.nodes = nodes;
  }

  abstract load(): Promise<void>;

  scan?(): Promise<void>;

  masters(): readonly string[] {
    return [this.#master];
  }

  replicasOf(): readonly string[] {
    return this.replicas.filter((address) => address !== this.#master);
  }

  slotOf(): undefined {
    return undefined;
  }

  target(): Target {
    return { address: this.#master, route: 'only-node' };
  }

  follow(): undefined {
    return undefined;
  }

  async recover({ address: suspect }: Target): Promise<boolean> {
    if (suspect === this.#master) await this.scan?.();
    return suspect !== this.#master;
  }

  protected get master(): string {
    return this.#master;
  }

  protected get readsReplicas(): boolean {
    return this.context.settings.readMode !== 'MASTER';
  }

  protected switchTo(address: string): void {
    const former = this.#master;
    if (address === former) return;
    this.#master = address;
    this.context.emit({ type: 'master.changed', address });
    this.nodes.retire(former);
  }
}
