import type { Codec } from './codecs/codec.ts';
import { commandRequest } from './executor/command-request.ts';
import { Executor } from './executor/executor.ts';
import { choosesSharded, PubSub } from './executor/pub-sub.ts';
import { Batch } from './objects/data/batch.ts';
import { BatchableObjects, orStrings } from './objects/data/batchable-objects.ts';
import { BlockingQueue } from './objects/data/blocking-queue.ts';
import { Buckets } from './objects/data/buckets.ts';
import { callAtOnce, type DataServices } from './objects/data/calls.ts';
import { DelayedQueue } from './objects/data/delayed-queue.ts';
import { DelayedTransfers } from './objects/data/delayed-transfers.ts';
import { Queue } from './objects/data/queue.ts';
import { QueueLines } from './objects/data/queue-lines.ts';
import { FairKey } from './objects/lock/fair-key.ts';
import { FencedKey } from './objects/lock/fenced-key.ts';
import { FencedLock } from './objects/lock/fenced-lock.ts';
import { Holdings } from './objects/lock/holdings.ts';
import { Lock, type ReadWriteLock } from './objects/lock/lock.ts';
import { LockKey } from './objects/lock/lock-key.ts';
import type { LockServices } from './objects/lock/lockable.ts';
import { MultiLock } from './objects/lock/multi-lock.ts';
import { ReadKey, WriteKey } from './objects/lock/read-write-keys.ts';
import { RedLock } from './objects/lock/red-lock.ts';
import { SpinKey } from './objects/lock/spin-key.ts';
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
export class Redisson extends BatchableObjects implements AsyncDisposable {
  protected readonly dataServices: DataServices;
  readonly #queueLines: QueueLines;
  readonly #transfers: DelayedTransfers;
  readonly #context: Context;
  readonly #executor: Executor;
  readonly #pubSub: PubSub;
  readonly #lockServices: LockServices;
  readonly #syncServices: SyncServices;

  private constructor(context: Context, executor: Executor, pubSub: PubSub, database: number) {
    super();
    this.dataServices = { context, executor, pubSub, database, call: callAtOnce(executor) };
    this.#queueLines = new QueueLines(context, executor);
    this.#transfers = new DelayedTransfers(this.dataServices);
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
      const { database } = configuration.deployment.endpoints;
      return new Redisson(context, executor, new PubSub(context, executor, isSharded), database);
    } catch (error) {
      context.shutdown();
      throw error;
    }
  }

  /** Sends nothing. Lock objects of one name are interchangeable. */
  getLock(name: string): Lock {
    return new Lock(this.#lockServices, this.#lockKey(LockKey, name));
  }

  /** Waiters enter in the order in which they came. */
  getFairLock(name: string): Lock {
    return new Lock(this.#lockServices, this.#lockKey(FairKey, name));
  }

  /** Waiters poll, and nothing is published or subscribed to. */
  getSpinLock(name: string): Lock {
    return new Lock(this.#lockServices, this.#lockKey(SpinKey, name));
  }

  /** Each hold has a `token` that is greater than all before it. */
  getFencedLock(name: string): FencedLock {
    return new FencedLock(this.#lockServices, this.#lockKey(FencedKey, name));
  }

  /** Many readers, or one writer. */
  getReadWriteLock(name: string): ReadWriteLock {
    const reading = new Lock(this.#lockServices, this.#lockKey(ReadKey, name));
    const writing = new Lock(this.#lockServices, this.#lockKey(WriteKey, name));
    return { readLock: () => reading, writeLock: () => writing };
  }

  /** All of these locks, which may be of any kind and client, or none. */
  getMultiLock(...locks: Lock[]): MultiLock {
    return new MultiLock(this.#lockServices, locks);
  }

  /** A majority of these locks, each from a client of an independent master. */
  getRedLock(...locks: Lock[]): RedLock {
    return new RedLock(this.#lockServices, locks);
  }

  #lockKey<Key>(Kind: new (executor: Executor, publish: string, name: string) => Key, name: string): Key {
    return new Kind(this.#executor, this.#pubSub.commands.publish, name);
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

  getBuckets<Value = string>(codec?: Codec<Value>): Buckets<Value> {
    return new Buckets(this.dataServices, orStrings(codec));
  }

  getBlockingQueue<Value = string>(name: string, codec?: Codec<Value>): BlockingQueue<Value> {
    return new BlockingQueue(this.dataServices, name, orStrings(codec), this.#queueLines);
  }

  /** Starts moving due elements to `destination`, until `destroy()`. */
  getDelayedQueue<Value>(destination: Queue<Value>): DelayedQueue<Value> {
    const codec = Queue.codecOf(destination);
    return new DelayedQueue(this.dataServices, destination.name, codec, this.#transfers);
  }

  createBatch(): Batch {
    return new Batch(this.dataServices);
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
