import type { Context } from '../transport/context.ts';
import type { Deployment } from '../transport/deployment.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { NodeClient } from './node-client.ts';
import type { Role } from './request.ts';

type Ask = (address: string, command: Command) => Promise<RawReply>;

/** A client for each node in each role, so that a connection that may read a replica never carries a lock's request. */
export class NodeClients {
  readonly #context: Context;
  readonly #deployment: Deployment;
  readonly #ask: Ask;
  readonly #clients: Record<Role, Map<string, NodeClient>> = {
    master: new Map(),
    replica: new Map(),
    sentinel: new Map(),
  };

  constructor(context: Context, deployment: Deployment, ask: Ask) {
    this.#context = context;
    this.#deployment = deployment;
    this.#ask = ask;
  }

  of(address: string, role: Role = 'master'): NodeClient {
    let client = this.#clients[role].get(address);
    if (!client) {
      client = new NodeClient(this.#context, this.#deployment, address, role, (command) => this.#ask(address, command));
      this.#clients[role].set(address, client);
    }
    return client;
  }

  /** Forgets what was known of the node too, which would not hold if it became the master again. */
  retire(address: string): void {
    const client = this.#clients.master.get(address);
    this.#clients.master.delete(address);
    client?.retire();
  }
}
