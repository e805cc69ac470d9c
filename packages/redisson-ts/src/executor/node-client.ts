import type { Context } from '../transport/context.ts';
import { AuthenticationError, ConnectionError, messageOf, OutcomeUnknownError } from '../transport/errors.ts';
import type { ConnectionUse, Route } from '../transport/events.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { isErrorReply } from '../transport/replies.ts';
import type { Endpoints } from '../transport/url.ts';
import { NodeLinks } from './node-links.ts';
import { ReplicaCheck, type Trailer } from './replica-check.ts';
import type { Outcome, Request } from './request.ts';

function useFor({ operation }: Request, blockMs: number | undefined): ConnectionUse {
  if (operation === 'subscribe' || operation === 'unsubscribe') return 'subscriber';
  return blockMs === undefined ? 'shared' : 'leased';
}

/** Makes single attempts at one node, and remembers what that node has: scripts and replicas. */
export class NodeClient {
  readonly #context: Context;
  readonly #address: string;
  readonly #links: NodeLinks;
  readonly #replicaCheck: ReplicaCheck | undefined;
  readonly #cachedShas = new Set<string>();

  constructor(context: Context, endpoints: Endpoints, address: string, ask: (command: Command) => Promise<RawReply>) {
    this.#context = context;
    this.#address = address;
    this.#links = new NodeLinks(context, endpoints, address);
    if (context.settings.checkLockSyncedSlaves) this.#replicaCheck = new ReplicaCheck(context, address, ask);
  }

  /** Does now what would cost the first lock a round trip. */
  async warmUp(): Promise<void> {
    const uses: ConnectionUse[] = this.#replicaCheck ? ['shared', 'leased'] : ['shared'];
    const opening = uses.map(async (use) => this.#links.giveBack(use, await this.#links.take(use)));
    await Promise.all([...opening, this.#replicaCheck?.prepare()]);
  }

  retire(): void {
    this.#links.closeAll(new ConnectionError(`${this.#address} is no longer a master`));
  }

  /** An error reply is an outcome like any other. */
  async attempt(id: number, request: Request, route: Route): Promise<Outcome> {
    const { script } = request;
    const bySha = script !== undefined && this.#cachedShas.has(script.sha);
    const evaluate = script ? (bySha ? ['EVALSHA', script.sha] : ['EVAL', script.source]) : [];
    const outcome = await this.#exchange(id, request, route, [...evaluate, ...request.command]);
    if (!isErrorReply(outcome.reply)) {
      if (script) this.#cachedShas.add(script.sha);
    } else if (outcome.reply.error.startsWith('NOAUTH')) {
      throw new AuthenticationError(`${this.#address} needs a password, and the URL has none`);
    } else if (bySha && outcome.reply.error.startsWith('NOSCRIPT')) {
      this.#cachedShas.clear();
      return this.attempt(id, request, route);
    }
    return outcome;
  }

  async #exchange(id: number, request: Request, route: Route, command: Command): Promise<Outcome> {
    const trailer = request.needsReplica && (await this.#replicaCheck?.trailer());
    const blockMs = request.blockMs ?? trailer?.blockMs;
    const use = useFor(request, blockMs);
    // ASKING covers one command, so it goes in front of every attempt that an ASK sent here.
    const asking = route === 'ask' ? [['ASKING']] : [];
    const commands = [...asking, command, ...(trailer ? [trailer.command] : [])];
    this.#context.emit({ type: 'request.routed', request: id, address: this.#address, route, use });

    const link = await this.#links.take(use);
    const giveBack = (): void => this.#links.giveBack(use, link);
    const sentAtMs = this.#context.clock.monotonicMs();
    let replies: Promise<RawReply>[] = [];
    try {
      request.signal?.throwIfAborted();
      replies = link.send(commands, this.#context.settings.timeout + (blockMs ?? 0), id);
    } finally {
      (replies.at(-1) ?? Promise.resolve()).then(giveBack, giveBack);
    }
    try {
      return { reply: await this.#read(request, replies.slice(asking.length), trailer), sentAtMs, link };
    } catch (cause) {
      request.onDoubt?.(sentAtMs);
      if (request.isRepeatable) throw cause;
      throw new OutcomeUnknownError(`The command may or may not have run. ${messageOf(cause)}`, { cause });
    }
  }

  /** A redirect or a refusal wrote nothing, so it does not wait for the replicas. */
  async #read(request: Request, replies: Promise<RawReply>[], trailer: Trailer | undefined): Promise<RawReply> {
    const [pending, trailing] = replies as [Promise<RawReply>, Promise<RawReply>];
    const reply = await pending;
    if (trailer && !isErrorReply(reply) && request.needsReplica?.(reply)) trailer.verify(await trailing);
    return reply;
  }
}
