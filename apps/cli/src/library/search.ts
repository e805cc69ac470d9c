import type { Scenario, TraceEvent } from '@slotscope/sim-core';
import { plural } from '@slotscope/sim-core/scenario';
import {
  DEFAULT_SEEDS,
  describeFault,
  FAULT_KINDS,
  findText,
  type Run,
  runTrial,
  type SeedRange,
  searchSeeds,
  shrink,
  surveyScenario,
  Tally,
  type Trial,
  tryFaults,
  withFaults,
} from '@slotscope/sim-core/search';
import { checkArguments } from './check-arguments.ts';
import { SimulationError } from './failure.ts';
import { isFaultError } from './fault-errors.ts';
import { type Outcome, playApps } from './play-apps.ts';
import { readScenario } from './read-scenario.ts';
import { Recording } from './recording.ts';
import type { Apps, ScenarioSource, SearchOptions, SearchSummary } from './types.ts';

const UNREPEATABLE =
  'The same seed and faults gave two different runs, so a find could not be trusted. Keep what the functions change ' +
  'in the `state` option, which is made anew for each run, and use their random() and wallClock() in place of ' +
  'Math.random() and Date.now().';

/**
 * Adds random faults, seed by seed, until a function rejects, `check` throws or a promise of the scenario breaks.
 * It then shrinks the find and rejects with it, as a `SimulationError`. To find nothing is no proof.
 */
export async function search<State = undefined>(
  source: ScenarioSource,
  apps: Apps<State> = {},
  options: SearchOptions<State> = {},
): Promise<SearchSummary> {
  checkArguments(apps, options, { seeds: ['number', 'object'], signal: ['object'] });
  const seeds = rangeOf(options.seeds);
  const { text, scenario } = await readScenario(source, Object.keys(apps), options);
  const tally = new Tally();
  const tolerated: Record<string, number> = {};
  let latest: Outcome | undefined;

  const play = (faulty: Scenario, onEvent: (event: TraceEvent) => void): Promise<Outcome> =>
    playApps(
      faulty,
      apps,
      { ...options, tolerate: options.tolerate ?? (hasFault(faulty) ? isFaultError : undefined) },
      onEvent,
    );
  const run: Run = async (faulty, onEvent) => {
    latest = await play(faulty, onEvent);
    const { result, mishap } = latest;
    // Each kind has a place of its own, so that shrinking does not turn one into another.
    const own = (['real', 'rejection', 'check'] as const).map((kind) => ({
      passed: mishap?.kind !== kind,
      message: mishap?.message ?? '',
    }));
    return { ...result, expectations: [...result.expectations, ...own] };
  };
  const sound = (trial: Trial): Trial => {
    if (trial.error)
      throw new Error(`The run with seed ${trial.seed} could not go on: ${trial.error.message}`, {
        cause: trial.error,
      });
    return trial;
  };
  const report = async (find: Trial): Promise<SimulationError> => {
    const recording = new Recording();
    const { result, mishap } = await play(withFaults(scenario, find.seed, find.faults), recording.read);
    if (mishap?.kind !== 'real' && result.hash !== find.result?.hash) throw new Error(UNREPEATABLE);
    const evidence = await recording.save(findText(text, find), result, options.traceFolder);
    const faults = find.faults.map((fault) => `  ${describeFault(fault)}`);
    const how = `With seed ${find.seed} and ${faults.length > 0 ? `${plural(faults.length, 'added fault')}:` : 'no added fault.'}`;
    const what = new Set([find.broke?.message, mishap?.message].filter((message) => message !== undefined));
    return new SimulationError(
      [...what, how, ...faults, evidence.note].join('\n'),
      evidence,
      mishap && { cause: mishap.cause },
    );
  };
  const usedRealWorld = (): boolean => latest?.mishap?.kind === 'real';

  const survey = await surveyScenario(scenario, run);
  const baseline = sound(survey.baseline);
  if (baseline.broke) throw await report(baseline);
  for (const sentence of latest?.stranded ?? []) console.warn(`slotscope: ${sentence}`);
  /** State that outlives a run shows in the next, above all after a crash has skipped the code that would reset it. */
  const checkRepeats = async (): Promise<void> => {
    const again = await tryFaults(scenario, { seed: baseline.seed, faults: [] }, run);
    if (again.broke || again.result?.hash !== baseline.result?.hash) throw new Error(UNREPEATABLE);
  };
  await checkRepeats();

  const { signal } = options;
  const find = await searchSeeds(seeds, [(seed) => runTrial(survey, seed, run).then(sound)], {
    signal,
    onTrial: (trial) => {
      tally.add(trial);
      for (const error of latest?.tolerated ?? []) count(tolerated, error instanceof Error ? error.name : 'other');
    },
  });
  if (!find) return { seeds: tally.seeds, simulatedMs: tally.simulatedMs, faults: tally.faults, tolerated };
  if (usedRealWorld()) throw await report(find);
  await checkRepeats();
  throw await report(await shrink(find, (request) => tryFaults(scenario, request, run), { signal }));
}

function rangeOf(seeds: SearchOptions['seeds'] = DEFAULT_SEEDS): SeedRange {
  const { first, last } = typeof seeds === 'number' ? { first: 1, last: seeds } : seeds;
  if (Number.isSafeInteger(first) && Number.isSafeInteger(last) && first >= 0 && first <= last) return { first, last };
  throw new TypeError('The option seeds is a count, as in 200, or a range, as in { first: 1, last: 200 }.');
}

function hasFault({ steps }: Scenario): boolean {
  return steps.some(({ action }) => FAULT_KINDS.some((kind) => kind === action));
}

function count(counts: Record<string, number>, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}
