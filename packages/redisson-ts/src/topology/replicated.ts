import type { Context } from '../transport/context.ts';
import { ConnectionError } from '../transport/errors.ts';
import { decodeReply } from '../transport/replies.ts';
import { OneMasterTopology } from './one-master.ts';
import { type Nodes, oneAtATime, promptly } from './topology.ts';

type Standing = 'master' | 'replica' | 'unlinked replica';

/** A fixed set of servers. The client promotes nobody, but finds by ROLE whom an operator has promoted. */
export class ReplicatedTopology extends OneMasterTopology {
  /** The first is the one that was given as the master. */
  readonly #addresses: readonly string[];
  readonly #rescan = oneAtATime(() => this.#survey(this.master, this.#standingOf(this.master)));

  constructor(context: Context, nodes: Nodes, addresses: readonly string[]) {
    super(context, nodes);
    this.#addresses = [...new Set(addresses)];
  }

  async load(): Promise<void> {
    const given = this.#addresses[0] as string;
    const standing = this.#standingOf(given);
    await Promise.allSettled([standing]);
    await this.#survey(given, standing);
    if (this.master !== '') return;
    await standing;
    throw new ConnectionError(`${given} is a replica, and no one server among the replicas is a master`);
  }

  override scan(): Promise<void> {
    return this.#rescan();
  }

  async #standingOf(address: string): Promise<Standing> {
    const [role, , , linkState] = decodeReply(await this.nodes.ask(address, ['ROLE'])) as unknown[];
    if (role === 'master') return role;
    return linkState === 'connected' ? 'replica' : 'unlinked replica';
  }

  /** The incumbent stays while it claims the role. Between two other claimants there is no ground to choose. */
  async #survey(incumbent: string, itsStanding: Promise<Standing>): Promise<void> {
    const isMaster = (await promptly(this.context, itsStanding)) === 'master';
    if (isMaster) this.switchTo(incumbent);
    if (isMaster && !this.readsReplicas) return;
    const others = this.#addresses.filter((address) => address !== incumbent);
    const standings = await Promise.all(others.map((address) => promptly(this.context, this.#standingOf(address))));
    const those = (standing: Standing): string[] => others.filter((_, index) => standings[index] === standing);
    this.replicas = those('replica');
    const [claimant, rival] = those('master');
    if (!isMaster && claimant !== undefined && rival === undefined) this.switchTo(claimant);
  }
}
