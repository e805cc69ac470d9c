import type { Route } from '../transport/events.ts';
import type { Command, RawReply } from '../transport/ports.ts';

export interface Target {
  address: string;
  route: Route;
}

/** How a topology reaches the nodes that it describes. */
export interface Nodes {
  /** One attempt at one node. An error reply rejects. */
  ask(address: string, command: Command): Promise<RawReply>;
  /** The node is no longer a master, so its connections are of no use. */
  retire(address: string): void;
}

/** Which node serves a key. */
export interface Topology {
  /** Makes first contact, and rejects if no node answers. */
  load(): Promise<void>;
  masters(): readonly string[];
  /** Undefined where keys have no slots. */
  slotOf(key: string | Uint8Array): number | undefined;
  target(slot: number | undefined): Target;
  /** Where an error reply from the node at `from` sends the request, if it is a redirect. */
  follow(error: string, from: string): Target | undefined;
  /** Looks again after trouble with a node, and says whether `slot` has another owner now. It never rejects. */
  recover(failed: Target, slot: number | undefined): Promise<boolean>;
}
