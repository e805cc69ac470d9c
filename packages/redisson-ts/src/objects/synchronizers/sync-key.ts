import type { Executor } from '../../executor/executor.ts';
import type { Request } from '../../executor/request.ts';
import type { Context } from '../../transport/context.ts';
import type { Operation } from '../../transport/events.ts';
import type { Argument, RawReply } from '../../transport/ports.ts';
import { textOf } from '../../transport/replies.ts';
import { check, type Rule, TEXT, wholeNumber } from '../../transport/validation.ts';
import { checkSameSlot } from '../names.ts';
import type { Lines } from './lines.ts';

/** What the synchronizers of one client share. */
export interface SyncServices {
  context: Context;
  executor: Executor;
  lines: Lines;
  /** PUBLISH or SPUBLISH. */
  publish: string;
  clientId: string;
}

interface Layout {
  /** KEYS[2] and on. */
  companions?: string[];
  channel?: string;
}

const JAVA_INT_MAX = 2 ** 31 - 1;

/** Java reads a count of permits as an `int`. */
export function permitCount(least = -JAVA_INT_MAX): Rule {
  return {
    expected: `a whole number from ${least} to ${JAVA_INT_MAX}`,
    accepts: (value) => wholeNumber(least).accepts(value) && (value as number) <= JAVA_INT_MAX,
  };
}

/** The 16 bytes that name a permit or a rate limiter's grant. */
export function randomId({ ports }: Context): Uint8Array {
  return Uint8Array.from({ length: 16 }, () => Math.floor(ports.random() * 256));
}

/** One synchronizer as the server has it. Each method is one request. */
export class SyncKey {
  readonly kind: string;
  readonly name: string;
  readonly channel: string | undefined;
  readonly #executor: Executor;
  /** The key count, the keys, and what a script needs in order to publish. */
  readonly #head: Argument[];

  constructor({ executor, publish }: SyncServices, kind: string, name: string, layoutOf: (name: string) => Layout) {
    check(`A ${kind.toLowerCase()}'s name`, name, TEXT);
    const { companions = [], channel } = layoutOf(name);
    checkSameSlot(executor.topology, kind, name, ...companions, channel ?? name);
    this.kind = kind;
    this.name = name;
    this.channel = channel;
    this.#executor = executor;
    this.#head = [1 + companions.length, name, ...companions, ...(channel ? [publish, channel] : [])];
  }

  /** `args` is called for each attempt, so that a resend states the time at which it was sent. */
  async evaluate(request: Omit<Request, 'command'>, args: () => Argument[] = () => []): Promise<RawReply> {
    const head = this.#head;
    const { reply } = await this.#executor.run({
      ...request,
      key: this.name,
      get command() {
        return [...head, ...args()];
      },
    });
    return reply;
  }

  /** Reads the main key from the master, where an absent key is 0. */
  async count(operation: Operation, effort?: Pick<Request, 'retries' | 'signal'>): Promise<number> {
    const { reply } = await this.#executor.run({
      ...effort,
      operation,
      command: ['GET', this.name],
      key: this.name,
      readsFrom: 'master',
      isRepeatable: true,
    });
    return Number(textOf(reply ?? 0));
  }
}
