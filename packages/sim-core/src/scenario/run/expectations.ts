import type { Violation } from '../../checkers/violation.ts';
import type { TraceEvent } from '../../events/index.ts';
import { display } from '../../resp/bytes.ts';
import { isError } from '../../resp/reply.ts';
import { replyToJson } from '../json-reply.ts';
import { type EventMatcher, fits, matchesEvent, watchFor } from '../matcher.ts';
import type {
  AnswerExpectation,
  CheckExpectation,
  CountRange,
  EventExpectation,
  Expectation,
  Occurrence,
} from '../scenario.ts';
import { formatDuration, roundMs } from '../text/duration.ts';
import { plural, quote } from '../text/phrases.ts';

export interface Verdict {
  passed: boolean;
  message: string;
}

/** Follows the trace as it goes by, keeping none of it, and then says whether one expectation was met. */
export interface Judge {
  read?(event: TraceEvent): void;
  verdict(violations: readonly Violation[]): Verdict;
}

export function judgeOf(expectation: Expectation): Judge {
  if (expectation.kind === 'check') return judgeCheck(expectation);
  return expectation.kind === 'answer' ? judgeAnswer(expectation) : judgeEvent(expectation);
}

function judgeCheck({ check, violations: wanted }: CheckExpectation): Judge {
  return {
    verdict: (violations) => {
      const count = violations.filter((violation) => violation.check === check).length;
      const found = count === 0 ? 'held' : `was violated ${times(count)}`;
      if (isWithin(wanted, count)) return { passed: true, message: `${check} ${found}` };
      const claim = wanted.max === 0 ? 'hold' : `be violated ${describeCount(wanted)}`;
      return { passed: false, message: `${check} should ${claim}, but it ${found}` };
    },
  };
}

/** A step that repeats must give the expected answer every time. */
function judgeAnswer(expectation: AnswerExpectation): Judge {
  const { step } = expectation;
  const wanted = 'error' in expectation ? `the error ${quote(expectation.error)}` : quote(expectation.reply);
  let answers = 0;
  let firstMismatch: string | undefined;
  return {
    read: (event) => {
      if ((event.type !== 'step.answered' && event.type !== 'step.failed') || event.step !== step) return;
      answers++;
      const reply = event.type === 'step.answered' ? event.reply : undefined;
      const error = event.type === 'step.failed' ? event.error : isError(reply) ? display(reply.error) : undefined;
      const json = replyToJson(reply ?? null);
      const isRight =
        'error' in expectation
          ? error?.includes(expectation.error)
          : error === undefined && fits(expectation.reply, json);
      const got = error === undefined ? quote(json) : `the error ${quote(error)}`;
      if (!isRight) firstMismatch ??= `${got} at ${formatDuration(event.at)}`;
    },
    verdict: () => {
      const got = answers === 0 ? 'no answer' : firstMismatch;
      if (got) return { passed: false, message: `step ${step} should get ${wanted}, but it got ${got}` };
      return { passed: true, message: `step ${step} got ${wanted}${answers > 1 ? ` all ${answers} times` : ''}` };
    },
  };
}

/** A bound that never comes fails the expectation, which would otherwise say less than its author meant. */
function judgeEvent({ matcher, count: wanted, after, before, withinMs }: EventExpectation): Judge {
  const opens = after && watchFor(after);
  const closes = before && watchFor(before);
  let openedAt = after ? undefined : 0;
  let isClosed = false;
  let count = 0;
  return {
    read: (event) => {
      if (openedAt === undefined) {
        if (opens?.(event)) openedAt = event.at;
        return;
      }
      isClosed ||= closes?.(event) ?? false;
      if (isClosed || !matchesEvent(matcher, event)) return;
      if (withinMs === undefined || roundMs(event.at - openedAt) <= withinMs) count++;
    },
    verdict: () => {
      const window = [
        withinMs === undefined ? '' : ` within ${formatDuration(withinMs)}`,
        after ? ` after ${describeOccurrence(after)}` : '',
        before ? ` before ${describeOccurrence(before)}` : '',
      ].join('');
      const missing = openedAt === undefined ? after : isClosed ? undefined : before;
      const event = describeMatcher(matcher);
      const found = count === 0 ? 'never happened' : `happened ${times(count)}`;
      if (!missing && isWithin(wanted, count)) return { passed: true, message: `${event} ${found}${window}` };
      const claim = wanted.max === 0 ? 'never happen' : `happen ${describeCount(wanted)}`;
      const instead = missing ? `${describeOccurrence(missing)} never happened` : `it ${found}`;
      return { passed: false, message: `${event} should ${claim}${window}, but ${instead}` };
    },
  };
}

function isWithin({ min, max = Number.POSITIVE_INFINITY }: CountRange, count: number): boolean {
  return min <= count && count <= max;
}

function times(count: number): string {
  return count === 1 ? 'once' : plural(count, 'time');
}

function describeCount({ min, max }: CountRange): string {
  if (max === undefined) return `at least ${times(min)}`;
  return min === max ? times(min) : `${min} to ${plural(max, 'time')}`;
}

function describeMatcher({ event, ...fields }: EventMatcher): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${name} ${typeof value === 'string' ? value : quote(value)}`,
  );
  return details.length === 0 ? event : `${event} (${details.join(', ')})`;
}

function describeOccurrence({ matcher, nth }: Occurrence): string {
  return describeMatcher(matcher) + (nth > 1 ? ` number ${nth}` : '');
}
