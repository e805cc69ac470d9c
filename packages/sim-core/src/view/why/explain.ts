import type { TraceEvent } from '../../events/index.ts';
import { chainsFrom, type Link } from './chain.ts';
import { holdUps } from './faults.ts';
import type { Grounds } from './ground.ts';
import { groundsOf } from './grounds.ts';
import { groundsOfState, type State } from './states.ts';
import type { TraceIndex } from './trace-index.ts';
import { type Breach, type BreachPart, groundsOfBreach } from './violations.ts';

export type Question = { event: TraceEvent } | { violation: Breach } | { state: State; atMs: number };

export interface AnswerPart {
  name: 'causes' | 'held-up' | BreachPart;
  chains: Link[][];
}

/** Answers "why?" from the trace alone, with nothing later than `horizonMs`. A root has no answer. */
export function explain(index: TraceIndex, question: Question, horizonMs = Infinity): AnswerPart[] {
  return Object.entries(groundsByPart(index, question, horizonMs))
    .map(([name, grounds]) => ({ name: name as AnswerPart['name'], chains: chainsFrom(index, grounds) }))
    .filter(({ chains }) => chains.length > 0);
}

function groundsByPart(
  index: TraceIndex,
  question: Question,
  horizonMs: number,
): { [Name in AnswerPart['name']]?: Grounds } {
  if ('violation' in question) return groundsOfBreach(index, question.violation);
  if ('state' in question) return { causes: groundsOfState(index, question.state, index.idAfter(question.atMs)) };
  const { event } = question;
  const message = event.type === 'message.delivered' ? index.events[event.message] : event;
  const causes = groundsOf(index, event);
  return { causes, 'held-up': message?.type === 'message.sent' ? holdUps(index, message, horizonMs) : [] };
}
