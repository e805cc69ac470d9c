import type { Context } from '../transport/context.ts';
import { ConnectionError, ignore, ReplyError } from '../transport/errors.ts';
import { OneMasterTopology } from './one-master.ts';
import { type Belief, SentinelPeer } from './sentinel-peer.ts';
import { type Nodes, oneAtATime, promptly } from './topology.ts';

interface Source {
  readonly peer: SentinelPeer;
  /** Never rejects. */
  poll(): Promise<void>;
  /** What it has said since the client last changed its mind. */
  belief?: Belief;
}

/** Asks every Sentinel, and believes the highest epoch, so that one which missed a failover cannot undo it. */
export class SentinelTopology extends OneMasterTopology {
  readonly #masterName: string;
  readonly #sources = new Map<string, Source>();
  #belief: Belief | undefined;
  #isLoaded = false;

  constructor(context: Context, nodes: Nodes, seeds: readonly string[], masterName: string) {
    super(context, nodes);
    this.#masterName = masterName;
    for (const address of seeds) this.#meet(address);
  }

  async load(): Promise<void> {
    const seeds = [...this.#sources.values()];
    const firstAnswers = seeds.map((source) => this.#consult(source));
    await Promise.any(firstAnswers).catch(({ errors }: AggregateError) => this.#refuse(errors));
    // The first to answer may be stale, so its colleagues are heard before any request is sent.
    const discovered = [...this.#sources.values()].slice(seeds.length);
    await this.#untilMajority([...firstAnswers, ...discovered.map((source) => this.#consult(source))]);
    this.context.throwIfShutDown();
    this.#isLoaded = true;
    this.switchTo((this.#belief as Belief).master);
  }

  override async scan(): Promise<void> {
    await Promise.all([...this.#sources.values()].map(({ poll }) => poll()));
  }

  #refuse(errors: unknown[]): never {
    // An answer says more than a Sentinel that is down.
    const cause = errors.find((error) => !(error instanceof ConnectionError)) ?? errors[0];
    if (!(cause instanceof ReplyError)) throw cause;
    throw new ConnectionError(`No Sentinel gave a master for "${this.#masterName}": ${cause.message}`, { cause });
  }

  /** Or until the rest have failed or are late. */
  #untilMajority(answers: readonly Promise<void>[]): Promise<unknown> {
    let missing = Math.floor(answers.length / 2) + 1;
    const heard = new Promise((resolve) => {
      for (const answer of answers) answer.then(() => --missing === 0 && resolve(undefined), ignore);
      void Promise.allSettled(answers).then(resolve);
    });
    return promptly(this.context, heard);
  }

  #meet(address: string): void {
    if (this.#sources.has(address)) return;
    const source: Source = {
      peer: new SentinelPeer(this.nodes, address, this.#masterName),
      poll: oneAtATime(() => this.#consult(source)),
    };
    this.#sources.set(address, source);
  }

  async #consult(source: Source): Promise<void> {
    const { peer } = source;
    const heldBefore = this.#belief;
    const belief = await peer.belief();
    // The message has no epoch, so it only prompts a question. A poll under way may have been answered before it.
    peer.listen(() => void this.#consult(source).catch(ignore));
    for (const address of peer.colleagues) this.#meet(address);
    if (this.#belief === heldBefore) source.belief = belief;
    if (this.#outranks(belief)) this.#adopt(belief);
    if (!this.readsReplicas || belief.master !== this.#belief?.master) return;
    const replicas = await peer.replicasOf(belief.master);
    if (belief.master === this.#belief.master) this.replicas = replicas;
  }

  /** An operator who has every Sentinel monitor another server starts the epochs again, so unanimity counts too. */
  #outranks({ master, epoch }: Belief): boolean {
    if (!this.#belief || epoch > this.#belief.epoch) return true;
    const isUnanimous = [...this.#sources.values()].every(
      ({ belief }) => belief?.master === master && belief.epoch === epoch,
    );
    return isUnanimous && (master !== this.#belief.master || epoch !== this.#belief.epoch);
  }

  #adopt(belief: Belief): void {
    if (belief.master !== this.#belief?.master) this.replicas = [];
    this.#belief = belief;
    for (const source of this.#sources.values()) source.belief = undefined;
    if (this.#isLoaded) this.switchTo(belief.master);
  }
}
