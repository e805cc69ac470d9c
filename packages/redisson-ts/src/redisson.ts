import { commandRequest } from './executor/command-request.ts';
import { Executor } from './executor/executor.ts';
import { choosesSharded, PubSub } from './executor/pub-sub.ts';
import { Holdings } from './objects/lock/holdings.ts';
import { Lock, type LockServices } from './objects/lock/lock.ts';
import { LockKey } from './objects/lock/lock-key.ts';
import { WaitingRooms } from './objects/lock/waiting-room.ts';
import { ownerSource } from './objects/owners.ts';
import { Context } from './transport/context.ts';
import { configure, type RedissonOptions } from './transport/options.ts';
import type { Command, Ports, RawReply } from './transport/ports.ts';
import { decodeReply, type Reply } from './transport/replies.ts';

/** A client of one server, one replicated master or one cluster. Share one per process. */
export class Redisson implements AsyncDisposable {
  readonly #context: Context;
  readonly #executor: Executor;
  readonly #pubSub: PubSub;
  readonly #lockServices: LockServices;

  private constructor(context: Context, executor: Executor, pubSub: PubSub) {
    this.#context = context;
    this.#executor = executor;
    this.#pubSub = pubSub;
    this.#lockServices = {
      context,
      holdings: new Holdings(context, executor.scanner),
      waitingRooms: new WaitingRooms(context, pubSub),
      newOwner: ownerSource(() => context.ports.random()),
    };
  }

  /** Resolves once the client is ready. If it rejects, nothing is left open. */
  static async connect(options: RedissonOptions, ports: Ports): Promise<Redisson> {
    const configuration = configure(options);
    const context = new Context(configuration, ports);
    const executor = new Executor(context, configuration.deployment);
    try {
      const [reachedMaster] = await executor.start();
      const isCluster = configuration.deployment.kind === 'cluster';
      const isSharded = isCluster && (await choosesSharded(context, executor, reachedMaster));
      return new Redisson(context, executor, new PubSub(context, executor, isSharded));
    } catch (error) {
      context.shutdown();
      throw error;
    }
  }

  /** Sends nothing. Lock objects of one name are interchangeable. */
  getLock(name: string): Lock {
    return new Lock(this.#lockServices, new LockKey(this.#executor, this.#pubSub.commands.publish, name));
  }

  /** Sends a command to the master of its first key, or a read to where `readMode` says. An error reply rejects with `ReplyError`. */
  async command(command: Command): Promise<Reply> {
    return decodeReply(await this.rawCommand(command));
  }

  /** As `command`, but strings stay bytes. */
  async rawCommand(command: Command): Promise<RawReply> {
    return (await this.#executor.run(commandRequest(command))).reply;
  }

  /** Aborts every wait and hold, leaving held keys to expire, and closes every connection and timer. */
  async shutdown(): Promise<void> {
    this.#context.shutdown();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.shutdown();
  }
}
