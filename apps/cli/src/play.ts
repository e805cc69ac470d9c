import { setImmediate } from 'node:timers/promises';
import { type RunResult, runScenario, type Scenario } from '@slotscope/sim-core';
import { RunLimitError } from '@slotscope/sim-core/scenario';
import { Refusal } from './refusal.ts';

type PlayOptions = Omit<Parameters<typeof runScenario>[1], 'drain'>;

/** Throws a `Refusal` if the run outgrows a limit. */
export async function playScenario(path: string, scenario: Scenario, options: PlayOptions): Promise<RunResult> {
  try {
    return await runScenario(scenario, { ...options, drain: () => setImmediate() });
  } catch (error) {
    throw error instanceof RunLimitError ? Refusal.of(`${path}: ${error.message}`) : error;
  }
}
