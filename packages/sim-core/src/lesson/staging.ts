import type { EventId, TraceEvent } from '../events/index.ts';
import { watchFor } from '../scenario/matcher.ts';
import { formatDuration } from '../scenario/text/duration.ts';
import { quote } from '../scenario/text/phrases.ts';
import { type Phrase, say } from '../scenario/text/say.ts';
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

/** The step at `index` has no moment in this run. */
export class PauseError extends Error {
  constructor(
    readonly index: number,
    readonly phrase: Phrase,
  ) {
    super(phrase.english);
  }
}

/** Each step pauses strictly later than the one before, so that a moment belongs to exactly one step. */
export function stageSteps(steps: readonly LessonStep[], values: Lesson['values'], run: Run): StagedStep[] {
  let previousMs = run.startMs;
  return steps.map((step, index) => {
    const { id, inspect, figure, predict } = step;
    const { event, atMs } = findPause(step, index, previousMs, run);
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

function findPause(
  { id, pause }: LessonStep,
  index: number,
  afterMs: number,
  run: Run,
): { event?: TraceEvent; atMs: number } {
  const pastEnd = say('lessonPastEnd')`Step ${quote(id)} would pause after the run has ended.`;
  if (index > 0 && afterMs === run.endMs) throw new PauseError(index, pastEnd);
  if (pause === 'end') return { atMs: run.endMs };
  const event = run.events.filter(({ at }) => at > afterMs).find(watchFor(pause));
  if (!event) {
    const [type, after] = [pause.matcher.event, formatDuration(afterMs)];
    const never = say('lessonNeverComes')`Step ${quote(id)} waits for ${type}, but no match comes after ${after}.`;
    throw new PauseError(index, never);
  }
  const atMs = event.at + pause.delayMs;
  if (atMs > run.endMs) throw new PauseError(index, pastEnd);
  return { event, atMs };
}
