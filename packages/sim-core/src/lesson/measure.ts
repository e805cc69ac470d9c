import type { Violation } from '../checkers/violation.ts';
import type { TraceEvent } from '../events/index.ts';
import { formatCommand, formatReply } from '../resp/redis-cli.ts';
import type { Argv, Reply } from '../resp/reply.ts';
import { type EventMatcher, matchesEvent } from '../scenario/matcher.ts';
import type { LessonValue } from './schema.ts';

/** Text, or a duration for the page to word. */
export type Measured = string | { ms: number };

export interface Past {
  events: readonly TraceEvent[];
  violations: readonly Violation[];
}

/** Undefined while what it needs has not happened. */
export function measure(value: LessonValue, { events, violations }: Past): Measured | undefined {
  const matches = (matcher: EventMatcher): TraceEvent[] => events.filter((event) => matchesEvent(matcher, event));
  const firstId = (matcher: EventMatcher): number => matches(matcher)[0]?.id ?? Infinity;
  if ('violated' in value) {
    const broken = violations.filter(({ check }) => check === value.violated);
    return value.field === undefined ? String(broken.length) : sum(broken, value.field);
  }
  if ('count' in value) {
    const afterId = value.after ? firstId(value.after) : -1;
    const beforeId = value.before ? firstId(value.before) : Infinity;
    return String(matches(value.count).filter(({ id }) => id > afterId && id < beforeId).length);
  }
  if ('from' in value) {
    const [from, to] = [matches(value.from).at(-1), matches(value.to).at(-1)];
    return from && to && { ms: to.at - from.at };
  }
  if ('sum' in value) return sum(matches(value.sum), value.field);
  const field = fieldAt(matches(value.of).at(value.first ? 0 : -1), value.field);
  return field === undefined ? undefined : word(value.field, field);
}

function sum(items: readonly object[], path: string): Measured {
  const total = items.reduce<number>((total, item) => total + Number(fieldAt(item, path) ?? 0), 0);
  return word(path, total);
}

function fieldAt(event: object | undefined, path: string): unknown {
  return path.split('.').reduce<unknown>((data, key) => Reflect.get(Object(data), key), event);
}

function word(path: string, field: unknown): Measured {
  if (path === 'reply')
    return formatReply(field as Reply)
      .map((line) => line.trim())
      .join(' ');
  if (path === 'argv') return formatCommand(field as Argv);
  if (path.endsWith('Ms')) return { ms: Number(field) };
  return Array.isArray(field) ? field.join(', ') : String(field);
}
