import type { Executor } from '../../executor/executor.ts';
import type { Effort, Outcome, Request } from '../../executor/request.ts';
import { InvalidArgumentError } from '../../transport/errors.ts';
import type { Argument } from '../../transport/ports.ts';
import { textOf } from '../../transport/replies.ts';
import { check, TEXT } from '../../transport/validation.ts';
import { ACQUIRE, FORCE_RELEASE, REENTRY_GONE, RELEASE, RENEW } from './scripts.ts';

type AcquireAnswer = { is: 'granted'; sentAtMs: number } | { is: 'busy'; ttlMs: number } | { is: 'gone' };

/** Java Redisson's rule. It looks only for a `{`, not for a valid hash tag. */
function channelOf(name: string): string {
  return `redisson_lock__channel:${name.includes('{') ? name : `{${name}}`}`;
}

/** One lock as the server has it. Each method is one request. */
export class LockKey {
  readonly name: string;
  readonly channel: string;
  readonly #executor: Executor;
  readonly #publish: string;

  constructor(executor: Executor, publish: string, name: string) {
    check("A lock's name", name, TEXT);
    this.name = name;
    this.channel = channelOf(name);
    this.#executor = executor;
    this.#publish = publish;
    if (executor.topology.slotOf(name) !== executor.topology.slotOf(this.channel)) {
      throw new InvalidArgumentError(
        `Lock "${name}" and its channel "${this.channel}" fall in different slots. Use braces only as a whole hash tag, as in "{tag}:name"`,
      );
    }
  }

  async acquire(owner: string, ttlMs: number, holdCount: number, effort: Effort): Promise<AcquireAnswer> {
    const { reply, sentAtMs } = await this.#evaluate([owner, ttlMs, holdCount], {
      ...effort,
      operation: 'lock.acquire',
      script: ACQUIRE,
      isRepeatable: true,
      needsReplica: (answer) => answer === null,
    });
    if (reply === null) return { is: 'granted', sentAtMs };
    return reply === REENTRY_GONE ? { is: 'gone' } : { is: 'busy', ttlMs: Number(reply) };
  }

  /** Returns when the renewal was sent, or undefined if the owner does not hold the lock. */
  async renew(owner: string, ttlMs: number, effort: Effort): Promise<number | undefined> {
    const { reply, sentAtMs } = await this.#evaluate([owner, ttlMs], {
      ...effort,
      operation: 'lock.renew',
      script: RENEW,
      isRepeatable: true,
      needsReplica: (answer) => answer === 1,
    });
    return reply === 1 ? sentAtMs : undefined;
  }

  /** Leaves the owner `holdCount` holds. It skips the WAIT check: a release lost in a failover lets nobody in. */
  async release(owner: string, holdCount: number, effort: Effort): Promise<boolean> {
    const { reply } = await this.#evaluate([owner, holdCount, this.#publish, this.channel], {
      ...effort,
      operation: 'lock.release',
      script: RELEASE,
      isRepeatable: true,
    });
    return reply === 1;
  }

  /** Never sent twice: the second could evict the next holder. */
  async forceRelease(): Promise<boolean> {
    const { reply } = await this.#evaluate([this.#publish, this.channel], {
      operation: 'lock.release',
      script: FORCE_RELEASE,
      isRepeatable: false,
    });
    return reply === 1;
  }

  /** Reads a number from the master, where nil is 0. */
  async query(commandName: 'EXISTS' | 'PTTL' | 'HGET', ...args: string[]): Promise<number> {
    const command = [commandName, this.name, ...args];
    const { reply } = await this.#executor.run({
      operation: 'lock.query',
      command,
      key: this.name,
      readsFrom: 'master',
      isRepeatable: true,
    });
    return Number(textOf(reply ?? 0));
  }

  #evaluate(args: Argument[], request: Omit<Request, 'command'>): Promise<Outcome> {
    return this.#executor.run({ ...request, key: this.name, command: [1, this.name, ...args] });
  }
}
