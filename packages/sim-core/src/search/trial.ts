import type { TraceEvent } from '../events/index.ts';
import type { RunResult } from '../scenario/run/runner.ts';
import type { Fault, FaultKind, Migration, Scenario, Timing } from '../scenario/scenario.ts';
import { type Break, Verdicts } from './verdicts.ts';

/** Plays a scenario, and hands each event to `onEvent`. Expectations that it adds to the result count like the file's. */
export type Run = (scenario: Scenario, onEvent: (event: TraceEvent) => void) => Promise<RunResult>;

/** A step that a search adds. It gets its id from its position. */
export type AddedFault = Pick<Timing, 'start'> & Extract<Fault | Migration, { action: FaultKind }>;

export interface Trial {
  seed: number;
  faults: AddedFault[];
  /** For each fault, when it fired, or null if what it waited for never came. */
  firedAtMs: (number | null)[];
  broke: Break | null;
  /** The messages of the expectations that failed only because the faults left them nothing to judge. */
  moot: string[];
  /** What the run threw, which is a fault of the simulator or a limit passed, and no find. There is then no `result`. */
  error?: { name: string; message: string; stack?: string };
  result?: RunResult;
}

export type Find = Trial & { broke: Break; result: RunResult };

export const isFind = (trial: Trial): trial is Find => trial.broke !== null;

/** The scenario that a file gives once these steps are written at its end, so both have one hash. */
export function withFaults(scenario: Scenario, seed: number, faults: readonly AddedFault[]): Scenario {
  const added = faults.map((fault, index) => ({ id: `#${scenario.steps.length + index + 1}`, ...fault }));
  return { ...scenario, seed, steps: [...scenario.steps, ...added] };
}

/** With `wanted`, that break is the one reported if the run has it among others. */
export async function tryFaults(
  scenario: Scenario,
  { seed, faults, wanted }: { seed: number; faults: AddedFault[]; wanted?: Break | null },
  run: Run,
): Promise<Trial> {
  const faulty = withFaults(scenario, seed, faults);
  const ids = faulty.steps.slice(scenario.steps.length).map(({ id }) => id);
  const firedAtMs: Trial['firedAtMs'] = faults.map(() => null);
  const verdicts = new Verdicts(scenario);
  try {
    const result = await run(faulty, (event) => {
      if (event.type === 'step.fired' && ids.includes(event.step)) firedAtMs[ids.indexOf(event.step)] = event.at;
      verdicts.read(event);
    });
    const fired = faults.filter((_, index) => firedAtMs[index] !== null);
    const { breaks, moot } = verdicts.of(result, fired);
    const broke = breaks.find((each) => wanted && isSameBreak(each, wanted)) ?? breaks[0] ?? null;
    return { seed, faults, firedAtMs, broke, moot, result };
  } catch (thrown) {
    const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { seed, faults, firedAtMs, broke: null, moot: [], error: { name, message, stack } };
  }
}

export function isSameBreak(a: Break, b: Break): boolean {
  return a.check === b.check && (a.id ?? a.expectation) === (b.id ?? b.expectation);
}
