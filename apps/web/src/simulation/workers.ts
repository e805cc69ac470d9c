import { t } from 'i18next';
import { rememberPhrase } from '../i18n/simulator.ts';
import { WordedError } from '../i18n/words.ts';
import type { Cue, Failure, Jobs, Report, WorkerMessage, WorkerRequest } from './protocol.ts';

const MOST_IDLE_WORKERS = 2;
/** By then the run is on show, and a download takes nothing from it. */
const PREPARE_AFTER_MS = 1500;

/** The last has worked most recently, so its code is the best compiled. */
const idle: Worker[] = [];

const hire = (): Worker => new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });

interface JobOptions {
  signal?: AbortSignal;
  onReport?(report: Report): void;
  /** Gets a way to direct the job while it runs. */
  onBegin?(cue: (cue: Cue) => void): void;
}

/**
 * Gives a job to a Worker that has no other, so that ending the Worker ends only this job, whatever it is stuck in.
 * It rejects with the signal's reason, or with an error in words fit for the reader.
 */
export async function runJob<Job extends keyof Jobs>(
  job: Job,
  input: Jobs[Job]['input'],
  options: JobOptions = {},
): Promise<Jobs[Job]['output']> {
  options.signal?.throwIfAborted();
  const worker = idle.pop() ?? hire();
  try {
    const output = await outputOf<Jobs[Job]['output']>(worker, { job, input } as WorkerRequest, options);
    rest(worker);
    return output;
  } catch (error) {
    dismiss(worker);
    throw error;
  }
}

/** For when a job will keep its Worker for long. */
export function keepWorkerReady(): void {
  if (idle.length === 0) rest(hire(), 0);
}

function outputOf<Output>(
  worker: Worker,
  request: WorkerRequest,
  { signal, onReport, onBegin }: JobOptions,
): Promise<Output> {
  const finished = new AbortController();
  const untilFinished = { signal: finished.signal };
  return new Promise<Output>((resolve, reject) => {
    const fail = ({ reason, limit, atMs = 0 }: Failure): void =>
      reject(new WordedError(() => t(`simulation.${reason}`, { limit, seconds: Math.floor(atMs / 1000) })));
    const hear = ({ data }: MessageEvent<WorkerMessage<Output>>): void => {
      try {
        if ('output' in data) resolve(data.output);
        else if ('failure' in data) fail(data.failure);
        else if ('error' in data) reject(new Error(data.error, { cause: data.mistakes }));
        else if ('phrase' in data) rememberPhrase(data.phrase);
        else onReport?.(data);
      } catch (error) {
        reject(error);
      }
    };
    const mourn = (event: Event): void => {
      event.preventDefault();
      fail({ reason: 'no-worker' });
    };
    signal?.addEventListener('abort', () => reject(signal.reason), untilFinished);
    worker.addEventListener('message', hear, untilFinished);
    worker.addEventListener('error', mourn, untilFinished);
    worker.postMessage(request);
    onBegin?.((cue) => finished.signal.aborted || worker.postMessage({ cue } satisfies WorkerRequest));
  }).finally(() => finished.abort());
}

function rest(worker: Worker, prepareAfterMs = PREPARE_AFTER_MS): void {
  worker.onerror = () => dismiss(worker);
  idle.push(worker);
  for (const surplus of idle.slice(0, -MOST_IDLE_WORKERS)) dismiss(surplus);
  setTimeout(() => idle.includes(worker) && worker.postMessage('prepare' satisfies WorkerRequest), prepareAfterMs);
}

function dismiss(worker: Worker): void {
  worker.terminate();
  if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
}
