import type { Executor } from '../../executor/executor.ts';
import { isTransient } from '../../executor/failures.ts';
import { outlastOutage } from '../../executor/outage.ts';
import type { Context } from '../../transport/context.ts';
import { ReplyError } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { readMaster } from './calls.ts';

/** How long one BLMOVE blocks. A master that hangs is noticed, and an unwanted wait gives its connection back, by then. */
const BLOCK_MS = 2000;

interface Taker {
  /** Leaves the line, and pops. */
  serve(): Promise<unknown>;
  fail(error: unknown): void;
}

/** A pop that is under way. It is wrapped, so that the wait for one's turn can end before it does. */
interface Turn {
  popping: Promise<RawReply>;
}

/** A master that is demoted ends its blocked commands with UNBLOCKED, and one that is full refuses BLMOVE. */
function passes(error: unknown): boolean {
  return isTransient(error) || (error instanceof ReplyError && ['UNBLOCKED', 'OOM'].includes(error.code));
}

/**
 * Lines up one client's takers of each queue behind one blocked connection. That one moves the head of the list onto
 * itself where Java uses BLPOP, so it removes nothing, and a wait may be dropped or repeated at any moment.
 */
export class QueueLines {
  readonly #context: Context;
  readonly #executor: Executor;
  readonly #lines = new Map<string, Set<Taker>>();

  constructor(context: Context, executor: Executor) {
    this.#context = context;
    this.#executor = executor;
  }

  /** Pops once the queue has an element for this taker, or once the time is up. Another client may have been quicker. */
  async popInTurn(name: string, leftMs: number, pop: () => Promise<RawReply>, signal?: AbortSignal): Promise<RawReply> {
    const { popping } = await this.#context.wait<Turn>((resolve, fail) => {
      const serve = (): Promise<RawReply> => {
        const turn = { popping: pop() };
        resolve(turn);
        return turn.popping;
      };
      const taker = { serve, fail };
      const line = this.#join(name, taker);
      const cancelTimer = this.#context.startTimer(leftMs, serve);
      return () => {
        line.delete(taker);
        cancelTimer();
      };
    }, signal);
    return popping;
  }

  #join(name: string, taker: Taker): Set<Taker> {
    const existing = this.#lines.get(name);
    if (existing) return existing.add(taker);
    const line = new Set([taker]);
    this.#lines.set(name, line);
    void this.#serve(name, line);
    return line;
  }

  async #serve(name: string, line: Set<Taker>): Promise<void> {
    const { scanner } = this.#executor;
    const stopWatching = scanner.watch();
    const patience = { untilMs: Infinity, tolerates: (error: unknown) => line.size > 0 && passes(error) };
    while (line.size > 0) {
      try {
        const count = await outlastOutage(this.#context, scanner, patience, () => this.#awaitElements(name, line));
        const served: Promise<unknown>[] = [];
        for (const taker of line) {
          if (served.length === count) break;
          served.push(taker.serve());
        }
        await Promise.allSettled(served);
      } catch (error) {
        for (const taker of line) taker.fail(error);
      }
    }
    this.#lines.delete(name);
    stopWatching();
  }

  /** How many elements there are, after waiting a while for one. */
  async #awaitElements(name: string, line: Set<Taker>): Promise<number> {
    const count = Number((await this.#executor.run({ ...readMaster('LLEN', name), retries: 0 })).reply);
    if (count > 0 || line.size === 0) return count;
    const request = readMaster('BLMOVE', name, [name, 'LEFT', 'LEFT', BLOCK_MS / 1000]);
    return (await this.#executor.run({ ...request, blockMs: BLOCK_MS, retries: 0 })).reply === null ? 0 : 1;
  }
}
