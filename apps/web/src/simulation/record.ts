import type { Scenario } from '@slotscope/sim-core';
import type { PlayResponse } from './protocol.ts';
import { indexRun, type Recording } from './recording.ts';

export interface RecordOptions {
  /** Ends the Worker, whatever it is stuck in. */
  signal: AbortSignal;
  /** Gets the share of the run that is done, from 0 to 1. */
  onProgress?(share: number): void;
  /** A run that may begin as this one does. */
  like?: Recording | null;
}

/** Runs a scenario to its end. It rejects with the signal's reason, or with an error in words fit for the reader. */
export function record(scenario: Scenario, { signal }: RecordOptions): Promise<Recording> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Recording>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<PlayResponse>) =>
      'error' in data ? reject(new Error(data.error)) : resolve(indexRun(data));
    worker.postMessage({ scenario });
  }).finally(() => worker.terminate());
}
