import type { TraceEvent } from '../events/index.ts';
import { watchFor } from '../scenario/matcher.ts';
import { judgeOf } from '../scenario/run/expectations.ts';
import type { AnswerExpectation, EventExpectation, Expectation, Scenario } from '../scenario/scenario.ts';

/** Follows a run to learn whether an expectation that failed had anything to judge. */
export interface Premise {
  read(event: TraceEvent): void;
  isMet(): boolean;
}

export function premiseOf(expectation: Expectation, scenario: Scenario): Premise | undefined {
  if (expectation.kind === 'answer') return wrongAnswer(expectation, scenario);
  return expectation.kind === 'event' ? boundsCame(expectation) : undefined;
}

/** The step got a wrong answer while the app or node that it names was running. */
function wrongAnswer(expectation: AnswerExpectation, { steps }: Scenario): Premise {
  const step = steps.find(({ id }) => id === expectation.step);
  const host = step && hostOf(step);
  const judge = judgeOf(expectation);
  let isDown = false;
  let isAnswered = false;
  return {
    read: (event) => {
      if (event.type === 'step.answered' || event.type === 'step.failed') {
        if (isDown || event.step !== expectation.step) return;
        isAnswered = true;
        judge.read?.(event);
      } else if (LIFE_EVENTS.has(event.type) && hostOf(event) === host) isDown = event.type.endsWith('crashed');
    },
    isMet: () => isAnswered && !judge.verdict([]).passed,
  };
}

const LIFE_EVENTS = new Set(['app.started', 'app.crashed', 'node.started', 'node.crashed']);

const hostOf = (named: object): unknown => Reflect.get(named, 'app') ?? Reflect.get(named, 'node');

function boundsCame({ after, before }: EventExpectation): Premise {
  const awaited = [after, before].flatMap((bound) => (bound ? watchFor(bound) : []));
  return {
    read: (event) => {
      if (awaited[0]?.(event)) awaited.shift();
    },
    isMet: () => awaited.length === 0,
  };
}
