import type { Violation } from '../../checkers/violation.ts';
import type { TraceEvent } from '../../events/index.ts';
import { display } from '../../resp/bytes.ts';
import { isError } from '../../resp/reply.ts';
import { type JsonReply, replyToJson } from '../json-reply.ts';
import { type EventMatcher, fits, matchesEvent, watchFor } from '../matcher.ts';
import type {
  AnswerExpectation,
  CheckExpectation,
  CountRange,
  EventExpectation,
  Expectation,
  Occurrence,
  StoreExpectation,
} from '../scenario.ts';
import { formatDuration, roundMs } from '../text/duration.ts';
import { formatCount, quote } from '../text/phrases.ts';
import { type Phrase, say, term, type Value } from '../text/say.ts';

interface Verdict {
  passed: boolean;
  message: Phrase;
}

/** Follows the trace as it goes by, keeping none of it, and then says whether one expectation was met. */
export interface Judge {
  /** It has no use for an event that fits none of these. */
  wants: EventMatcher[];
  read?(event: TraceEvent): void;
  verdict(violations: readonly Violation[]): Verdict;
}

export function judgeOf(expectation: Expectation): Judge {
  if (expectation.kind === 'check') return judgeCheck(expectation);
  if (expectation.kind === 'store') return judgeStore(expectation);
  return expectation.kind === 'answer' ? judgeAnswer(expectation) : judgeEvent(expectation);
}

function judgeCheck({ check, violations: wanted }: CheckExpectation): Judge {
  return {
    wants: [],
    verdict: (violations) => {
      const count = violations.filter((violation) => violation.check === check).length;
      const found = count === 0 ? term('held') : say('violated')`was violated ${times(count)}`;
      if (isWithin(wanted, count)) return { passed: true, message: say('found')`${check} ${found}` };
      const claim = wanted.max === 0 ? term('hold') : say('beViolated')`be violated ${describeCount(wanted)}`;
      return { passed: false, message: say('checkUnmet')`${check} should ${claim}, but it ${found}` };
    },
  };
}

function judgeStore({ store, value: wanted }: StoreExpectation): Judge {
  let last: JsonReply = null;
  return {
    wants: [
      { event: 'store.created', store },
      { event: 'store.written', store },
    ],
    read: (event) => {
      if ((event.type === 'store.created' || event.type === 'store.written') && event.store === store)
        last = replyToJson(event.value);
    },
    verdict: () =>
      fits(wanted, last)
        ? { passed: true, message: say('storeMet')`${store} ended as ${quote(last)}` }
        : {
            passed: false,
            message: say('storeUnmet')`${store} should end as ${quote(wanted)}, but it is ${quote(last)}`,
          },
  };
}

/** A step that repeats must give the expected answer every time. */
function judgeAnswer(expectation: AnswerExpectation): Judge {
  const { step } = expectation;
  const wanted =
    'error' in expectation ? say('error')`the error ${quote(expectation.error)}` : quote(expectation.reply);
  let answers = 0;
  let firstMismatch: Phrase | undefined;
  return {
    wants: [
      { event: 'step.answered', step },
      { event: 'step.failed', step },
    ],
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
      const got = error === undefined ? quote(json) : say('error')`the error ${quote(error)}`;
      if (!isRight) firstMismatch ??= say('at')`${got} at ${formatDuration(event.at)}`;
    },
    verdict: () => {
      const got = answers === 0 ? term('no answer') : firstMismatch;
      if (got)
        return { passed: false, message: say('stepUnmet')`step ${step} should get ${wanted}, but it got ${got}` };
      return {
        passed: true,
        message: say(
          'stepGot',
        )`step ${step} got ${wanted}${answers > 1 ? say('everyTime')` all ${answers} times` : ''}`,
      };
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
    wants: [matcher, ...[after, before].flatMap((bound) => bound?.matcher ?? [])],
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
      const soon = withinMs === undefined ? '' : say('within')` within ${formatDuration(withinMs)}`;
      const since = after ? say('after')` after ${describeOccurrence(after)}` : '';
      const until = before ? say('before')` before ${describeOccurrence(before)}` : '';
      const window = say('window')`${soon}${since}${until}`;
      const missing = openedAt === undefined ? after : isClosed ? undefined : before;
      const event = describeMatcher(matcher);
      const found = count === 0 ? term('never happened') : say('happened')`happened ${times(count)}`;
      if (!missing && isWithin(wanted, count))
        return { passed: true, message: say('eventMet')`${event} ${found}${window}` };
      const claim = wanted.max === 0 ? term('never happen') : say('happen')`happen ${describeCount(wanted)}`;
      const instead = missing ? say('noBound')`${describeOccurrence(missing)} never happened` : say('it')`it ${found}`;
      return { passed: false, message: say('eventUnmet')`${event} should ${claim}${window}, but ${instead}` };
    },
  };
}

function isWithin({ min, max = Number.POSITIVE_INFINITY }: CountRange, count: number): boolean {
  return min <= count && count <= max;
}

function times(count: number): Phrase {
  return count === 1 ? term('once') : say('times')`${formatCount(count)} times`;
}

function describeCount({ min, max }: CountRange): Phrase {
  if (max === undefined) return say('atLeast')`at least ${times(min)}`;
  return min === max ? times(min) : say('range')`${min} to ${max === 1 ? term('1 time') : times(max)}`;
}

function describeMatcher({ event, ...fields }: EventMatcher): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${name} ${typeof value === 'string' ? value : quote(value)}`,
  );
  return details.length === 0 ? event : `${event} (${details.join(', ')})`;
}

function describeOccurrence({ matcher, nth }: Occurrence): Value {
  const event = describeMatcher(matcher);
  return nth > 1 ? say('nth')`${event} number ${nth}` : event;
}
