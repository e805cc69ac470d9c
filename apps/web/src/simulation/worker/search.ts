import { runScenario } from '@slotscope/sim-core';
import type { RunOptions } from '@slotscope/sim-core/lesson';
import {
  findText,
  isFind,
  type Run,
  runTrial,
  shrink,
  surveyScenario,
  type Trial,
  tryFaults,
} from '@slotscope/sim-core/search';
import { AvailabilityReader } from '@slotscope/sim-core/view';
import type { Outcome, Replay, SearchJobs, SearchRequest } from '../search-jobs.ts';

type Output = SearchJobs[keyof SearchJobs]['output'];

export async function search(
  { job, input }: SearchRequest,
  engine: RunOptions,
  onBetter: (outcome: Outcome) => void,
): Promise<Output> {
  const unavailableMs = new WeakMap<object, number>();
  const run: Run = async (scenario, onEvent) => {
    const availability = new AvailabilityReader();
    const result = await runScenario(scenario, {
      ...engine,
      onEvent: (event) => {
        availability.read(event);
        onEvent(event);
      },
    });
    unavailableMs.set(result, availability.unavailableMs(result.simulatedMs));
    return result;
  };
  const outcomeOf = ({ result, ...trial }: Trial): Outcome => ({
    ...trial,
    violations: (result?.violations ?? []).filter(
      (violation, _, all) => violation === all.find(({ check }) => check === violation.check),
    ),
    unavailableMs: (result && unavailableMs.get(result)) ?? 0,
  });

  if (job === 'trial') return outcomeOf(await runTrial(input.survey, input.seed, run));
  if (job === 'survey') {
    const survey = await surveyScenario(input, run);
    return { survey, baseline: outcomeOf(survey.baseline) };
  }
  const { text, scenario } = input;
  const found = await tryFaults(scenario, input.trial, run);
  const trial = isFind(found)
    ? await shrink(found, (request) => tryFaults(scenario, request, run), {
        onBetter: (better) => onBetter(outcomeOf(better)),
      })
    : found;
  return { outcome: outcomeOf(trial), text: findText(text, trial), hash: trial.result?.hash ?? '', ...placeOf(trial) };
}

/** An expectation has no chain of causes, so a violation stands in for it, two holders before any other. */
function placeOf({ broke, result, firedAtMs }: Trial): Pick<Replay, 'atMs' | 'selection'> {
  if (!broke)
    return { atMs: Math.min(...firedAtMs.map((atMs) => atMs ?? Infinity), result?.simulatedMs ?? 0), selection: null };
  const violations = result?.violations ?? [];
  const violation = broke.check
    ? violations.find(({ check, at }) => check === broke.check && at === broke.atMs)
    : (violations.find(({ check }) => check === 'mutual-exclusion') ?? violations[0]);
  return violation
    ? { atMs: violation.at, selection: { violation: violations.indexOf(violation) } }
    : { atMs: broke.atMs, selection: null };
}
