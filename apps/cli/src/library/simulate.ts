import { checkArguments } from './check-arguments.ts';
import { SimulationError } from './failure.ts';
import { playApps } from './play-apps.ts';
import { readScenario } from './read-scenario.ts';
import { Recording } from './recording.ts';
import type { Apps, ScenarioSource, SimulateOptions, SimulationResult } from './types.ts';

/**
 * Plays a scenario in which each function is an app on a host of its own. Rejects with a `SimulationError` if one
 * rejects or uses a real timer, socket or file, or if `check` throws. One that is still running at the end is dropped.
 */
export async function simulate<State = undefined>(
  source: ScenarioSource,
  apps: Apps<State> = {},
  options: SimulateOptions<State> = {},
): Promise<SimulationResult> {
  checkArguments(apps, options, { seed: ['number'] });
  const { text, scenario } = await readScenario(source, Object.keys(apps), options);
  const recording = new Recording();
  const { result, mishap, stranded } = await playApps(scenario, apps, options, recording.read);
  if (mishap) {
    const evidence = await recording.save(text, result, options.traceFolder);
    throw new SimulationError(`${mishap.message}\nWith seed ${result.seed}.\n${evidence.note}`, evidence, {
      cause: mishap.cause,
    });
  }
  for (const sentence of stranded) console.warn(`slotscope: ${sentence}`);
  const unmet = result.expectations.flatMap(({ passed, message }) => (passed ? [] : message));
  if (unmet.length > 0) {
    const { note } = await recording.save(text, result, options.traceFolder);
    console.warn(`slotscope: with seed ${result.seed}, ${unmet.join('; ')}.\n${note}`);
  }
  return result;
}
