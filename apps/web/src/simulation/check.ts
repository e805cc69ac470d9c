import type { ScenarioEdit } from '@slotscope/sim-core';
import type { Checked } from './protocol.ts';

let worker: Worker | undefined;
const waiting: ((checked: Checked) => void)[] = [];

/** Makes the edits and checks the result, in a Worker of its own, so that it never waits for a run. */
export function checkScenario(text: string, edits: readonly ScenarioEdit[] = []): Promise<Checked> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Checked>) => waiting.shift()?.(data);
  worker.postMessage({ text, edits });
  return new Promise((resolve) => waiting.push(resolve));
}
