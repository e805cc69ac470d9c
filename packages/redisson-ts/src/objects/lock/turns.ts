/** Lets the tasks that share an id go one at a time, in the order in which they came. */
export class Turns {
  /** An id is here while a task has its turn. */
  readonly #queues = new Map<string, (() => void)[]>();

  /** Returns what to wait for, if it is not the caller's turn at once. Either way, `pass` must follow. */
  take(id: string): Promise<void> | undefined {
    const queue = this.#queues.get(id);
    if (queue) return new Promise((resolve) => queue.push(resolve));
    this.#queues.set(id, []);
    return undefined;
  }

  pass(id: string): void {
    const next = this.#queues.get(id)?.shift();
    if (next) next();
    else this.#queues.delete(id);
  }

  async run<Result>(id: string, task: () => Promise<Result>): Promise<Result> {
    const turn = this.take(id);
    if (turn) await turn;
    try {
      return await task();
    } finally {
      this.pass(id);
    }
  }
}
