import type { Scenario, ScenarioEdit } from '@slotscope/sim-core';
import { checkScenario } from '../simulation/check.ts';
import { useSearch } from './store.ts';

let stopper = new AbortController();

/** Ends the Workers that are busy. What they have finished is kept. */
export function stop(): void {
  stopper.abort();
  useSearch.setState({ doing: null });
}

/** A find that is no longer on show must not take the reader to the sandbox. */
export function stopShrinking(): void {
  if (useSearch.getState().doing === 'shrinking') stop();
}

/** The page does one thing at a time, so this stops what it was doing. */
export async function work(
  doing: 'searching' | 'shrinking',
  task: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  stop();
  stopper = new AbortController();
  const { signal } = stopper;
  useSearch.setState({ doing, trouble: null });
  try {
    await task(signal);
  } catch (error) {
    const { cause } = error as Error;
    if (!signal.aborted) useSearch.setState({ trouble: Array.isArray(cause) ? { problems: cause } : (error as Error) });
  }
  if (!signal.aborted) stop();
}

export async function edited(text: string, edits: ScenarioEdit[]): Promise<{ text: string; scenario: Scenario }> {
  const checked = await checkScenario(text, edits);
  if ('problems' in checked) throw new Error('the scenario is refused', { cause: checked.problems });
  return checked;
}
