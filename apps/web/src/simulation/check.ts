import type { ScenarioEdit } from '@slotscope/sim-core';
import { loadPhrases } from '../i18n/simulator.ts';
import type { Checked } from './protocol.ts';
import { runJob } from './workers.ts';

let previous: Promise<unknown> = Promise.resolve();

/** Makes the edits and checks the result. It never waits for a run, but checks take turns, so a burst needs one Worker. */
export function checkScenario(text: string, edits: readonly ScenarioEdit[] = []): Promise<Checked> {
  const checked = previous.then(async () => {
    const outcome = await runJob('check', { text, edits });
    if ('problems' in outcome) await loadPhrases();
    return outcome;
  });
  previous = Promise.allSettled([checked]);
  return checked;
}
