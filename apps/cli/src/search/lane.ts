import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Scenario } from '@slotscope/sim-core';
import type { Attempt, Survey } from '@slotscope/sim-core/search';
import type { Job } from './worker.ts';

/** A thread that plays one run at a time. Once `signal` is aborted its calls reject, however long the run. */
export class Lane {
  private readonly worker: Worker;

  constructor(
    scenario: Scenario,
    private readonly signal: AbortSignal,
  ) {
    // The bundle is one file, and `main.ts` takes jobs when it finds itself in a thread.
    this.worker = new Worker(new URL(import.meta.url), { workerData: scenario });
  }

  readonly attempt: Attempt = (request) => this.ask(request);

  survey(): Promise<Survey> {
    return this.ask('survey');
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private async ask<Answer>(job: Job): Promise<Answer> {
    this.worker.postMessage(job);
    const [answer] = await once(this.worker, 'message', { signal: this.signal });
    return answer;
  }
}
