import type { Context } from '../transport/context.ts';
import { OneMasterTopology } from './one-master.ts';
import type { Nodes } from './topology.ts';

export class SingleTopology extends OneMasterTopology {
  readonly #address: string;

  constructor(context: Context, nodes: Nodes, address: string) {
    super(context, nodes);
    this.#address = address;
  }

  async load(): Promise<void> {
    await this.nodes.ask(this.#address, ['PING']);
    this.switchTo(this.#address);
  }
}
