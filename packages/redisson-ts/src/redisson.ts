import { commandRequest } from './executor/command-request.ts';
import { Executor } from './executor/executor.ts';
import { choosesSharded, PubSub } from './executor/pub-sub.ts';
import { Holdings } from './objects/lock/holdings.ts';
import { Lock, type LockServices } from './objects/lock/lock.ts';
import { LockKey } from './objects/lock/lock-key.ts';
import { WaitingRooms } from './objects/lock/waiting-room.ts';
import { ownerSource, randomClientId } from './objects/owners.ts';
import { CountDownLatch } from './objects/synchronizers/count-down-latch.ts';
import { PermitExpirableSemaphore } from './objects/synchronizers/expirable-semaphore.ts';
import { Lines } from './objects/synchronizers/lines.ts';
import { RateLimiter } from './objects/synchronizers/rate-limiter.ts';
import { Semaphore } from './objects/synchronizers/semaphore.ts';
import type { SyncServices } from './objects/synchronizers/sync-key.ts';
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
  readonly #syncServices: SyncServices;

  private constructor(context: Context, executor: Executor, pubSub: PubSub) {
    this.#context = context;
    this.#executor = executor;
    const clientId = randomClientId(() => context.ports.random());
    const { publish } = pubSub.commands;
    this.#syncServices = { context, executor, lines: new Lines(context, pubSub), publish, clientId };
    this.#pubSub = pubSub;
    this.#lockServices = {
      context,
      holdings: new Holdings(context, executor.scanner),
      waitingRooms: new WaitingRooms(context, pubSub),
      newOwner: ownerSource(clientId),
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

  getSemaphore(name: string): Semaphore {
    return new Semaphore(this.#syncServices, name);
  }

  getPermitExpirableSemaphore(name: string): PermitExpirableSemaphore {
    return new PermitExpirableSemaphore(this.#syncServices, name);
  }

  getCountDownLatch(name: string): CountDownLatch {
    return new CountDownLatch(this.#syncServices, name);
  }

  getRateLimiter(name: string): RateLimiter {
    return new RateLimiter(this.#syncServices, name);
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
