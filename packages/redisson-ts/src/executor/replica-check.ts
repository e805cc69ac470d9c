import type { Context } from '../transport/context.ts';
import { ReplicaSyncError } from '../transport/errors.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { isErrorReply, textOf } from '../transport/replies.ts';

/** What is written behind a lock's request, on the same connection. */
export interface Trailer {
  command: Command;
  blockMs?: number;
  /** Throws if the reply shows that the request's own cannot be relied on. */
  verify(reply: RawReply): void;
}

const INFO_REPLICATION: Command = ['INFO', 'replication'];

/** WAIT reveals when a master gains or loses a replica, but is not sent to one that had none. That one is asked again. */
const RECOUNT_AFTER_MS = 5000;

/** The WAIT check for one master. As in Java Redisson it waits for all replicas, and passes if one confirms. */
export class ReplicaCheck {
  readonly #context: Context;
  readonly #address: string;
  readonly #ask: (command: Command) => Promise<RawReply>;
  #counting: Promise<void> | undefined;
  #replicaCount = 0;
  #countedAtMs = 0;

  constructor(context: Context, address: string, ask: (command: Command) => Promise<RawReply>) {
    this.#context = context;
    this.#address = address;
    this.#ask = ask;
  }

  /** Counts the replicas, unless their number is known. */
  prepare(): Promise<void> {
    this.#counting ??= this.#ask(INFO_REPLICATION).then(
      (info) => this.#count(info),
      (error) => {
        this.#counting = undefined;
        throw error;
      },
    );
    return this.#counting;
  }

  async trailer(): Promise<Trailer | undefined> {
    await this.prepare();
    const expected = this.#replicaCount;
    if (expected > 0) {
      const blockMs = this.#context.settings.slavesSyncTimeout;
      return { command: ['WAIT', expected, blockMs], blockMs, verify: (reply) => this.#verifyWait(reply, expected) };
    }
    if (this.#context.clock.monotonicMs() - this.#countedAtMs < RECOUNT_AFTER_MS) return undefined;
    return { command: INFO_REPLICATION, verify: (info) => this.#count(info) };
  }

  /** A replica that is still loading its first copy can confirm nothing, so it does not count. */
  #count(info: RawReply): void {
    this.#replicaCount = textOf(info).match(/^slave\d+:.*state=online/gm)?.length ?? 0;
    this.#countedAtMs = this.#context.clock.monotonicMs();
  }

  #verifyWait(reply: RawReply, expected: number): void {
    if (reply !== expected) this.#counting = undefined;
    if (isErrorReply(reply)) throw new ReplicaSyncError(`WAIT failed on ${this.#address}: ${reply.error}`);
    if (reply === 0) {
      const { slavesSyncTimeout } = this.#context.settings;
      throw new ReplicaSyncError(`No replica of ${this.#address} confirmed the write within ${slavesSyncTimeout} ms`);
    }
  }
}
