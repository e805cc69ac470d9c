import type { ScenarioEdit } from '@slotscope/sim-core';
import type { Checked } from './protocol.ts';
import { runJob } from './workers.ts';

let previous: Promise<unknown> = Promise.resolve();

/** Makes the edits and checks the result. It never waits for a run, but checks take turns, so a burst needs one Worker. */
export function checkScenario(text: string, edits: readonly ScenarioEdit[] = []): Promise<Checked> {
  const checked = previous.then(() => runJob('check', { text, edits }));
  previous = Promise.allSettled([checked]);
  return checked;
}
