import { runScenario, type Scenario } from '../../src/index.ts';
import {
  DEFAULT_SEEDS,
  type Run,
  runTrial,
  searchSeeds,
  shrink,
  surveyScenario,
  tryFaults,
} from '../../src/search/index.ts';
import { runOptions } from '../scenario/play.ts';

export const run: Run = (scenario, onEvent) => runScenario(scenario, { ...runOptions, onEvent });

/** The shrunk find with the lowest seed. */
export async function hunt(scenario: Scenario, seeds = DEFAULT_SEEDS) {
  const survey = await surveyScenario(scenario, run);
  if (survey.baseline.broke) throw new Error('It fails with no fault.');
  const find = await searchSeeds(seeds, [(seed) => runTrial(survey, seed, run)]);
  if (!find) throw new Error('Nothing was found.');
  return shrink(find, (request) => tryFaults(scenario, request, run));
}
