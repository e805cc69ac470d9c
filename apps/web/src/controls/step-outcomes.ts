import type { EventOf } from '@slotscope/sim-core/view';
import type { Recording } from '../simulation/recording.ts';

export interface StepOutcomes {
  /** By step: when it first fired. */
  firedAtMs: Map<string, number>;
  failures: EventOf<'step.failed'>[];
}

const indexes = new WeakMap<Recording, StepOutcomes>();

export function outcomesOf(recording: Recording): StepOutcomes {
  const known = indexes.get(recording);
  if (known) return known;
  const outcomes: StepOutcomes = { firedAtMs: new Map(), failures: [] };
  for (const event of recording.history.events) {
    if (event.type === 'step.failed') outcomes.failures.push(event);
    else if (event.type === 'step.fired' && !outcomes.firedAtMs.has(event.step))
      outcomes.firedAtMs.set(event.step, event.at);
  }
  indexes.set(recording, outcomes);
  return outcomes;
}
