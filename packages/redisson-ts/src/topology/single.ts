import type { Nodes, Target, Topology } from './topology.ts';

export class SingleTopology implements Topology {
  readonly #nodes: Nodes;
  readonly #address: string;

  constructor(nodes: Nodes, address: string) {
    this.#nodes = nodes;
    this.#address = address;
  }

  async load(): Promise<void> {
    await this.#nodes.ask(this.#address, ['PING']);
  }

  masters(): readonly string[] {
    return [this.#address];
  }

  slotOf(): undefined {
    return undefined;
  }

  target(): Target {
    return { address: this.#address, route: 'only-node' };
  }

  follow(): undefined {
    return undefined;
  }

  async recover(): Promise<boolean> {
    return false;
  }
}
