import type { TraceEvent } from '../events/index.ts';
import { fromText } from '../resp/bytes.ts';
import { formatCommand } from '../resp/redis-cli.ts';
import { resolveScenario } from '../scenario/file/choose.ts';
import type { ScenarioDocument } from '../scenario/file/document.ts';
import { watchFor } from '../scenario/matcher.ts';
import { type RunOptions, type RunResult, runScenario } from '../scenario/run/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Lesson } from './schema.ts';
import { type StagedStep, stageSteps } from './staging.ts';

export interface LessonRunOptions {
  /** Also the name of the scenario's variant that it plays. */
  twist?: string;
  seed?: number;
  /** For a twist with a `typedKey`: the key that the reader typed in its place. */
  key?: string;
}

export interface LessonRun {
  result: RunResult;
  events: TraceEvent[];
  startMs: number;
  steps: StagedStep[];
}

/** Runs a lesson's scenario, and finds in its trace the lesson's pauses and figures. */
export async function playLesson(
  lesson: Lesson,
  document: ScenarioDocument,
  { twist: variant, seed, key }: LessonRunOptions,
  engine: RunOptions,
): Promise<LessonRun> {
  const twist = lesson.twists.find(({ id }) => id === variant);
  const written = resolveScenario(document, { variant, seed });
  const scenario = twist?.typedKey === undefined ? written : replaceKey(written, twist.typedKey, key ?? twist.typedKey);

  const events: TraceEvent[] = [];
  const result = await runScenario(scenario, {
    ...engine,
    onEvent(event, ...soFar) {
      events.push(event);
      engine.onEvent?.(event, ...soFar);
    },
  });
  const startMs = (twist?.from && events.find(watchFor(twist.from))?.at) ?? 0;
  const steps = stageSteps((twist ?? lesson).steps, lesson.values, {
    events,
    violations: result.violations,
    startMs,
    endMs: result.simulatedMs,
  });
  return { result, events, startMs, steps };
}

/** Replaces whole arguments, so whatever the key holds, it stays one key. */
function replaceKey(scenario: Scenario, written: string, typed: string): Scenario {
  const steps = scenario.steps.map((step) => {
    if (step.action !== 'command') return step;
    const argv = step.argv.map((argument) => (argument === fromText(written) ? fromText(typed) : argument));
    return { ...step, argv, command: formatCommand(argv) };
  });
  return { ...scenario, steps };
}
