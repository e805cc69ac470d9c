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

/** The WAIT check for one master. As in Java Redisson it waits for all replicas, and by default passes if one confirms. */
export class ReplicaCheck {
  readonly #context: Context;
  readonly #address: string;
  readonly #ask: (command: Command) => Promise<RawReply>;
  #counting: Promise<void> | undefined;
  #isCounted = false;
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

  /** Whether `prepare` must come before `trailer`. */
  needsCount(): boolean {
    // WAIT returns as soon as the known replicas confirm, so it can miss a new one.
    if (this.#context.settings.minSyncedSlaves === 'all' && this.#isCountOld()) {
      this.#forgetCount();
      this.#countedAtMs = this.#context.clock.monotonicMs();
    }
    return !this.#isCounted;
  }

  trailer(): Trailer | undefined {
    const { minSyncedSlaves, slavesSyncTimeout: blockMs } = this.#context.settings;
    const connected = this.#replicaCount;
    const needed = minSyncedSlaves === 'all' ? connected : Math.max(minSyncedSlaves, Math.min(connected, 1));
    if (needed > 0) {
      const command = ['WAIT', Math.max(connected, needed), blockMs];
      return { command, blockMs, verify: (reply) => this.#verifyWait(reply, connected, needed) };
    }
    if (!this.#isCountOld()) return undefined;
    return { command: INFO_REPLICATION, verify: (info) => this.#count(info) };
  }

  #forgetCount(): void {
    this.#counting = undefined;
    this.#isCounted = false;
  }

  #isCountOld(): boolean {
    return this.#context.clock.monotonicMs() - this.#countedAtMs >= RECOUNT_AFTER_MS;
  }

  /** A replica that is still loading its first copy can confirm nothing, so it does not count. */
  #count(info: RawReply): void {
    this.#replicaCount = textOf(info).match(/^slave\d+:.*state=online/gm)?.length ?? 0;
    this.#isCounted = true;
    this.#countedAtMs = this.#context.clock.monotonicMs();
  }

  #verifyWait(reply: RawReply, connected: number, needed: number): void {
    if (reply !== connected) this.#forgetCount();
    if (isErrorReply(reply)) throw new ReplicaSyncError(`WAIT failed on ${this.#address}: ${reply.error}`);
    if (Number(reply) < needed) {
      const { slavesSyncTimeout } = this.#context.settings;
      const who = reply === 0 ? 'No replica' : `Only ${reply} of the ${needed} needed replicas`;
      throw new ReplicaSyncError(`${who} of ${this.#address} confirmed the write within ${slavesSyncTimeout} ms`);
    }
  }
}
