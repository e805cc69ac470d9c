import { type RunResult, runScenario, type Scenario } from '@slotscope/sim-core';
import { RunLimitError } from '@slotscope/sim-core/scenario';
import { Refusal } from './refusal.ts';

type PlayOptions = Omit<Parameters<typeof runScenario>[1], 'drain'>;

/** A tick that a promise callback queues runs once no such callback is left, without a turn of the event loop. */
export const drain = (): Promise<void> =>
  new Promise((resolve) => void Promise.resolve().then(() => process.nextTick(resolve)));

/** Throws a `Refusal` if the run outgrows a limit. */
export async function playScenario(path: string, scenario: Scenario, options: PlayOptions): Promise<RunResult> {
  try {
    return await runScenario(scenario, { ...options, drain });
  } catch (error) {
    throw error instanceof RunLimitError ? Refusal.of(`${path}: ${error.message}`) : error;
  }
}
