import type { Context } from '../transport/context.ts';
import { ignore } from '../transport/errors.ts';
import type { Topology } from './topology.ts';

/** Scans the topology every `scanInterval`, for as long as anything has reason to. */
export class Scanner {
  readonly #context: Context;
  readonly #topology: Topology;
  #watcherCount = 0;
  #cancelTimer: () => void = ignore;

  constructor(context: Context, topology: Topology) {
    this.#context = context;
    this.#topology = topology;
    context.onShutdown(() => this.#cancelTimer());
  }

  /** Returns a function that ends this reason, to be called once. */
  watch(): () => void {
    if (this.#watcherCount++ === 0) this.#schedule();
    return () => {
      if (--this.#watcherCount === 0) this.#cancelTimer();
    };
  }

  #schedule(): void {
    if (!this.#topology.scan || this.#context.isShutDown) return;
    this.#cancelTimer = this.#context.startTimer(this.#context.settings.scanInterval, () => {
      this.#schedule();
      void this.#topology.scan?.();
    });
  }
}
