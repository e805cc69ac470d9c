import { ClusterTopology } from '../topology/cluster.ts';
import { SingleTopology } from '../topology/single.ts';
import type { Nodes, Target, Topology } from '../topology/topology.ts';
import type { Context } from '../transport/context.ts';
import {
  ConnectionError,
  messageOf,
  OutcomeUnknownError,
  ReplicaSyncError,
  ReplyError,
  ShutdownError,
} from '../transport/errors.ts';
import type { Configuration } from '../transport/options.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { isErrorReply, textOf } from '../transport/replies.ts';
import type { Endpoints } from '../transport/url.ts';
import { NodeClient } from './node-client.ts';
import type { Outcome, Request } from './request.ts';

/** Refusals that pass with time. The command did not run, so any command may be sent again. */
const TRANSIENT_CODES = new Set(['TRYAGAIN', 'CLUSTERDOWN', 'MASTERDOWN', 'LOADING', 'BUSY', 'NOREPLICAS', 'READONLY']);

/** More in a row mean that nodes disagree, which takes a pause to mend. */
const MAX_REDIRECTS = 5;

/** One try of a request, through its redirects. */
interface Journey {
  readonly id: number;
  readonly request: Request;
  target: Target;
  isLooping: boolean;
}

function isTransient(error: unknown): boolean {
  if (error instanceof ReplyError) return TRANSIENT_CODES.has(error.code);
  return error instanceof ConnectionError || error instanceof ReplicaSyncError;
}

function hintsAtFailover(error: unknown): boolean {
  if (error instanceof OutcomeUnknownError) return hintsAtFailover(error.cause);
  return error instanceof ConnectionError || (error instanceof ReplyError && error.code === 'CLUSTERDOWN');
}

/** Sees each request through: routes it, follows redirects and retries what is safe to retry. */
export class Executor {
  readonly topology: Topology;
  readonly #context: Context;
  readonly #endpoints: Endpoints;
  readonly #clients = new Map<string, NodeClient>();
  #lastId = 0;

  constructor(context: Context, { isCluster, endpoints }: Configuration) {
    this.#context = context;
    this.#endpoints = endpoints;
    const nodes: Nodes = {
      ask: (address, command) => this.#ask(address, command),
      retire: (address) => this.#clients.get(address)?.retire(),
    };
    this.topology = isCluster
      ? new ClusterTopology(context, nodes, endpoints.addresses)
      : new SingleTopology(nodes, endpoints.addresses[0] as string);
  }

  /** Returns the masters that answered. One that is down does not keep the client from the others' slots. */
  async start(): Promise<string[]> {
    await this.topology.load();
    const reached = await Promise.all(
      this.topology.masters().map(async (address) => {
        try {
          await this.#clientOf(address).warmUp();
          return [address];
        } catch (error) {
          if (isTransient(error)) return [];
          throw error;
        }
      }),
    );
    return reached.flat();
  }

  /** An error reply rejects. */
  async run(request: Request): Promise<Outcome> {
    this.#context.throwIfShutDown();
    const id = ++this.#lastId;
    const { operation, key } = request;
    const slot = key === undefined ? undefined : this.topology.slotOf(key);
    this.#context.emit({
      type: 'request.started',
      request: id,
      operation,
      ...(key !== undefined && { key: textOf(key) }),
      ...(slot !== undefined && { slot }),
    });
    try {
      const outcome = await this.#retry(id, request, slot);
      this.#context.emit({ type: 'request.finished', request: id });
      return outcome;
    } catch (error) {
      this.#context.emit({ type: 'request.finished', request: id, error: messageOf(error) });
      throw error;
    }
  }

  async #ask(address: string, command: Command): Promise<RawReply> {
    return (await this.run({ operation: 'topology', command, address, isRepeatable: true, retries: 0 })).reply;
  }

  #clientOf(address: string): NodeClient {
    let client = this.#clients.get(address);
    if (!client) {
      client = new NodeClient(this.#context, this.#endpoints, address, (command) => this.#ask(address, command));
      this.#clients.set(address, client);
    }
    return client;
  }

  async #retry(id: number, request: Request, slot: number | undefined): Promise<Outcome> {
    const { address, signal, retries = this.#context.settings.retryAttempts } = request;
    for (let retry = 0; ; retry++) {
      const target: Target = address === undefined ? this.topology.target(slot) : { address, route: 'only-node' };
      const journey: Journey = { id, request, target, isLooping: false };
      try {
        return await this.#followRedirects(journey);
      } catch (error) {
        if (this.#context.isShutDown) throw error instanceof OutcomeUnknownError ? error : new ShutdownError();
        const shouldLook = address === undefined && hintsAtFailover(error);
        const rerouted = shouldLook ? this.topology.recover(journey.target, slot) : undefined;
        if (retry >= retries || signal?.aborted || !(journey.isLooping || isTransient(error))) throw error;
        const delayMs = this.#retryDelayMs(retry);
        this.#context.emit({ type: 'request.retrying', request: id, error: messageOf(error), delayMs });
        await this.#context.wait<void>((resolve) => {
          // Once the slot is known to have a new owner there is nothing left to wait for.
          void rerouted?.then((hasNewOwner) => hasNewOwner && resolve());
          return this.#context.startTimer(delayMs, resolve);
        }, signal);
      }
    }
  }

  async #followRedirects(journey: Journey): Promise<Outcome> {
    const { id, request } = journey;
    for (let redirects = 0; ; redirects++) {
      const { address, route } = journey.target;
      const outcome = await this.#clientOf(address).attempt(id, request, route);
      if (!isErrorReply(outcome.reply)) return outcome;
      const next = request.address === undefined ? this.topology.follow(outcome.reply.error, address) : undefined;
      journey.isLooping = next !== undefined && redirects === MAX_REDIRECTS;
      if (!next || journey.isLooping) throw new ReplyError(outcome.reply.error);
      journey.target = next;
    }
  }

  /** Jittered, so that the clients of a failed node do not all return at once. */
  #retryDelayMs(retry: number): number {
    const leastMs = this.#context.settings.retryDelay / (retry === 0 ? 2 : 1);
    return Math.round(leastMs * (1 + this.#context.ports.random()));
  }
}
