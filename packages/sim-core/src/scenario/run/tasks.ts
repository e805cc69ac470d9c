import { RedissonError } from 'redisson-ts/core';
import type { SimKernel } from '../../events/index.ts';
import type { Process } from '../../network/host.ts';
import type { DeployedNode, Deployment } from '../../node/deployment.ts';
import { type Phrase, say } from '../text/say.ts';

/** A failure that a step can meet in a sound simulator. */
export class StepFailure extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.english);
  }
}

/** Who hears the phrase of each failure in a run. The trace has only its English, so the hash knows no language. */
export const failureListeners = new WeakMap<SimKernel, ((phrase: Phrase) => void) | undefined>();

/** Ends the run with `error`. Thrown on the spot, it could be swallowed by the async code that is running. */
export function abortRun(kernel: SimKernel, error: unknown): void {
  kernel.after(0, () => {
    throw error;
  });
}

/** An expected failure goes into the trace; a bug ends the run. */
export function reportFailure(kernel: SimKernel, step: string, error: unknown): void {
  if (error instanceof StepFailure || error instanceof RedissonError) {
    const { name, message } = error;
    kernel.trace.emit({ type: 'step.failed', step, error: message });
    failureListeners.get(kernel)?.(
      error instanceof StepFailure ? error.phrase : { id: 'client', values: [name, message], english: message },
    );
  } else abortRun(kernel, error);
}

/** Runs a step's async work under virtual time. */
export function startTask(kernel: SimKernel, step: string, task: () => Promise<void>): void {
  kernel.wakeAsyncCode();
  task().catch((error: unknown) => reportFailure(kernel, step, error));
}

/** A step may name a node whose `join` is still to come. */
export function joinedNode({ nodes }: Deployment, name: string): DeployedNode {
  const node = nodes.find((candidate) => candidate.name === name);
  if (!node) throw new StepFailure(say('notJoined')`${name} has not joined yet`);
  return node;
}

/** Resolves after `delayMs`, or as soon as `signal` aborts. After a crash it never does. */
export function sleep(process: Process, delayMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      timer.cancel();
      signal?.removeEventListener('abort', wake);
      process.kernel.wakeAsyncCode();
      resolve();
    };
    const timer = process.after(delayMs, wake);
    if (signal?.aborted) wake();
    else signal?.addEventListener('abort', wake);
  });
}
