import type { EventOf } from '@slotscope/sim-core/view';
import { perObject } from '../shell/per-object.ts';
import type { Recording } from '../simulation/recording.ts';

export interface StepOutcomes {
  /** By step: when it first fired. */
  firedAtMs: Map<string, number>;
  failures: EventOf<'step.failed'>[];
}

export const outcomesOf = perObject((recording: Recording): StepOutcomes => {
  const outcomes: StepOutcomes = { firedAtMs: new Map(), failures: [] };
  for (const event of recording.history.events) {
    if (event.type === 'step.failed') outcomes.failures.push(event);
    else if (event.type === 'step.fired' && !outcomes.firedAtMs.has(event.step))
      outcomes.firedAtMs.set(event.step, event.at);
  }
  return outcomes;
});
