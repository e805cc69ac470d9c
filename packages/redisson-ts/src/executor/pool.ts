import type { Context } from '../transport/context.ts';
import { TimeoutError } from '../transport/errors.ts';
import type { Link } from '../transport/link.ts';

/** Connections to one node, each lent to one request at a time. Borrowers past the limit queue in order. */
export class Pool {
  readonly #context: Context;
  readonly #open: () => Promise<Link>;
  readonly #idle: Link[] = [];
  readonly #queue = new Set<() => void>();
  #lentCount = 0;

  constructor(context: Context, open: () => Promise<Link>) {
    this.#context = context;
    this.#open = open;
  }

  async lease(): Promise<Link> {
    if (this.#lentCount < this.#context.settings.connectionPoolSize) this.#lentCount++;
    else await this.#waitForTurn();
    for (let link = this.#idle.pop(); link; link = this.#idle.pop()) if (link.isOpen) return link;
    try {
      return await this.#open();
    } catch (error) {
      this.#passTurn();
      throw error;
    }
  }

  release(link: Link): void {
    if (link.isOpen) this.#idle.push(link);
    this.#passTurn();
  }

  closeIdle(cause: Error): void {
    for (const link of this.#idle.splice(0)) link.close(cause);
  }

  #passTurn(): void {
    const [next] = this.#queue;
    if (next) next();
    else this.#lentCount--;
  }

  #waitForTurn(): Promise<void> {
    const { timeout, connectionPoolSize } = this.#context.settings;
    return this.#context.wait((resolve, reject) => {
      this.#queue.add(resolve);
      const cancelTimer = this.#context.startTimer(timeout, () =>
        reject(
          new TimeoutError(
            `No pooled connection came free in ${timeout} ms (connectionPoolSize is ${connectionPoolSize})`,
          ),
        ),
      );
      return () => {
        this.#queue.delete(resolve);
        cancelTimer();
      };
    });
  }
}
