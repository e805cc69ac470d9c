import { createTopology } from '../topology/create-topology.ts';
import { Scanner } from '../topology/scanner.ts';
import type { Nodes, Target, Topology } from '../topology/topology.ts';
import type { Context } from '../transport/context.ts';
import type { Deployment } from '../transport/deployment.ts';
import { messageOf, OutcomeUnknownError, ReplyError, ShutdownError } from '../transport/errors.ts';
import type { ClientEvent } from '../transport/events.ts';
import type { Command } from '../transport/ports.ts';
import { isErrorReply, textOf } from '../transport/replies.ts';
import { hintsAtFailover, isTransient, retryDelayMs } from './failures.ts';
import { NodeClients } from './node-clients.ts';
import { ReplicaReads } from './replica-reads.ts';
import type { Outcome, Request, Role } from './request.ts';

/** More in a row mean that nodes disagree. */
export const MAX_REDIRECTS = 5;

/** A request on its way, through redirects and retries. */
interface Journey {
  readonly id: number;
  readonly request: Request;
  readonly slot: number | undefined;
  target: Target;
  redirectCount: number;
  retryCount: number;
  stopWatching: (() => void) | undefined;
}

/** Sees each request through: routes it, follows redirects and retries what is safe to retry. */
export class Executor {
  readonly topology: Topology;
  readonly scanner: Scanner;
  readonly #context: Context;
  readonly #clients: NodeClients;
  readonly #replicaReads: ReplicaReads;
  /** Sentinels announce a failover only to those connected, and no error tells of a replica that has come or gone. */
  readonly #alwaysScans: boolean;
  #lastId = 0;

  constructor(context: Context, deployment: Deployment) {
    this.#context = context;
    const nodes: Nodes = {
      ask: async (address, command) => (await this.#ask(address, 'master', command)).reply,
      askSentinel: async (address, command) => (await this.#ask(address, 'sentinel', command)).reply,
      subscribeToSentinel: async (address, channel) =>
        (await this.#ask(address, 'sentinel', ['SUBSCRIBE', channel], true)).link,
      retire: (address) => this.#clients.retire(address),
    };
    this.#clients = new NodeClients(context, deployment, nodes.ask);
    this.topology = createTopology(context, nodes, deployment);
    this.scanner = new Scanner(context, this.topology);
    this.#replicaReads = new ReplicaReads(context, this.topology, (address) => this.#ask(address, 'replica', ['PING']));
    this.#alwaysScans = deployment.kind === 'sentinel' || context.settings.readMode !== 'MASTER';
  }

  /** Returns the masters that answered. One that is down does not keep the client from the others' slots. */
  async start(): Promise<string[]> {
    await this.topology.load();
    if (this.#alwaysScans) this.scanner.watch();
    const reached = await Promise.all(
      this.topology.masters().map(async (address) => {
        try {
          await this.#clients.of(address).warmUp();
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
    const started: ClientEvent = { type: 'request.started', request: id, operation };
    if (key !== undefined) started.key = textOf(key);
    if (slot !== undefined) started.slot = slot;
    this.#context.emit(started);
    let journey: Journey | undefined;
    try {
      const replica = request.readsFrom === 'any' ? this.#replicaFor(slot) : undefined;
      let outcome = replica === undefined ? undefined : await this.#readReplica(id, request, replica);
      const target = this.#targetOf(request, slot);
      journey = { id, request, slot, target, redirectCount: 0, retryCount: 0, stopWatching: undefined };
      while (!outcome) {
        try {
          const { address, route } = journey.target;
          const answered = await this.#clients.of(address, request.role).attempt(id, request, route);
          if (isErrorReply(answered.reply)) this.#redirect(journey, answered.reply.error);
          else outcome = answered;
        } catch (error) {
          await this.#backOff(journey, error);
        }
      }
      this.#context.emit({ type: 'request.finished', request: id });
      return outcome;
    } catch (error) {
      this.#context.emit({ type: 'request.finished', request: id, error: messageOf(error) });
      throw error;
    } finally {
      journey?.stopWatching?.();
    }
  }

  #ask(address: string, role: Role, command: Command, isPubSub = false): Promise<Outcome> {
    return this.run({ operation: 'topology', command, address, role, isPubSub, isRepeatable: true, retries: 0 });
  }

  #replicaFor(slot: number | undefined): string | undefined {
    if (this.#context.settings.readMode === 'MASTER') return undefined;
    const { address, route } = this.topology.target(slot);
    return route === 'guess' ? undefined : this.#replicaReads.pick(address);
  }

  /** Whatever goes wrong on a replica, the master is asked at once and has the last word. */
  async #readReplica(id: number, request: Request, address: string): Promise<Outcome | undefined> {
    try {
      const outcome = await this.#clients.of(address, 'replica').attempt(id, request, 'replica');
      if (!isErrorReply(outcome.reply)) return outcome;
      throw new ReplyError(outcome.reply.error);
    } catch (error) {
      if (isTransient(error)) this.#replicaReads.bench(address);
      this.#context.emit({ type: 'request.retrying', request: id, error: messageOf(error), delayMs: 0 });
      return undefined;
    }
  }

  #targetOf({ address }: Request, slot: number | undefined): Target {
    return address === undefined ? this.topology.target(slot) : { address, route: 'only-node' };
  }

  /** Throws an error reply that is no redirect, or is one too many. */
  #redirect(journey: Journey, error: string): void {
    const next = journey.request.address === undefined && this.topology.follow(error, journey.target.address);
    if (!next || journey.redirectCount++ === MAX_REDIRECTS) throw new ReplyError(error);
    journey.target = next;
  }

  /** Readies the journey for another try, or throws if there is to be none. */
  async #backOff(journey: Journey, error: unknown): Promise<void> {
    const { id, request, slot } = journey;
    const { address, signal, retries = this.#context.settings.retryAttempts } = request;
    if (this.#context.isShutDown) throw error instanceof OutcomeUnknownError ? error : new ShutdownError();
    const shouldLook = address === undefined && hintsAtFailover(error);
    const rerouted = shouldLook ? this.topology.recover(journey.target, slot) : undefined;
    if (journey.retryCount >= retries || signal?.aborted || !isTransient(error)) throw error;
    // The next attempt may hang on the same node, and a scan that finds its successor cuts that short.
    if (shouldLook) journey.stopWatching ??= this.scanner.watch();
    const delayMs = retryDelayMs(this.#context, journey.retryCount++ === 0);
    this.#context.emit({ type: 'request.retrying', request: id, error: messageOf(error), delayMs });
    await this.#pause(delayMs, rerouted, signal);
    journey.target = this.#targetOf(request, slot);
    journey.redirectCount = 0;
  }

  /** Once the slot is known to have a new owner there is nothing left to wait for. */
  #pause(delayMs: number, rerouted: Promise<boolean> | undefined, signal: AbortSignal | undefined): Promise<void> {
    return this.#context.wait((resolve) => {
      void rerouted?.then((hasNewOwner) => hasNewOwner && resolve());
      return this.#context.startTimer(delayMs, resolve);
    }, signal);
  }
}
