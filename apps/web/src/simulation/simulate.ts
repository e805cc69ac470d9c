import type { RunRequest, RunResponse } from './protocol.ts';

let worker: Worker | undefined;
let busy = false;

/** Runs a lesson in the Worker. A newer call ends the Worker under an unfinished one, which then never answers. */
export function simulate(request: RunRequest, onResponse: (response: RunResponse) => void): void {
  if (busy || !worker) {
    worker?.terminate();
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  }
  busy = true;
  worker.onmessage = ({ data }: MessageEvent<RunResponse>) => {
    busy = 'error' in data;
    onResponse(data);
  };
  worker.onerror = ({ message }) => onResponse({ error: message ?? 'the Worker did not load' });
  worker.postMessage(request);
}
