import type { EventId, TraceEvent } from '../events/index.ts';
import { type EventMatcher, matchesEvent, watchFor } from '../scenario/matcher.ts';
import type { Lesson, LessonStep, LessonValue } from './schema.ts';

/** Text, or a duration for the page to word. */
type Figure = string | { ms: number };

/** A lesson's step, pinned to a moment of one run. */
export interface StagedStep extends Pick<LessonStep, 'id' | 'figure' | 'predict'> {
  atMs: number;
  inspect?: { host: string } | { message: EventId };
  values: Record<string, Figure>;
}

export interface Run {
  events: readonly TraceEvent[];
  startMs: number;
  endMs: number;
}

/** Each step pauses strictly later than the one before, so that a moment belongs to exactly one step. */
export function stageSteps(steps: readonly LessonStep[], values: Lesson['values'], run: Run): StagedStep[] {
  let previousMs = run.startMs;
  return steps.map(({ id, pause, inspect, figure, predict }) => {
    const event = pause === 'end' ? undefined : run.events.filter(({ at }) => at > previousMs).find(watchFor(pause));
    if (pause !== 'end' && !event) throw new Error(`Step "${id}" waits for ${pause.matcher.event}, which never comes.`);
    const atMs = event?.at ?? run.endMs;
    previousMs = atMs;
    const past = run.events.filter(({ at }) => at <= atMs);
    const figures = Object.entries(values).map(([name, value]) => [name, measure(value, past)]);
    return {
      id,
      atMs,
      figure,
      predict,
      inspect: inspect === 'message' ? event && { message: event.id } : inspect ? { host: inspect } : undefined,
      values: Object.fromEntries(figures.filter(([, measured]) => measured !== undefined)),
    };
  });
}

function measure(value: LessonValue, past: readonly TraceEvent[]): Figure | undefined {
  const latest = (matcher: EventMatcher): TraceEvent | undefined =>
    past.findLast((event) => matchesEvent(matcher, event));
  if ('count' in value) return String(past.filter((event) => matchesEvent(value.count, event)).length);
  if ('from' in value) {
    const [from, to] = [latest(value.from), latest(value.to)];
    return from && to && { ms: to.at - from.at };
  }
  const field = value.field.split('.').reduce<unknown>((data, key) => Reflect.get(Object(data), key), latest(value.of));
  if (field === undefined) return undefined;
  return value.field.endsWith('Ms') ? { ms: Number(field) } : String(field);
}
