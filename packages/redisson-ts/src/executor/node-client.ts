import type { Context } from '../transport/context.ts';
import type { Deployment } from '../transport/deployment.ts';
import {
  AuthenticationError,
  ConnectionError,
  messageOf,
  OutcomeUnknownError,
  ReplyError,
} from '../transport/errors.ts';
import type { ConnectionUse, Route } from '../transport/events.ts';
import type { Link } from '../transport/link.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { isErrorReply, textOf } from '../transport/replies.ts';
import { NodeLinks } from './node-links.ts';
import { ReplicaCheck, type Trailer } from './replica-check.ts';
import type { Outcome, Request, Role } from './request.ts';

function useFor({ isPubSub }: Request, blockMs: number | undefined): ConnectionUse {
  if (isPubSub) return 'subscriber';
  return blockMs === undefined ? 'shared' : 'leased';
}

function commandOf({ script, command }: Request, bySha: boolean): Command {
  if (!script) return command;
  return bySha ? ['EVALSHA', script.sha, ...command] : ['EVAL', script.source, ...command];
}

/** Makes single attempts at one node, and remembers what that node has: scripts and replicas. */
export class NodeClient {
  readonly #context: Context;
  readonly #address: string;
  readonly #links: NodeLinks;
  readonly #replicaCheck: ReplicaCheck | undefined;
  /** Outside a cluster, a demoted master answers reads as if nothing had happened. */
  readonly #roleCheck: Trailer | undefined;
  /** On a cluster's replica, which redirects reads until it is told READONLY: the links that have told it. */
  readonly #readOnlyLinks: WeakSet<Link> | undefined;
  readonly #cachedShas = new Set<string>();

  constructor(
    context: Context,
    deployment: Deployment,
    address: string,
    role: Role,
    ask: (command: Command) => Promise<RawReply>,
  ) {
    const { kind } = deployment;
    this.#context = context;
    this.#address = address;
    const endpoints = kind === 'sentinel' && role === 'sentinel' ? deployment.sentinelEndpoints : deployment.endpoints;
    this.#links = new NodeLinks(context, endpoints, address);
    if (context.settings.checkLockSyncedSlaves) this.#replicaCheck = new ReplicaCheck(context, address, ask);
    if (kind === 'sentinel' || kind === 'replicated')
      this.#roleCheck = { command: ['ROLE'], verify: (reply) => this.#verifyRole(reply) };
    if (kind === 'cluster' && role === 'replica') this.#readOnlyLinks = new WeakSet();
  }

  /** Does now what would cost the first lock a round trip. */
  async warmUp(): Promise<void> {
    const uses: ConnectionUse[] = this.#replicaCheck ? ['shared', 'leased'] : ['shared'];
    const opening = uses.map(async (use) => this.#links.giveBack(use, await this.#links.take(use)));
    await Promise.all([...opening, this.#replicaCheck?.prepare()]);
  }

  retire(): void {
    this.#links.closeAll(this.#demoted());
  }

  /** An error reply is an outcome like any other. When all is ready, the request is written before this returns. */
  async attempt(id: number, request: Request, route: Route): Promise<Outcome> {
    const replicaCheck = request.needsReplica && this.#replicaCheck;
    if (replicaCheck?.needsCount()) await replicaCheck.prepare();
    const roleCheck = request.readsFrom === 'master' ? this.#roleCheck : undefined;
    const trailer = request.needsReplica ? replicaCheck?.trailer() : roleCheck;
    const blockMs = request.blockMs ?? trailer?.blockMs;
    const use = useFor(request, blockMs);
    this.#context.emit({ type: 'request.routed', request: id, address: this.#address, route, use });

    const link = (use === 'shared' && this.#links.shared) || (await this.#links.take(use, request.isSharded));
    const { script, pipelined } = request;
    const bySha = script !== undefined && this.#cachedShas.has(script.sha);
    const commands = this.#preamble(link, route);
    const position = commands.push(commandOf(request, bySha)) - 1;
    if (trailer) commands.push(trailer.command);
    const sentAtMs = this.#context.clock.monotonicMs();
    let replies: Promise<RawReply>[] = [];
    try {
      request.signal?.throwIfAborted();
      replies = link.send(pipelined ?? commands, this.#context.settings.timeout + (blockMs ?? 0), id);
    } finally {
      if (use === 'leased') this.#giveBackAfter(replies, link);
    }

    let reply: RawReply;
    try {
      reply = await (pipelined ? Promise.all(replies) : (replies[position] as Promise<RawReply>));
      // A redirect or a refusal wrote nothing, so it does not wait for the replicas.
      if (trailer && !isErrorReply(reply) && (request.needsReplica?.(reply) ?? true))
        trailer.verify(await (replies[position + 1] as Promise<RawReply>));
    } catch (cause) {
      request.onDoubt?.(sentAtMs, this.#address);
      if (request.isRepeatable) throw cause;
      throw new OutcomeUnknownError(`The command may or may not have run. ${messageOf(cause)}`, { cause });
    }

    if (!isErrorReply(reply)) {
      if (script && !bySha) this.#cachedShas.add(script.sha);
    } else if (reply.error.startsWith('NOAUTH')) {
      throw new AuthenticationError(`${this.#address} needs a password, and the URL has none`);
    } else if (bySha && reply.error.startsWith('NOSCRIPT')) {
      this.#cachedShas.clear();
      return this.attempt(id, request, route);
    }
    return { reply, sentAtMs, link };
  }

  #giveBackAfter(replies: readonly Promise<RawReply>[], link: Link): void {
    const giveBack = (): void => this.#links.giveBack('leased', link);
    (replies.at(-1) ?? Promise.resolve()).then(giveBack, giveBack);
  }

  #preamble(link: Link, route: Route): Command[] {
    // ASKING covers one command, so it goes in front of every attempt that an ASK sent here.
    if (route === 'ask') return [['ASKING']];
    if (!this.#readOnlyLinks || this.#readOnlyLinks.has(link)) return [];
    this.#readOnlyLinks.add(link);
    return [['READONLY']];
  }

  #verifyRole(reply: RawReply): void {
    if (isErrorReply(reply)) throw new ReplyError(reply.error);
    if (textOf((reply as RawReply[])[0] ?? null) !== 'master') throw this.#demoted();
  }

  #demoted(): ConnectionError {
    return new ConnectionError(`${this.#address} is no longer a master`);
  }
}
