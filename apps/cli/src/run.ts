import { setImmediate } from 'node:timers/promises';
import { loadLuaEngine, type RunResult, type Scenario } from '@slotscope/sim-core';
import { plural } from '@slotscope/sim-core/scenario';
import type { RunRequest } from './arguments.ts';
import { loadScenario } from './load.ts';
import { playScenario } from './play.ts';
import { Narrator } from './story/narrator.ts';
import { heading, outcome, seedOutcome } from './story/summary.ts';
import { type Line, print, toJsonLine } from './terminal.ts';

const say = (lines: readonly Line[]): void => print(process.stdout, lines);

/** `slotscope run`. It sets the exit code as it goes, so that the code is right even if the reader leaves early. */
export async function run(request: RunRequest): Promise<void> {
  const { json, seeds, variant } = request;
  const { scenario } = await loadScenario(request);
  const lua = await loadLuaEngine();
  const play = async (seeded: Scenario, narrator?: Narrator): Promise<RunResult> => {
    const result = await playScenario(request.path, seeded, { lua, onEvent: narrator?.read.bind(narrator) });
    if (!passes(result)) process.exitCode = 1;
    return result;
  };

  if (!json && !seeds) {
    const narrator = new Narrator(scenario);
    const result = await play(scenario, narrator);
    say([...heading(scenario, variant, `seed ${scenario.seed}`), ...narrator.lines, ...outcome(scenario, result)]);
    return;
  }

  const { first, last } = seeds ?? { first: scenario.seed, last: scenario.seed };
  if (!json) say(heading(scenario, variant, `seeds ${first} to ${last}`));
  let failures = 0;
  for (let seed = first; seed <= last; seed++) {
    const startMs = performance.now();
    const result = await play({ ...scenario, seed });
    const wallMs = Math.round((performance.now() - startMs) * 10) / 10;
    if (!passes(result)) failures++;
    const { seed: _, simulatedMs, ...rest } = result;
    say(json ? [[toJsonLine({ seed, simulatedMs, wallMs, ...rest })]] : seedOutcome(result));
    // A run with no apps never yields, and a closed pipe is only noticed between turns.
    await setImmediate();
  }
  if (!json) say([[], [`${plural(last - first + 1, 'seed')} run, ${failures} with a failed expectation.`]]);
}

function passes({ expectations }: RunResult): boolean {
  return expectations.every(({ passed }) => passed);
}
