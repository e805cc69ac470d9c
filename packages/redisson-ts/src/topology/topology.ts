import type { Context } from '../transport/context.ts';
import { ignore } from '../transport/errors.ts';
import type { Route } from '../transport/events.ts';
import type { Link } from '../transport/link.ts';
import type { Command, RawReply } from '../transport/ports.ts';

export interface Target {
  address: string;
  route: Route;
}

/** How a topology reaches the nodes that it describes. */
export interface Nodes {
  /** One attempt at one node. An error reply rejects. */
  ask(address: string, command: Command): Promise<RawReply>;
  askSentinel(address: string, command: Command): Promise<RawReply>;
  /** Returns the connection on which the channel's messages will come. */
  subscribeToSentinel(address: string, channel: string): Promise<Link>;
  /** The node is no longer a master. Its connections are destroyed, and what waits on them fails at once. */
  retire(address: string): void;
}

/** Which node serves a key. */
export interface Topology {
  /** Makes first contact, and rejects if no node answers. */
  load(): Promise<void>;
  masters(): readonly string[];
  /** Those fit to be read from. */
  replicasOf(master: string): readonly string[];
  /** Undefined where keys have no slots. */
  slotOf(key: string | Uint8Array): number | undefined;
  target(slot: number | undefined): Target;
  /** Where an error reply from the node at `from` sends the request, if it is a redirect. */
  follow(error: string, from: string): Target | undefined;
  /** Looks again after trouble with a node, and says whether `slot` has another owner now. It never rejects. */
  recover(failed: Target, slot: number | undefined): Promise<boolean>;
  /** Looks for a failover that no request has run into. It never rejects. */
  scan?(): Promise<void>;
}

/** Undefined if `answer` fails or takes longer than `timeout`, as one does that waits to connect across a partition. */
export function promptly<Value>(context: Context, answer: Promise<Value>): Promise<Value | undefined> {
  const settled = answer.catch(() => undefined);
  return context
    .wait<Value | undefined>((resolve) => {
      void settled.then(resolve);
      return context.startTimer(context.settings.timeout, () => resolve(undefined));
    })
    .catch(() => undefined);
}

/** Makes `work` join a run of itself that is under way, and never reject. */
export function oneAtATime<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
): (...args: Args) => Promise<void> {
  let running: Promise<void> | undefined;
  return (...args) => {
    running ??= work(...args)
      .catch(ignore)
      .then(() => {
        running = undefined;
      });
    return running;
  };
}
