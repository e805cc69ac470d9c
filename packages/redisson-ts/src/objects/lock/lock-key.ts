import type { Executor } from '../../executor/executor.ts';
import type { Effort, Outcome, Request } from '../../executor/request.ts';
import type { Script } from '../../executor/script.ts';
import type { LockKind } from '../../transport/events.ts';
import type { Argument, Command, RawReply } from '../../transport/ports.ts';
import { decodeReply, type Reply, textOf } from '../../transport/replies.ts';
import { check, TEXT } from '../../transport/validation.ts';
import { checkSameSlot, prefixName } from '../names.ts';
import { ACQUIRE, FORCE_RELEASE, REENTRY_GONE, RELEASE, RENEW } from './scripts.ts';

/** What one try asks for. */
export interface Bid {
  owner: string;
  ttlMs: number;
  /** The count that the owner has if it is granted. */
  holdCount: number;
  /** Whether the owner will try again if it is not. */
  willWait: boolean;
}

export type AcquireAnswer =
  { is: 'granted'; sentAtMs: number; token: string | undefined } | { is: 'busy'; ttlMs: number } | { is: 'gone' };

/** By the script's answer. `kept` is for a read-write lock that is held in the other mode. */
const FORCE_ANSWERS = ['free', 'freed', 'kept'] as const;
export type ForceAnswer = (typeof FORCE_ANSWERS)[number];

/** A script with its arguments. Its keys are the lock's own and then the companions. */
export interface Call {
  script: Script;
  companions?: readonly string[];
  args: Argument[];
}

type Purpose = Pick<Request, 'operation' | 'isRepeatable' | 'needsReplica'>;

const ACQUIRING: Purpose = { operation: 'lock.acquire', isRepeatable: true, needsReplica: isGrant };
const RENEWING: Purpose = { operation: 'lock.renew', isRepeatable: true, needsReplica: (reply) => reply === 1 };
/** It skips the WAIT check: a release lost in a failover lets nobody in. */
const RELEASING: Purpose = { operation: 'lock.release', isRepeatable: true };
/** Never sent twice: the second could evict the next holder. */
const FORCING: Purpose = { operation: 'lock.release', isRepeatable: false };

/** A reentrant lock as the server has it. Each method is one request, and other kinds override those that differ. */
export class LockKey {
  readonly name: string;
  readonly kind: LockKind | undefined;
  /** How long a waiter may go without a try, whatever the lock's TTL. */
  readonly longestSleepMs: number = Infinity;
  protected readonly channel: string;
  protected readonly publish: string;
  readonly #executor: Executor;

  constructor(executor: Executor, publish: string, name: string) {
    check("A lock's name", name, TEXT);
    this.name = name;
    this.channel = prefixName('redisson_lock__channel', name);
    this.publish = publish;
    this.#executor = executor;
    // Every kind's companions are tagged by the same rule.
    checkSameSlot(executor.topology, 'Lock', name, this.channel);
  }

  /** The hash field that has the owner's count. */
  fieldOf(owner: string): string {
    return owner;
  }

  /** Where the owner hears that the lock may be free. */
  channelOf(_owner: string): string {
    return this.channel;
  }

  /** What every event about the owner's hold or wait says. */
  subject(owner: string): { lock: string; owner: string; kind?: LockKind } {
    return this.kind ? { lock: this.name, owner, kind: this.kind } : { lock: this.name, owner };
  }

  acquire({ owner, ttlMs, holdCount }: Bid, effort: Effort): Promise<AcquireAnswer> {
    return this.sendAcquire({ script: ACQUIRE, args: [owner, ttlMs, holdCount] }, effort);
  }

  /** Returns when the renewal was sent, or undefined if the owner does not hold the lock. */
  renew(owner: string, ttlMs: number, _holdCount: number, effort: Effort): Promise<number | undefined> {
    return this.sendRenewal({ script: RENEW, args: [this.fieldOf(owner), ttlMs] }, effort);
  }

  /** Leaves the owner `holdCount` holds, and says whether it had any. */
  release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    return this.sendRelease({ script: RELEASE, args: [owner, holdCount, this.publish, this.channel] }, effort);
  }

  forceRelease(): Promise<ForceAnswer> {
    return this.sendForceRelease({ script: FORCE_RELEASE, args: [this.publish, this.channel] });
  }

  /** Only for a kind whose waiters are known to the server. */
  leaveQueue?(owner: string): Promise<void>;

  async isLocked(): Promise<boolean> {
    return (await this.read(['EXISTS', this.name])) === 1;
  }

  /** Asks the master. */
  async read(command: Command): Promise<Reply> {
    const { reply } = await this.#executor.run({
      operation: 'lock.query',
      command,
      key: this.name,
      readsFrom: 'master',
      isRepeatable: true,
    });
    return decodeReply(reply);
  }

  /** The script refuses with a number, and grants with nil or a token. */
  protected async sendAcquire(call: Call, effort: Effort): Promise<AcquireAnswer> {
    const { reply, sentAtMs } = await this.evaluate(call, ACQUIRING, effort);
    if (isGrant(reply)) return { is: 'granted', sentAtMs, token: reply === null ? undefined : textOf(reply) };
    return reply === REENTRY_GONE ? { is: 'gone' } : { is: 'busy', ttlMs: Number(reply) };
  }

  protected async sendRenewal(call: Call, effort: Effort): Promise<number | undefined> {
    const { reply, sentAtMs } = await this.evaluate(call, RENEWING, effort);
    return reply === 1 ? sentAtMs : undefined;
  }

  protected async sendRelease(call: Call, effort: Effort): Promise<boolean> {
    const { reply } = await this.evaluate(call, RELEASING, effort);
    return reply === 1;
  }

  protected async sendForceRelease(call: Call): Promise<ForceAnswer> {
    const { reply } = await this.evaluate(call, FORCING);
    return FORCE_ANSWERS[reply as 0 | 1 | 2];
  }

  protected evaluate({ script, companions = [], args }: Call, purpose: Purpose, effort: Effort = {}): Promise<Outcome> {
    const { operation, isRepeatable, needsReplica } = purpose;
    const { retries, signal, onDoubt } = effort;
    const command = [1 + companions.length, this.name, ...companions, ...args];
    // Spreading would cost several times as much, and give each purpose's request a shape of its own.
    return this.#executor.run({
      operation,
      script,
      key: this.name,
      command,
      isRepeatable,
      needsReplica,
      retries,
      signal,
      onDoubt,
    });
  }
}

function isGrant(reply: RawReply): boolean {
  return reply === null || reply instanceof Uint8Array;
}
