import type { EventId, TraceEvent } from '../events/index.ts';
import { watchFor } from '../scenario/matcher.ts';
import { type Measured, measure, type Past } from './measure.ts';
import type { Lesson, LessonStep } from './schema.ts';

export type StagedFigure = NonNullable<LessonStep['figure']>;

/** A lesson's step, pinned to a moment of one run. */
export interface StagedStep extends Pick<LessonStep, 'id' | 'figure' | 'predict'> {
  atMs: number;
  inspect?: { host: string } | { message: EventId };
  values: Record<string, Measured>;
}

export interface Run extends Past {
  startMs: number;
  endMs: number;
}

/** Each step pauses strictly later than the one before, so that a moment belongs to exactly one step. */
export function stageSteps(steps: readonly LessonStep[], values: Lesson['values'], run: Run): StagedStep[] {
  let previousMs = run.startMs;
  return steps.map((step) => {
    const { id, inspect, figure, predict } = step;
    const { event, atMs } = findPause(step, previousMs, run);
    previousMs = atMs;
    const isPast = ({ at }: { at: number }): boolean => at <= atMs;
    const past = { events: run.events.filter(isPast), violations: run.violations.filter(isPast) };
    const measured = Object.entries(values).map(([name, value]) => [name, measure(value, past)]);
    return {
      id,
      atMs,
      figure,
      predict,
      inspect: inspect === 'message' ? event && { message: event.id } : inspect ? { host: inspect } : undefined,
      values: Object.fromEntries(measured.filter(([, value]) => value !== undefined)),
    };
  });
}

function findPause({ id, pause }: LessonStep, afterMs: number, run: Run): { event?: TraceEvent; atMs: number } {
  if (pause === 'end') return { atMs: run.endMs };
  const event = run.events.filter(({ at }) => at > afterMs).find(watchFor(pause));
  if (!event) throw new Error(`Step "${id}" waits for ${pause.matcher.event}, which never comes.`);
  const atMs = event.at + pause.delayMs;
  if (atMs > run.endMs) throw new Error(`Step "${id}" is delayed past the end of the run.`);
  return { event, atMs };
}
